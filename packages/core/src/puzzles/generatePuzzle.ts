import { getBoard } from '../board/catalogue.js';
import { createGame } from '../game/createGame.js';
import { withDirection } from '../game/edits.js';
import { PegError, quote, shown } from '../model/errors.js';
import { checkOptions } from '../model/options.js';
import type { BoardOrId, Direction, Game } from '../model/types.js';
import { isReverse } from '../rules/direction.js';
import { graphOf } from '../search/graph.js';
import { runSearch } from '../search/runSearch.js';
import { design, type Design } from './design.js';
import { LEVELS, type Difficulty } from './levels.js';
import { seededRandom } from './random.js';

/** Which puzzle to make. The same options always give the same one. */
export interface PuzzleOptions {
  /** Default: `'triangle-5'`. */
  readonly board?: BoardOrId;
  /** Default: `'medium'`. */
  readonly difficulty?: Difficulty;
  /** Default: `'forward'`. A reverse puzzle has empty holes to fill, where others have pegs to take. */
  readonly direction?: Direction;
  /** Any whole number. */
  readonly seed: number;
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** A solvable puzzle, the same on every machine. A hard one also sets the hole to finish in. */
export async function generatePuzzle(options: PuzzleOptions): Promise<Game> {
  checkOptions(options ?? {}, ['board', 'difficulty', 'direction', 'seed', 'signal']);
  const { board: id = 'triangle-5', difficulty = 'medium', seed, signal } = options ?? {};
  const board = getBoard(id);
  const reverse = isReverse(options);
  if (!Object.hasOwn(LEVELS, difficulty)) {
    throw new PegError(
      'invalid-option',
      `difficulty must be "easy", "medium" or "hard", but got ${quote(difficulty)}.`,
      { option: 'difficulty', allowed: Object.keys(LEVELS), value: shown(difficulty) },
    );
  }
  if (!Number.isSafeInteger(seed)) {
    throw new PegError('invalid-option', `seed must be a whole number, but got ${quote(seed)}.`, {
      option: 'seed',
      value: shown(seed),
    });
  }
  if (graphOf(board).jumpCount === 0) {
    throw new PegError(
      'no-puzzle',
      `There is no puzzle on ${board.id}, as it has no jump. A board needs three holes in a line.`,
      { board: board.id },
    );
  }
  const random = seededRandom(`${seed} ${difficulty} ${board.id}${reverse ? ' reverse' : ''}`);
  const { pegs, goal } = await runSearch<Design>(
    { signal, timeLimitMs: Infinity },
    () => design(board, LEVELS[difficulty], random),
    () => ({ pegs: [] }), // Never called, as there is no time limit.
  );
  const game = createGame({
    board,
    pegs: pegs.map((peg) => board.holes[peg].id),
    goal: goal === undefined ? undefined : [board.holes[goal].id],
  });
  return reverse ? withDirection(game, 'reverse') : game;
}
