import { getBoard } from '../board/catalogue.js';
import { usualVacancy } from '../board/usualVacancy.js';
import { wrongValue } from '../model/errors.js';
import { checkOptions } from '../model/options.js';
import type { BoardOrId, Direction, Game, HoleId } from '../model/types.js';
import { isReverse } from '../rules/direction.js';
import { checkGoal } from '../rules/goal.js';
import { createPosition, type PegLayout } from '../rules/position.js';

/** How a game begins. Give `empty` or `pegs`, or neither for the board's usual start. */
export interface GameSetup {
  /** Default: `'triangle-5'`. */
  readonly board?: BoardOrId;
  readonly empty?: readonly HoleId[];
  readonly pegs?: readonly HoleId[];
  /** Exactly the pegs to leave. Default: one peg anywhere or, in reverse, one empty hole. */
  readonly goal?: readonly HoleId[];
  /** Default: `'forward'`. In reverse, the usual start is one peg in the usual vacancy. */
  readonly direction?: Direction;
}

const OPTIONS = ['board', 'empty', 'pegs', 'goal', 'direction'];

const isGame = (setup: object): boolean =>
  'jumps' in setup && 'start' in setup && !('board' in setup);

/** A game with no jump played. */
export function createGame(setup: GameSetup = {}): Game {
  if (typeof setup !== 'object' || setup === null || 'holes' in setup || isGame(setup)) {
    throw wrongValue(
      'invalid-game',
      'createGame() takes options, as in { board: "english" }',
      setup,
    );
  }
  const { empty, pegs, goal } = setup;
  checkOptions(setup, OPTIONS);
  const board = getBoard(setup.board ?? 'triangle-5');
  const usual = empty === undefined && pegs === undefined;
  const reverse = isReverse(setup);
  const layout = usual ? { [reverse ? 'pegs' : 'empty']: [usualVacancy(board)] } : { empty, pegs };
  return {
    start: createPosition(board, layout as PegLayout),
    ...(goal !== undefined && { goal: checkGoal(board, goal) }),
    jumps: [],
    cursor: 0,
    ...(reverse && { direction: 'reverse' }),
  };
}
