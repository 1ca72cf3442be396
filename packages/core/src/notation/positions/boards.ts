// Fits cells to a board. One from the catalogue is known by its rows' lengths, which survive when
// the indentation does not. Any other is read from where its symbols stand.
import { getBoard, namedBoardIds, sameBoard } from '../../board/catalogue.js';
import { defineBoard, isCustom, onLattice } from '../../board/defineBoard.js';
import { holeName } from '../../board/holeNames.js';
import { holeAt } from '../../board/holes.js';
import { STEPS } from '../../board/lattice.js';
import { MAX_SIDE, MIN_TRIANGLE_SIDE } from '../../model/limits.js';
import type { Board, Lattice } from '../../model/types.js';
import { BLANK, boundsOf, rowsOf, symbolsOf, type Cell, type Place } from './cells.js';

/** A board, and the symbol in each of its holes. */
export interface Drawing {
  readonly board: Board;
  readonly symbols: readonly string[];
  /** Set when a symbol that may be a slip was taken to be off the board. */
  readonly doubt?: 'odd-symbol';
}

export interface Grid {
  readonly lattice: Lattice;
  /** In lattice coordinates, moved as far up and left as they go. */
  readonly cells: readonly Cell[];
}

const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

/** The lattice that the symbols stand on, or undefined if they do not line up. */
export function findGrid(cells: readonly Cell[]): Grid | undefined {
  const [first] = cells;
  const pitch = cells.reduce((common, { column, row }, index) => {
    const before = cells[index - 1];
    return before?.row === row ? divisor(column - before.column, common) : common;
  }, 0);
  // On a triangular lattice each row starts half a step to the left of the one above.
  for (const [lattice, slant] of [
    ['square', 0],
    ['triangular', 0.5],
  ] as const) {
    const placed = cells.map(({ symbol, column, row }) => ({
      symbol,
      column: (column - first.column) / (pitch || 1) + slant * (row - first.row),
      row,
    }));
    if (placed.every(({ column }) => Number.isInteger(column))) {
      return { lattice, cells: moveTo({ column: 0, row: 0 }, placed) };
    }
  }
  return undefined;
}

/** Slides cells so that the top left of their block is at `corner`. */
function moveTo(corner: Place, cells: readonly Cell[]): Cell[] {
  const { left, top } = boundsOf(cells);
  return cells.map(({ symbol, column, row }) => ({
    symbol,
    column: column - left + corner.column,
    row: row - top + corner.row,
  }));
}

export function drawingOf({ lattice, cells }: Grid): Drawing {
  const holes = cells.map(({ column, row }) => holeName(column, row));
  return { board: defineBoard({ lattice, holes }), symbols: cells.map(({ symbol }) => symbol) };
}

/** The cells as a drawing of a catalogue board, if each stands exactly where a hole of it does. */
export function fitExactly(cells: readonly Cell[], board: Board): Drawing | undefined {
  const mayFit = !isCustom(board) && cells.length === board.holes.length;
  const grid = mayFit && symbolsOf(cells).length <= 2 && findGrid(cells);
  const fits =
    grid &&
    (grid.lattice === 'triangular') === (board.lattice === 'triangular') &&
    grid.cells.every(({ column, row }) => holeAt(board, column, row));
  return fits ? { board, symbols: cells.map(({ symbol }) => symbol) } : undefined;
}

/**
 * The board that a drawn one stands for while another is in play. A picture does not show whether
 * jumps may be diagonal, so that stays as it is unless the text has named the lattice.
 */
export function boardMeant(drawn: Board, inPlay: Board, namesLattice: boolean): Board {
  const staysDiagonal =
    !namesLattice && drawn.lattice === 'square' && inPlay.lattice === 'diagonal';
  const board = staysDiagonal ? onLattice(drawn, 'diagonal') : drawn;
  return sameBoard(board, inPlay) ? inPlay : board;
}

export function isConnected(board: Board): boolean {
  const reached = new Set([board.holes[0]]);
  for (const { column, row } of reached) {
    for (const [columns, rows] of STEPS[board.lattice]) {
      const neighbour = holeAt(board, column + columns, row + rows);
      if (neighbour) reached.add(neighbour);
    }
  }
  return reached.size === board.holes.length;
}

/** A longer single row is taken for a whole board written on one line. */
const LONGEST_ROW_BOARD = 14;

/** The catalogue's boards, with the one triangle of this side if there is one. */
export function catalogueWith(side: number): Board[] {
  const exists = Number.isInteger(side) && side >= MIN_TRIANGLE_SIDE && side <= MAX_SIDE;
  return [...namedBoardIds, ...(exists ? [`triangle-${side}`] : [])].map(getBoard);
}

export const isFlatList = (cells: readonly Cell[], given?: Board): boolean =>
  cells.at(-1)!.row === cells[0].row && cells.length > (given ? 0 : LONGEST_ROW_BOARD);

/** The boards that a flat list of this many holes may be. */
export function boardsForList(count: number, given?: Board): Board[] {
  const boards = given ? [given] : catalogueWith((Math.sqrt(8 * count + 1) - 1) / 2);
  return boards.filter(({ holes }) => holes.length === count);
}

export const rowLengths = (places: readonly Place[]): string =>
  rowsOf(places)
    .map((row) => row.length)
    .join();

/**
 * The cells as a drawing of this board, if they are one. `spacing` says how far to trust where the
 * rows start: not at all, as far as pasting allows, or fully, as when a symbol pads them.
 */
export function fitBoard(
  cells: readonly Cell[],
  board: Board,
  spacing: 'ignored' | 'loose' | 'exact',
): Drawing | undefined {
  if (rowLengths(cells) !== rowLengths(board.holes)) {
    return fitUpsideDown(cells, board) ?? fitWithBlanks(cells, board);
  }
  const drawing = { board, symbols: cells.map(({ symbol }) => symbol) };
  const grid = findGrid(cells);
  if (spacing === 'ignored' || !grid) return drawing;
  const rows = rowsOf(grid.cells);
  if (rows.some((row) => row.at(-1)!.column - row[0].column >= row.length)) return undefined;
  const fits = isSheared(grid.cells, board) || (spacing === 'loose' && lostIndents(cells, board));
  return fits ? drawing : undefined;
}

/** Whether the cells are the board's holes, perhaps with a triangular lattice leaning the other way. */
function isSheared(cells: readonly Cell[], { holes, lattice }: Board): boolean {
  return (lattice === 'triangular' ? [0, 1] : [0]).some((shear) => {
    const offset = (index: number): number =>
      cells[index].column - holes[index].column + shear * holes[index].row;
    return cells.every((_, index) => offset(index) === offset(0));
  });
}

/** Whether the rows' indents could be the board's, once shrunk, lost or trimmed from the top. */
function lostIndents(cells: readonly Cell[], board: Board): boolean {
  const rows = rowsOf(cells).slice(1);
  const byLength = rows.toSorted((a, b) => b.length - a.length);
  const indents = byLength.map((row) => row[0].column - byLength[0][0].column);
  const orderly = indents.every((indent, index) => {
    if (index === 0) return true;
    const sameLength = byLength[index].length === byLength[index - 1].length;
    return sameLength ? indent === indents[index - 1] : indent >= indents[index - 1];
  });
  // The asymmetric board has a mirror image with the same rows, set further in.
  const step = rows[0][1].column - rows[0][0].column;
  return orderly && (board.id !== 'asymmetric' || indents.at(-1)! <= 2 * step);
}

/** Programs keep a triangle in the top left of a square array, with its apex in the corner. */
function fitUpsideDown(cells: readonly Cell[], board: Board): Drawing | undefined {
  if (!board.id.startsWith('triangle') || cells.length !== board.holes.length) return undefined;
  const rows = rowsOf(cells);
  const isFlush = rows.every(
    (row, index) => row.length === rows.length - index && row[0].column === cells[0].column,
  );
  if (!isFlush) return undefined;
  return {
    board,
    symbols: board.holes.map(({ column, row }) => rows[row - column][column].symbol),
  };
}

/** A nearly full board, on which only the pegs are drawn. */
function fitWithBlanks(cells: readonly Cell[], board: Board): Drawing | undefined {
  const share = cells.length / board.holes.length;
  const grid = share >= 0.75 && share < 1 && symbolsOf(cells).length === 1 && findGrid(cells);
  if (!grid || (grid.lattice !== board.lattice && grid.lattice !== 'square')) return undefined;
  const [drawn, whole] = [boundsOf(grid.cells), boundsOf(board.holes)];
  const pegs = new Set(
    grid.cells.map(({ column, row }) => holeAt(board, whole.left + column, whole.top + row)),
  );
  if (pegs.has(undefined) || drawn.width !== whole.width || drawn.height !== whole.height) {
    return undefined;
  }
  return { board, symbols: board.holes.map((hole) => (pegs.has(hole) ? cells[0].symbol : BLANK)) };
}
