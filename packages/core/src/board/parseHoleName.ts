// Apart from holeNames.ts, so that a board's first load leaves it out.
import { PegError, quote, shown } from '../model/errors.js';
import type { Hole, HoleId } from '../model/types.js';
import { CODE_OF_A, LETTERS } from './holeNames.js';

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
