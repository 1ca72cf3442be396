import { getBoard } from '../../board/catalogue.js';
import { parseHoleName } from '../../board/parseHoleName.js';
import { PegError, quote, shown } from '../../model/errors.js';
import { checkOptions } from '../../model/options.js';
import type { Board, BoardOrId, Lattice, Position } from '../../model/types.js';
import { cleanText } from '../cleanText.js';
import { textError } from '../errors.js';
import { catalogueWith, drawingOf, fitBoard, type Drawing } from './boards.js';
import { rowsOf, splitCells, symbolsOf, type Cell } from './cells.js';
import { withoutDecoration } from './decoration.js';
import { diagramLines } from './diagramLines.js';
import { findDrawing } from './findDrawing.js';
import { pegByLegend, readLegend, readPegs } from './symbols.js';
import { readTathamId } from './tatham.js';

/** Settles a diagram that could be read in two ways. */
export interface ParsePositionOptions {
  /** The board that the diagram shows. */
  readonly board?: BoardOrId;
  /** The symbol that stands for a peg. */
  readonly pegSymbol?: string;
}

const HEADING = /^[ \t]{0,99}(square|triangular)\s+lattice\s+from\s+([a-z]{1,2}[1-9]\d{0,2})\b/im;

const CELLS_IN_A_JUMP = 3;

/** The position in a diagram or a Pegs game ID, on a known board or else a custom one. */
export function parsePosition(text: string, options?: ParsePositionOptions): Position {
  const clean = cleanText(text);
  checkOptions(options ?? {});
  const board = options?.board === undefined ? undefined : getBoard(options.board);
  const pegSymbol = options?.pegSymbol;
  if (pegSymbol !== undefined && (typeof pegSymbol !== 'string' || !pegSymbol.trim())) {
    throw new PegError(
      'invalid-option',
      `pegSymbol must be a symbol such as "x", but got ${quote(pegSymbol)}.`,
      { reason: 'value', option: 'pegSymbol', value: shown(pegSymbol) },
    );
  }

  const gameId = readTathamId(clean);
  if (gameId) return readPegs(onBoard(gameIdDrawing(atLeast(1, gameId, clean)), board), 'p');
  const headed = headedDrawing(clean);
  if (headed) return readPegs(onBoard(headed, board), pegSymbol);

  const lines = withoutDecoration(diagramLines(clean));
  const cells = atLeast(board ? 1 : CELLS_IN_A_JUMP, splitCells(lines), clean);
  const legend = readLegend(clean, symbolsOf(cells));
  const drawing = findDrawing(cells, board, (pegSymbol ?? legend.peg)?.toLowerCase());
  return readPegs(drawing, pegSymbol ?? pegByLegend(legend, drawing.symbols));
}

function atLeast(count: number, cells: Cell[], text: string): Cell[] {
  if (cells.length < count) throw textError('no-diagram', { text: shown(text.trim()) });
  return cells;
}

function gameIdDrawing(cells: Cell[]): Drawing {
  const known = catalogueWith(0).find(
    (board) =>
      board.lattice === 'square' &&
      board.holes.length === cells.length &&
      fitBoard(cells, board, 'exact'),
  );
  const drawing = drawingOf({ lattice: 'square', cells });
  return { ...drawing, board: known ?? drawing.board };
}

/** Under the heading that `formatPosition` writes, every cell is drawn and nothing is guessed. */
function headedDrawing(text: string): Drawing | undefined {
  const heading = HEADING.exec(text);
  if (!heading) return undefined;
  const corner = parseHoleName(heading[2].toLowerCase());
  const lines = diagramLines(text.slice(heading.index + heading[0].length));
  const cells = lines.flatMap((line, row) =>
    [...line.toLowerCase().replace(/\s/g, '')].map((symbol, column) => ({
      symbol,
      column: corner.column + column,
      row: corner.row + row,
    })),
  );
  const holes = atLeast(
    1,
    cells.filter(({ symbol }) => symbol !== '·'),
    text,
  );
  if (symbolsOf(holes).length > 2 || new Set(rowsOf(cells).map((row) => row.length)).size > 1) {
    throw textError('heading-rows', { text: shown(heading[0].trim()) });
  }
  return drawingOf({ lattice: heading[1].toLowerCase() as Lattice, cells: holes });
}

/** Checks a text that names its own board against the caller's. */
function onBoard(drawing: Drawing, board?: Board): Drawing {
  if (!board) return drawing;
  const [drawn, shift] = [drawing.board.holes, drawing.board.holes[0]];
  const isSame =
    board.lattice === drawing.board.lattice &&
    board.holes.length === drawn.length &&
    board.holes.every(
      ({ column, row }, index) =>
        column - board.holes[0].column === drawn[index].column - shift.column &&
        row - board.holes[0].row === drawn[index].row - shift.row,
    );
  if (isSame) return { board, symbols: drawing.symbols };
  throw textError('other-board', { drawn: drawing.board.id, board: board.id });
}
