import { PegError, quote, shown } from '../model/errors.js';
import type { HoleId } from '../model/types.js';

export const LETTERS = 26;
export const CODE_OF_A = 97;

function columnName(column: number): string {
  const last = String.fromCharCode(CODE_OF_A + (column % LETTERS));
  return column < LETTERS ? last : columnName(Math.floor(column / LETTERS) - 1) + last;
}

/** The name of the hole at these lattice coordinates, which count from 0. */
export function holeName(column: number, row: number): HoleId {
  if (![column, row].every((value) => Number.isInteger(value) && value >= 0)) {
    throw new PegError(
      'invalid-hole',
      `Column ${quote(column)}, row ${quote(row)} has no name. Both are whole numbers from 0.`,
      { column: shown(column), row: shown(row) },
    );
  }
  return columnName(column) + (row + 1);
}
