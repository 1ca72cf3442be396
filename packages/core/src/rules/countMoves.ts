import { wrongValue } from '../model/errors.js';
import type { JumpEnds } from '../model/types.js';

/** How many moves the jumps make. A move is a run of jumps by the same peg. */
export function countMoves(jumps: readonly JumpEnds[]): number {
  if (!Array.isArray(jumps)) {
    throw wrongValue('invalid-jumps', 'Expected a list of jumps', jumps);
  }
  return jumps.filter((jump, index) => jump.from !== jumps[index - 1]?.to).length;
}
