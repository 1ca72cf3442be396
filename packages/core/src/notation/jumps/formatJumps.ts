import { parseHoleName } from '../../board/holeNames.js';
import { wrongValue } from '../../model/errors.js';
import type { JumpEnds } from '../../model/types.js';

/** The jumps as text, with each run by one peg as a chain: `d6-d4, g5-g3-e3`. */
export function formatJumps(jumps: readonly JumpEnds[]): string {
  if (!Array.isArray(jumps)) {
    throw wrongValue('invalid-jumps', 'Expected a list of jumps, such as game.jumps', jumps);
  }
  return jumps
    .map((jump, index) => {
      const [from, to] = [jump?.from, jump?.to].map((hole) => parseHoleName(hole).id);
      if (index === 0) return `${from}-${to}`;
      return from === jumps[index - 1].to ? `-${to}` : `, ${from}-${to}`;
    })
    .join('');
}
