// A known board with a slip in it must not pass for a custom board.
import { holeAt } from '../../board/holes.js';
import { symmetriesOf } from '../../board/symmetry.js';
import { shown } from '../../model/errors.js';
import type { Board } from '../../model/types.js';
import { textError } from '../errors.js';
import { boardsForList, catalogueWith, fitBoard, isFlatList, type Drawing } from './boards.js';
import { BLANK, cornersOf, isBlock, rowsOf, symbolsOf, widthOf, type Cell } from './cells.js';
import { isAlwaysOffBoard, isFamiliar, isOftenOffBoard } from './symbols.js';

/** Shorter rows and smaller boards are counted at a glance, so they are drawn as meant. */
const SHORTEST_ROW = 4;
export const FEWEST_HOLES = 15;

/** Padding makes rows equally long, so a short one has lost a cell and its holes may have slid. */
export function checkPadding(cells: readonly Cell[], off: string): void {
  const rows = rowsOf(cells);
  const width = widthOf(rows);
  const short = rows.findIndex((row) => row.length < width);
  if (short < 0 || off === BLANK || rows.every((row) => row.at(-1)!.symbol !== off)) return;
  throw textError('short-row', { row: short + 1, cells: rows[short].length, expected: width });
}

/** Refuses a known board with one row that ends a cell early or late. A gap is left on purpose. */
export function checkRowCounts(cells: readonly Cell[]): void {
  const rows = rowsOf(cells);
  for (const board of catalogueWith(rows.length)) {
    const lengths = rowsOf(board.holes).map((row) => row.length);
    const wrong = lengths.findIndex((length, index) => length !== rows[index]?.length);
    const isNear =
      Math.abs(cells.length - board.holes.length) === 1 && wrong >= 0 && rows[wrong]?.length > 1;
    if (!isNear || lengths[wrong] < SHORTEST_ROW || board.holes.length < FEWEST_HOLES) continue;
    const mended = rows.with(wrong, resized(rows[wrong], lengths[wrong])).flat();
    if (!fitBoard(mended, board, 'loose')) continue;
    const counts = { row: wrong + 1, cells: rows[wrong].length, expected: lengths[wrong] };
    throw textError('miscounted-row', { ...counts, board: board.id });
  }
}

/** The row without its last cell, or with one more. */
function resized(row: Cell[], length: number): Cell[] {
  const [before, last] = row.slice(-2);
  return [...row, { ...last, column: 2 * last.column - before.column }].slice(0, length);
}

/** Refuses three symbols in cells that make a known board when all of them are holes. */
export function checkStraySymbol(cells: readonly Cell[], given?: Board): void {
  const symbols = symbolsOf(cells);
  const hasGaps = symbols.some((symbol) => symbol === BLANK || isAlwaysOffBoard(symbol));
  if (symbols.length !== 3 || hasGaps) return;
  const board = boardFilledBy(cells, given);
  const odd = oddSymbols(cells);
  if (!board || (!given && mayBePadded(cells, odd))) return;
  const drawn = rowsOf(cells).map((row) => row.map(({ symbol }) => symbol));
  const rows = odd.map((symbol) => drawn.findIndex((row) => row.includes(symbol)));
  throw textError('stray-symbol', {
    board: board.id,
    symbols: symbols.map(shown),
    odd: odd.map(shown),
    rows: rows.map((row) => `${row + 1}`),
    cells: rows.map((row, at) => `${drawn[row].indexOf(odd[at]) + 1}`),
  });
}

function boardFilledBy(cells: readonly Cell[], given?: Board): Board | undefined {
  if (isFlatList(cells, given)) return boardsForList(cells.length, given)[0];
  if (given) return fitBoard(cells, given, 'ignored')?.board;
  return catalogueWith(rowsOf(cells).length).find((board) => fitBoard(cells, board, 'loose'));
}

/** Padding makes a block of any board, so in a block only a lone, strange symbol is a slip. */
function mayBePadded(cells: readonly Cell[], odd: string[]): boolean {
  const rows = rowsOf(cells);
  const isSlip = odd.length === 1 && !isFamiliar(odd[0]) && countOf(odd[0], cells) === 1;
  return rows.length > 1 && isBlock(rows) && (!isSlip || cornersOf(rows).some(isOftenOffBoard));
}

/** Of the two rarer symbols, the one that custom does not know, or else the rarest. Both in a tie. */
function oddSymbols(cells: readonly Cell[]): string[] {
  const count = (symbol: string): number => countOf(symbol, cells);
  const rarer = symbolsOf(cells)
    .sort((a, b) => count(a) - count(b))
    .slice(0, 2);
  const strange = rarer.filter((symbol) => !isFamiliar(symbol));
  return strange.length === 1 ? strange : rarer.filter((one) => count(one) === count(rarer[0]));
}

const countOf = (symbol: string, cells: readonly Cell[]): number =>
  cells.filter((cell) => cell.symbol === symbol).length;

const MOST_HOLES_ASTRAY = 2;
export const FEWEST_HOLES_TO_MEND = 10;

/**
 * The known board that a custom one would be but for a cell or two, with each symbol in turn in the
 * missing holes. Undefined if it is like no known board, and empty if the slip cannot be placed.
 */
export function mendedDrawings({ board, symbols }: Drawing): Drawing[] | undefined {
  const height = rowsOf(board.holes).length;
  const near = [...new Set([0, 1, -1].flatMap((rows) => catalogueWith(height + rows)))].filter(
    ({ holes }) =>
      holes.length >= FEWEST_HOLES_TO_MEND &&
      Math.abs(holes.length - board.holes.length) <= MOST_HOLES_ASTRAY,
  );
  const symbolIn = new Map(board.holes.map((hole, index) => [hole, symbols[index]]));
  const shifts = [0, -1, 1].flatMap((rows) => [0, -1, 1].map((columns) => [columns, rows]));
  const [best] = near
    .flatMap((known) =>
      shifts.map(([columns, rows]) => {
        const drawn = known.holes.map(({ column, row }) =>
          symbolIn.get(holeAt(board, column + columns, row + rows)!),
        );
        const found = drawn.filter(Boolean).length;
        return { known, drawn, astray: drawn.length + symbols.length - 2 * found };
      }),
    )
    .sort((a, b) => a.astray - b.astray);
  if (best?.astray <= (best?.drawn.length < FEWEST_HOLES ? 1 : MOST_HOLES_ASTRAY)) {
    return [...new Set(symbols)].map((filler) => ({
      board: best.known,
      symbols: best.drawn.map((symbol) => symbol ?? filler),
    }));
  }
  // A lost or extra line break keeps the count of cells, and spoils the shape.
  const keepsCount = [...near, ...boardsForList(symbols.length)].some(
    ({ holes }) => Math.abs(holes.length - symbols.length) <= 1,
  );
  return keepsCount &&
    symbols.length >= FEWEST_HOLES_TO_MEND - 1 &&
    symmetriesOf(board).length === 1
    ? []
    : undefined;
}
