import { createGame } from '../game/createGame.js';
import { PegError, quote, shown } from '../model/errors.js';
import type { Game } from '../model/types.js';

/** The name of a traditional pattern. Later releases may add values. */
export type PatternId = 'cross' | 'plus' | 'fireplace' | 'pyramid' | 'arrow' | 'diamond';

const PEGS: Record<PatternId, string> = {
  cross: 'd2 c3 d3 e3 d4 d5',
  plus: 'd2 d3 b4 c4 d4 e4 f4 d5 d6',
  fireplace: 'c1 d1 e1 c2 d2 e2 c3 d3 e3 c4 e4',
  pyramid: 'd2 c3 d3 e3 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 g5',
  arrow: 'd1 c2 d2 e2 b3 c3 d3 e3 f3 d4 d5 c6 d6 e6 c7 d7 e7',
  diamond: 'd1 c2 d2 e2 b3 c3 d3 e3 f3 a4 b4 c4 e4 f4 g4 b5 c5 d5 e5 f5 c6 d6 e6 d7',
};

/** The traditional patterns, from the fewest pegs to the most. */
export const patternIds: readonly PatternId[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(PEGS) as PatternId[],
);

/** A traditional pattern on the English board, to finish with one peg in the centre. */
export function createPatternGame(id: PatternId): Game {
  if (!patternIds.includes(id)) {
    throw new PegError(
      'unknown-pattern',
      `Unknown pattern ${quote(id)}. Use ${patternIds.join(', ')}.`,
      { pattern: shown(id), allowed: [...patternIds] },
    );
  }
  return createGame({ board: 'english', pegs: PEGS[id].split(' '), goal: ['d4'] });
}
