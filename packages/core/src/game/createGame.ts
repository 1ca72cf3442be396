import { getBoard } from '../board/catalogue.js';
import { usualVacancy } from '../board/usualVacancy.js';
import { wrongValue } from '../model/errors.js';
import { checkOptions } from '../model/options.js';
import type { BoardOrId, Game, HoleId } from '../model/types.js';
import { checkGoal } from '../rules/goal.js';
import { createPosition, type PegLayout } from '../rules/position.js';

/** How a game begins. Give `empty` or `pegs`, or neither for the board's usual start. */
export interface GameSetup {
  /** Default: `'triangle-5'`. */
  readonly board?: BoardOrId;
  readonly empty?: readonly HoleId[];
  readonly pegs?: readonly HoleId[];
  /** Exactly the pegs to leave. Default: one peg anywhere. */
  readonly goal?: readonly HoleId[];
}

const OPTIONS = ['board', 'empty', 'pegs', 'goal'];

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
  const layout = usual ? { empty: [usualVacancy(board)] } : ({ empty, pegs } as PegLayout);
  return {
    start: createPosition(board, layout),
    ...(goal !== undefined && { goal: checkGoal(board, goal) }),
    jumps: [],
    cursor: 0,
  };
}
