import { creditOf } from '../game/credit.js';
import { sameProblem } from '../game/equality.js';
import { statusOf } from '../game/replay.js';
import type { Game } from '../model/types.js';
import { countMoves } from '../rules/countMoves.js';
import type { Problem } from './problems.js';

/** What a game earns at a problem of the book. */
export type Stars = 0 | 1 | 2 | 3;

/**
 * One star for a win, two for a win without help, and three if that is also within par. A win with
 * jumps from the solver or a link earns none, and so does a game of another problem.
 */
export function starsFor(game: Game, problem: Pick<Problem, 'game' | 'par'>): Stars {
  if (statusOf(game) !== 'won' || !sameProblem(game, problem.game)) return 0;
  const credit = creditOf(game);
  if (credit !== 'player') return credit === 'helped' ? 1 : 0;
  return countMoves(game.jumps.slice(0, game.cursor)) <= problem.par ? 3 : 2;
}
