// Each edit changes one thing about a game and carries every other field over.
import { sameBoard } from '../board/catalogue.js';
import type { BoardOrId, Direction, Game, HoleId, Position } from '../model/types.js';
import { isReverse } from '../rules/direction.js';
import { checkGoal } from '../rules/goal.js';
import { boardOf } from '../rules/occupancy.js';
import { complementOf, createPosition } from '../rules/position.js';
import { createGame } from './createGame.js';
import { positionOf } from './replay.js';

/** What a new start does to each field. One added to `Game` does not compile until it is here. */
const OUTLASTS_START: Record<keyof Game, boolean> = {
  start: false,
  goal: true,
  jumps: false,
  cursor: false,
  direction: true,
  sideLines: false,
  authorship: false,
};

/** The game begun afresh from a position. Its goal stays if the board does. */
export function withStart(game: Game, position: Position): Game {
  const start = createPosition(boardOf(position), { pegs: position.pegs });
  const keepsBoard = sameBoard(start.board, positionOf(game).board);
  const kept = Object.entries(game).filter(
    ([field]) => OUTLASTS_START[field as keyof Game] !== false && (keepsBoard || field !== 'goal'),
  );
  return { start, ...Object.fromEntries(kept), jumps: [], cursor: 0 };
}

/** The game with another goal or, given no holes, with none. Its jumps stay. */
export function withGoal(game: Game, holes: readonly HoleId[] = []): Game {
  const { board } = positionOf(game);
  const others = Object.entries(game).filter(([field]) => field !== 'goal');
  const isNone = Array.isArray(holes) && holes.length === 0;
  const goal = !isNone && { goal: checkGoal(board, holes) };
  return { start: game.start, ...goal, ...Object.fromEntries(others) } as Game;
}

/**
 * The game begun afresh from a full board with these holes empty, to finish anywhere. A reverse game
 * begins from an empty board with pegs in these holes.
 */
export function withVacancies(game: Game, holes: readonly HoleId[]): Game {
  const layout = isReverse(game) ? { pegs: holes } : { empty: holes };
  return withGoal(withStart(game, createPosition(positionOf(game).board, layout)));
}

/** The game begun afresh from a board's usual start, to finish anywhere. */
export function withBoard(game: Game, board: BoardOrId): Game {
  return withGoal(withStart(game, createGame({ board, direction: game?.direction }).start));
}

/**
 * The same problem for play in the other direction, begun afresh: pegs and empty holes change places
 * in its start and its goal. A game that already has this direction comes back as it is.
 */
export function withDirection(game: Game, direction: Direction): Game {
  const { board } = positionOf(game);
  const reverse = isReverse({ direction });
  if (reverse === isReverse(game)) return game;
  const goal = game.goal && createPosition(board, { empty: game.goal }).pegs;
  const turned = { ...withGoal(withStart(game, complementOf(game.start)), goal) };
  delete turned.direction;
  return reverse ? { ...turned, direction: 'reverse' } : turned;
}
