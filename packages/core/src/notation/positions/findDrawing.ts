// Decides which cells are holes, and which board they make.
import { shown } from '../../model/errors.js';
import type { Board } from '../../model/types.js';
import { textError } from '../errors.js';
import {
  boardsForList,
  catalogueWith,
  drawingOf,
  findGrid,
  fitBoard,
  isConnected,
  isFlatList,
  rowLengths,
  type Drawing,
} from './boards.js';
import { BLANK, cornersOf, isBlock, rowsOf, symbolsOf, widthOf, type Cell } from './cells.js';
import { checkPadding, checkRowCounts, checkStraySymbol } from './slips.js';
import { isAlwaysOffBoard, isOftenOffBoard, isOftenPeg, mayBeOffBoard } from './symbols.js';

export function findDrawing(all: readonly Cell[], board?: Board, pegSymbol?: string): Drawing {
  // Beside three other symbols, blanks can only be padding.
  const cells = symbolsOf(all).length > 3 ? without(all, BLANK) : all;
  const symbols = symbolsOf(cells);
  if (symbols.length > 3) {
    throw textError('too-many-symbols', {
      count: symbols.length,
      symbols: symbols.slice(0, 6).map(shown),
    });
  }
  const outside = symbols.filter((symbol) => mayBeOffBoard(symbol) && symbol !== pegSymbol);
  const flat = isFlatList(cells, board);
  const known = flat ? readFlatList(cells, outside, board) : recognise(cells, outside, board);
  if (known) return known;
  checkStraySymbol(cells, board);
  if (board) {
    const [rows, boardRows] = [cells, board.holes].map((places) => shown(rowLengths(places)));
    throw textError('other-rows', { rows, boardRows, board: board.id });
  }
  if (flat) throw textError('unknown-list', { cells: cells.length });
  const off = symbols.length === 3 ? offBoardSymbol(cells, outside) : undefined;
  if (off === undefined) checkRowCounts(cells);
  else checkPadding(cells, off);
  const drawing = customDrawing(without(cells, off), off !== undefined);
  const rows = rowsOf(cells);
  const isPadding =
    isBlock(rows) &&
    (isOftenOffBoard(off ?? '') || cornersOf(rows).every((corner) => corner === off));
  const isOdd = off !== undefined && off !== BLANK && !isPadding;
  return isOdd ? { ...drawing, doubt: 'odd-symbol' } : drawing;
}

const without = (cells: readonly Cell[], symbol?: string): Cell[] =>
  cells.filter((cell) => cell.symbol !== symbol);

/** A known board in the cells, with all of them as holes, or else with one symbol off the board. */
function recognise(cells: readonly Cell[], outside: string[], given?: Board): Drawing | undefined {
  const rows = rowsOf(cells);
  const inBlock = isBlock(rows);
  const isFlushRight = new Set(rows.map((row) => row.at(-1)!.column)).size === 1;
  const pads = (symbol: string): boolean =>
    inBlock || isFlushRight || rows.every((row) => row[0].symbol === symbol);
  // In a padded block, a cell's place in its row says more than the spaces round it.
  const counted = rows.flatMap((row) => row.map((cell, column) => ({ ...cell, column })));
  for (const off of [undefined, ...outside]) {
    const holes = without(off && inBlock ? counted : cells, off);
    const symbols = symbolsOf(holes).length;
    // A few like symbols may form a small triangle by chance.
    if (symbols > 2 || (off && symbols === 1 && holes.length < 14 && !given)) continue;
    const spacing = given ? 'ignored' : off && inBlock ? 'exact' : 'loose';
    for (const board of given ? [given] : catalogueWith(rowsOf(holes).length)) {
      // Blanks may be vacancies inside padding. Elsewhere they are cells that were left out.
      if (off && (symbols === 1 || holes.length < board.holes.length) && !pads(off)) continue;
      const drawing = fitBoard(holes, board, spacing);
      if (drawing) return drawing;
    }
  }
  return undefined;
}

/** One line that lists either a board's holes or every cell of a square. */
function readFlatList(
  cells: readonly Cell[],
  outside: string[],
  given?: Board,
): Drawing | undefined {
  const symbols = cells.map(({ symbol }) => symbol);
  const boards = new Set(symbols).size <= 2 ? boardsForList(cells.length, given) : [];
  if (boards.length > 1) {
    throw textError('which-board', { cells: cells.length, boards: boards.map(({ id }) => id) });
  }
  if (boards.length === 1) return { board: boards[0], symbols };
  const side = Math.sqrt(cells.length);
  const square = symbols.map((symbol, cell) => ({
    symbol,
    column: cell % side,
    row: Math.floor(cell / side),
  }));
  return Number.isInteger(side) ? recognise(square, outside, given) : undefined;
}

/** On a board that we do not know, custom and the corners must tell what is off it. */
function offBoardSymbol(cells: readonly Cell[], outside: string[]): string {
  const corners = cornersOf(rowsOf(cells));
  const usual = outside.filter(isOftenOffBoard);
  const fillsCorners = (symbol: string): boolean => corners.every((corner) => corner === symbol);
  // The first clue that points to one symbol alone decides.
  const clues = [
    outside.filter((symbol) => fillsCorners(symbol) && !(isOftenPeg(symbol) && usual.length === 1)),
    usual.filter(isAlwaysOffBoard),
    usual,
    outside,
  ];
  const [off] = clues.find((symbols) => symbols.length === 1) ?? [];
  if (off !== undefined) return off;
  throw textError('which-padding', {
    symbols: (usual.length > 1 ? usual : outside).slice(0, 2).map(shown),
  });
}

function customDrawing(cells: readonly Cell[], padded: boolean): Drawing {
  const rows = rowsOf(cells);
  const lengths = rowLengths(cells);
  const repeats = catalogueWith(widthOf(rows)).some(
    ({ holes, id }) =>
      id !== 'square-6' && lengths.startsWith(`${rowLengths(holes)},${rowLengths(holes)}`),
  );
  if (repeats) throw textError('several-diagrams');

  const grid = findGrid(cells);
  if (!grid) throw textError('not-aligned');
  const bulges = rows.some((row) => row.length > Math.max(rows[0].length, rows.at(-1)!.length));
  if (!padded && bulges && rows.every((row) => row[0].column === cells[0].column)) {
    throw textError('lost-indents', { rows: shown(lengths) });
  }
  const drawing = drawingOf(grid);
  if (!isConnected(drawing.board)) throw textError('separate-parts');
  return drawing;
}
