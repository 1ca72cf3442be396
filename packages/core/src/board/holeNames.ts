import { PegError, quote, shown } from '../model/errors.js';
import type { Hole, HoleId } from '../model/types.js';
import { CODE_OF_A, LETTERS, nameAt } from './lattice.js';

/** The name of the hole at these lattice coordinates, which count from 0. */
export function holeName(column: number, row: number): HoleId {
  if (![column, row].every((value) => Number.isInteger(value) && value >= 0)) {
    throw new PegError(
      'invalid-hole',
      `Column ${quote(column)}, row ${quote(row)} has no name. Both are whole numbers from 0.`,
      { column: shown(column), row: shown(row) },
    );
  }
  return nameAt(column, row);
}

/** The coordinates that a name stands for, on any board. */
export function parseHoleName(id: HoleId): Hole {
  const parts = typeof id === 'string' && /^([a-z]+)([1-9]\d*)$/.exec(id);
  if (!parts) {
    throw new PegError(
      'invalid-hole',
      `${quote(id)} is not a hole name. Use a lower-case column letter and a row from 1, as in "d4".`,
      { hole: shown(id) },
    );
  }
  let column = 0;
  for (const letter of parts[1]) column = column * LETTERS + letter.charCodeAt(0) - CODE_OF_A + 1;
  return { id, column: column - 1, row: Number(parts[2]) - 1 };
}
