// Cuts a diagram's lines into cells, at separators if it has them and otherwise a symbol at a time.
import type { Hole } from '../../model/types.js';
import { CELL_WORDS } from '../vocabulary.js';

/** One symbol of a diagram. Its column is where it stands in the text, until a lattice is known. */
export interface Cell extends Place {
  readonly symbol: string;
}

/** The symbol of a cell that is marked out but has nothing in it, as in `1,,1` or `| |`. */
export const BLANK = '␣';

export const symbolsOf = (cells: readonly Cell[]): string[] => [
  ...new Set(cells.map(({ symbol }) => symbol)),
];

/** Splits places that are in reading order into their rows. */
export function rowsOf<Item extends Place>(places: readonly Item[]): Item[][] {
  const rows: Item[][] = [];
  places.forEach((place, index) => {
    if (place.row !== places[index - 1]?.row) rows.push([]);
    rows[rows.length - 1].push(place);
  });
  return rows;
}

export const widthOf = (rows: Cell[][]): number => Math.max(...rows.map((row) => row.length));

export const isBlock = (rows: Cell[][]): boolean =>
  rows.every((row) => row.length === rows[0].length);

/** The symbols at both ends of the first and last rows. */
export const cornersOf = (rows: Cell[][]): string[] =>
  [rows[0], rows.at(-1)!].flatMap((row) => [row[0].symbol, row.at(-1)!.symbol]);

/** Lattice coordinates, which may lie off any board. */
export type Place = Omit<Hole, 'id'>;

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The smallest block of columns and rows that holds every place. */
export function boundsOf(places: readonly Place[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { column, row } of places) {
    left = Math.min(left, column);
    right = Math.max(right, column);
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

export function splitCells(lines: readonly string[]): Cell[] {
  const separator = separatorOf(lines);
  const longCell = new RegExp(`(?<!\\S)(?:-\\d|${CELL_WORDS})(?!\\S)`, 'i');
  let rows: string[][];
  if (separator) rows = splitAt(separator, lines);
  else if (lines.some((line) => longCell.test(line)))
    rows = lines.map((line) => line.trim().split(/\s+/));
  else rows = lines.map((line) => [...line]);

  const cells: Cell[] = [];
  rows.forEach((symbols, row) =>
    symbols.forEach((symbol, column) => symbol.trim() && cells.push({ symbol, column, row })),
  );
  const folded = cells.map(({ symbol, column, row }) => ({
    symbol: symbol.toLowerCase(),
    column,
    row,
  }));
  // Case means nothing, unless it is all that tells pegs from holes.
  return symbolsOf(folded).length === 1 && symbolsOf(cells).length > 1 ? cells : folded;
}

/** The sign that parts the cells of most rows, if one does. */
function separatorOf(lines: readonly string[]): string | undefined {
  const rowsWith = (sign: string): string[] =>
    lines.filter((line) => line.trim().slice(0, -1).includes(sign));
  return [',', ';'].find((sign) => 2 * rowsWith(sign).length >= lines.length);
}

function splitAt(separator: string, lines: readonly string[]): string[][] {
  const rows = lines.map((line) =>
    line.split(separator).map((field) => field.replace(/["';]/g, '').trim() || BLANK),
  );
  // Programs end their rows with a comma, and spreadsheets pad theirs.
  const padded = rows.slice(0, -1).every((row) => row.at(-1) === BLANK);
  for (const row of rows) while (padded && row.at(-1) === BLANK) row.pop();
  return rows;
}
