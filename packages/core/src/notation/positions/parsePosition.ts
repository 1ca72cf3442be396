// Reads a diagram in every likely way. Each version of the text is drawn out, and one that shows a
// known board is the one meant, since that hardly happens by chance.
import { getBoard, sameBoard } from '../../board/catalogue.js';
import { isCustom } from '../../board/defineBoard.js';
import { parseHoleName } from '../../board/holeNames.js';
import { findShape } from '../../board/shapes.js';
import { PegError, quote, shown } from '../../model/errors.js';
import { checkOptions } from '../../model/options.js';
import type { Board, BoardOrId, Game, Lattice, Position } from '../../model/types.js';
import { cleanText } from '../cleanText.js';
import { attempt, textError } from '../errors.js';
import {
  boardMeant,
  catalogueWith,
  drawingOf,
  fitBoard,
  fitExactly,
  type Drawing,
} from './boards.js';
import { BLANK, rowsOf, splitCells, symbolsOf, type Cell } from './cells.js';
import { withoutDecoration, type RowLabels } from './decoration.js';
import { around, diagramLines } from './diagramLines.js';
import { findDrawing } from './findDrawing.js';
import { FEWEST_HOLES, mendedDrawings } from './slips.js';
import { isLegend, pegByLegend, readLegend, readPegs, type Pegs } from './symbols.js';
import { readTathamId } from './tatham.js';
import { versionsOf, type Version } from './versions.js';

/** The line that `formatPosition` puts above a board that its outline does not identify. */
export const HEADING =
  /^[ \t]{0,99}(square|triangular|diagonal)\s+lattice\s+from\s+([a-z]{1,2}[1-9]\d{0,2})\b(?:[^\S\n]{1,9}\(([a-z-]{1,20}-[a-z\d-]{1,30})\))?/im;

const CELLS_IN_A_JUMP = 3;

/** Settles a diagram that could be read in two ways. */
export interface ParsePositionOptions {
  /** The board that the diagram shows. */
  readonly board?: BoardOrId;
  /** The symbol that stands for a peg. */
  readonly pegSymbol?: string;
}

/** The position in a diagram or a Pegs game ID, on a known board or else a custom one. */
export function parsePosition(text: string, options?: ParsePositionOptions): Position {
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

  const { customary } = readDiagram(text, { board, pegSymbol });
  if (customary instanceof PegError) throw customary;
  return customary;
}

/** One position that a diagram may show. */
export interface Drawn extends Pegs {
  readonly doubt?: string;
}

export interface Diagram {
  /** The likeliest first. */
  readonly readings: Drawn[];
  /** The reading by the documented rules, or why they give none. */
  readonly customary: Position | PegError;
  readonly labels: RowLabels;
  /** The text that was passed over. Notes beside the rows count as above them. */
  readonly above: string[];
  readonly below: string[];
}

interface Known {
  readonly board?: Board;
  readonly pegSymbol?: string;
  /** Where to look for a legend, if the diagram is part of a longer text. */
  readonly context?: string;
  /** The game in play, whose board and rules a diagram is likely to share. */
  readonly game?: Game;
}

/** A version of the text, drawn out. */
interface Sketch extends Pick<Diagram, 'labels' | 'above' | 'below'> {
  readonly drawing: Drawing;
  readonly pegSymbol?: string;
  readonly assumes?: string;
}

export function readDiagram(text: string, known: Known): Diagram {
  const clean = cleanText(text);
  const exact = exactSketch(clean, known);
  const sketches = exact ? [exact] : sketchesOf(text, known);
  const [{ drawing, pegSymbol, assumes, labels, above, below }] = sketches;
  const isOpen = !exact && !known.board && isCustom(drawing.board);

  // Only a known board of some size shows that no cell was cut off with the notes.
  const isCutShort =
    assumes === 'skipped-text' && (isOpen || drawing.symbols.length < FEWEST_HOLES);
  const mended = isOpen ? mendedDrawings(drawing) : undefined;
  // With no way to show a doubt, `parsePosition` must not build one guess on another.
  const plain =
    isCutShort || (mended && assumes)
      ? attempt(() => sketchOf({ text: clean, notes: [] }, known))
      : undefined;
  const doubt =
    (mended && 'near-known-board') ??
    (isOpen || isCutShort ? sketches.find((sketch) => sketch.assumes)?.assumes : undefined) ??
    drawing.doubt ??
    (exact ? undefined : doubtAboutLines(clean, drawing));

  const drawings = [...(mended ?? []).map((one) => ({ drawing: one, pegSymbol })), ...sketches];
  const { game } = known;
  const readings = drawings.flatMap((one) => {
    const drawn = one.drawing.board;
    const board = game ? boardMeant(drawn, getBoard(game.start.board), exact !== undefined) : drawn;
    const { likely } = readPegs({ ...one.drawing, board }, one.pegSymbol, game);
    return likely.map((pegs) => ({
      ...pegs,
      doubt: doubt ?? (likely.length > 1 ? 'which-peg' : undefined),
    }));
  });
  const symbols = [...new Set(drawing.symbols)];
  const isNamed = (line: string): boolean => !isLegend(line, symbols);
  return {
    readings,
    customary: plain instanceof PegError ? plain : readPegs(drawing, pegSymbol).customary,
    labels,
    above: above.filter(isNamed),
    below: below.filter(isNamed),
  };
}

/** The first known board that a version shows, or else every different custom one. */
function sketchesOf(text: string, known: Known): Sketch[] {
  let failure: PegError | undefined;
  const custom = new Map<string, Sketch>();
  for (const version of versionsOf(text)) {
    const sketch = attempt(() => sketchOf(version, known));
    if (sketch instanceof PegError) {
      if (!version.assumes || version.assumes === 'autocorrect')
        failure ??= version.barsAreCells ? undefined : sketch;
      continue;
    }
    const { board, symbols } = sketch.drawing;
    if (version.barsAreCells && !symbols.includes('|')) continue;
    if (version.assumes === 'wide-symbols' && board.lattice !== 'triangular') continue;
    if (!isCustom(board) || known.board) return [sketch];
    const key = board.id + symbols.join('');
    if (!custom.has(key) || !version.assumes) custom.set(key, sketch);
  }
  if (custom.size === 0) throw failure!;
  const slanted = [...custom.values()].filter(
    ({ drawing }) => drawing.board.lattice === 'triangular',
  );
  const sketches = slanted.length > 0 && hasSlantedLines(text) ? slanted : [...custom.values()];
  // Bars are more often lines than pegs, if the diagram has pegs and holes without them.
  const rank = ({ drawing, assumes }: Sketch): number =>
    2 * new Set(drawing.symbols).size - Number(assumes === 'bars-as-pegs');
  return sketches.sort((a, b) => rank(b) - rank(a));
}

/** Strokes are rubbed out as lines. Unless a known board is left whole, they may have meant more. */
function doubtAboutLines(text: string, { board, symbols }: Drawing): string | undefined {
  if (!isCustom(board) && !symbols.includes(BLANK)) return undefined;
  const barred = text.split('\n').filter((line) => line.includes('|') && /[^\s/\\|]/.test(line));
  const isFrame = new Set(symbols).size > 1 && barred.every((line) => /^ *\|.*\| *$/.test(line));
  if (barred.length > 0 && !isFrame && !symbols.includes('|')) return 'bars-as-pegs';
  return board.lattice === 'square' && hasSlantedLines(text) ? 'which-lattice' : undefined;
}

const hasSlantedLines = (text: string): boolean =>
  text.split('\n').some((line) => /[/\\]/.test(line) && !/[^\s/\\|]/.test(line));

function sketchOf(version: Version, { board, pegSymbol, context, game }: Known): Sketch {
  const { text, notes, assumes, barsAreCells } = version;
  const { lines, above, below } = diagramLines(text);
  const { rows, labels } = withoutDecoration(lines, barsAreCells);
  const cells = atLeast(board ? 1 : CELLS_IN_A_JUMP, splitCells(rows), text);
  const legend = readLegend([text, ...notes, context].join('\n'), symbolsOf(cells));
  const inPlay = game && !board ? fitExactly(cells, getBoard(game.start.board)) : undefined;
  const drawing = inPlay ?? findDrawing(cells, board, (pegSymbol ?? legend.peg)?.toLowerCase());
  const peg = pegSymbol ?? pegByLegend(legend, drawing.symbols);
  return { drawing, pegSymbol: peg, assumes, labels, above: [...above, ...notes], below };
}

/** A Pegs game ID, or a diagram under our own heading. Neither leaves the board to a guess. */
function exactSketch(text: string, { board, pegSymbol }: Known): Sketch | undefined {
  const gameId = readTathamId(text);
  if (gameId) {
    const drawing = onBoard(gameIdDrawing(atLeast(1, gameId.cells, text)), board);
    return { ...gameId, drawing, pegSymbol: 'p', labels: {} };
  }
  const heading = HEADING.exec(text);
  if (!heading) return undefined;
  const { lines, above, below } = diagramLines(text.slice(heading.index + heading[0].length));
  const drawing = onBoard(headedDrawing(heading, lines), board);
  return {
    drawing,
    pegSymbol,
    labels: {},
    above: [...around([heading], text).above, ...above],
    below,
  };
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
function headedDrawing(heading: RegExpExecArray, lines: string[]): Drawing {
  const corner = parseHoleName(heading[2].toLowerCase());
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
    heading.input,
  );
  if (symbolsOf(holes).length > 2 || new Set(rowsOf(cells).map((row) => row.length)).size > 1) {
    throw textError('heading-rows', { text: shown(heading[0].trim()) });
  }
  const drawing = drawingOf({ lattice: heading[1].toLowerCase() as Lattice, cells: holes });
  // The id only names the shape. If the rows have been changed since, they decide.
  const id = heading[3]?.toLowerCase();
  const isNamed = id && findShape(id) && sameBoard(id, drawing.board);
  return isNamed ? { ...drawing, board: getBoard(id) } : drawing;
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
