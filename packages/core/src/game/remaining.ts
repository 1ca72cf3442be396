// Classic play clears pegs away, and reverse play fills empty holes. These speak of whichever it
// is, so that one piece of code can score both games.
import type { Game, HoleId, Position } from '../model/types.js';
import { isReverse, type RuleOptions } from '../rules/direction.js';
import { complementOf } from '../rules/position.js';
import { withGoal } from './edits.js';
import { positionOf } from './replay.js';

/** What each jump leaves one fewer of: the pegs or, in reverse play, the empty holes. */
export function remainingOf(position: Position, options?: RuleOptions): HoleId[] {
  return (isReverse(options) ? complementOf(position) : position).pegs;
}

/** What remains once the game's goal is met. Undefined if it has no goal. */
export function finishOf(game: Game): HoleId[] | undefined {
  const { board } = positionOf(game);
  return game.goal && remainingOf({ board, pegs: game.goal }, game);
}

/** The game with the goal that just these holes remain or, given none, with no goal. */
export function withFinish(game: Game, holes: readonly HoleId[] = []): Game {
  return withGoal(game, finishOf(withGoal(game, holes)));
}
