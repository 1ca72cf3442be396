import { PegError, quote, shown, wrongValue } from '../model/errors.js';
import { MAX_LINES } from '../model/limits.js';
import { memoize } from '../model/memoize.js';
import type { Game, GameStatus, Jump, JumpEnds, Position } from '../model/types.js';
import { isReverse } from '../rules/direction.js';
import { checkGoal, meetsGoal } from '../rules/goal.js';
import { jumpInPlace, legalJumps } from '../rules/jumps.js';
import { boardOf, occupancyOf, toPosition, type Occupancy } from '../rules/occupancy.js';
import { tooManyLines } from './lines.js';

const hasJump = /* @__PURE__ */ memoize(
  (game: Game) => legalJumps(positionOf(game), game).length > 0,
);

const positions = new WeakMap<Game, Position>();

/** The position at the game's cursor. Throws if the game is not one that could have been played. */
export function positionOf(game: Game): Position {
  let position = positions.get(game);
  if (!position) {
    position = replay(game);
    positions.set(game, position);
  }
  return position;
}

/** Whether the game goes on, has met its goal, or has no jump left. */
export function statusOf(game: Game): GameStatus {
  if (meetsGoal(positionOf(game), game.goal, isReverse(game))) return 'won';
  return hasJump(game) ? 'playing' : 'stuck';
}

/**
 * The whole jumps of a line played from the game's cursor. If one is illegal it throws, with that
 * jump's place in the line as `details.jumpIndex`.
 */
export function checkLine(game: Game, line: readonly JumpEnds[]): Jump[] {
  if (!Array.isArray(line)) throw wrongValue('invalid-jumps', 'Expected a list of jumps', line);
  const position = positionOf(game);
  const occupancy = occupancyOf(position).slice();
  const reverse = isReverse(game);
  return line.map((ends, index) => jumpInPlace(position.board, occupancy, ends, reverse, index));
}

/** Spares `positionOf` a replay when the caller already has the answer. */
export function withKnownPosition(game: Game, position: Position): Game {
  positions.set(game, position);
  return game;
}

export function checkCursor(game: Game, cursor: number): void {
  if (!Number.isInteger(cursor) || cursor < 0 || cursor > game.jumps.length) {
    throw new PegError(
      'invalid-cursor',
      `The cursor cannot be ${quote(cursor)}. It is a whole number from 0 to ${game.jumps.length}.`,
      { cursor: shown(cursor), most: game.jumps.length },
    );
  }
}

function replay(game: Game): Position {
  if (!game?.start || !Array.isArray(game.jumps)) {
    throw wrongValue('invalid-game', 'Expected a game from createGame()', game);
  }
  checkCursor(game, game.cursor);
  const board = boardOf(game.start);
  if (game.goal !== undefined) checkGoal(board, game.goal);
  const { sideLines = [], authorship } = game;
  if (!Array.isArray(sideLines) || !sideLines.every(Array.isArray)) {
    throw wrongValue('invalid-game', '"sideLines" is a list of lists of jumps', sideLines);
  }
  if (sideLines.length >= MAX_LINES) throw tooManyLines();
  if (authorship && !(Array.isArray(authorship.lines) && authorship.lines.every(isDigits))) {
    throw wrongValue('invalid-game', 'Expected "authorship" from play()', authorship);
  }
  for (const line of sideLines) replayLine(game, line, 0);
  return toPosition(board, replayLine(game, game.jumps, game.cursor));
}

const isDigits = (line: unknown): boolean => typeof line === 'string' && !/[^0-3]/.test(line);

/** The pegs at the cursor. Later jumps are checked too, so that redo cannot fail. */
function replayLine(game: Game, jumps: Jump[], cursor: number): Occupancy {
  const board = boardOf(game.start);
  const reverse = isReverse(game);
  const occupancy = occupancyOf(game.start).slice();
  let atCursor = occupancy;
  jumps.forEach((jump, index) => {
    if (index === cursor) atCursor = occupancy.slice();
    const { from, over, to } = jumpInPlace(board, occupancy, jump, reverse, index);
    if (jump.over !== over) {
      throw new PegError(
        'illegal-jump',
        `The jump ${from}-${to} passes over ${over}, not ${quote(jump.over)}.`,
        { jumpIndex: index, from, over, to, reason: 'wrong-over', written: shown(jump.over) },
      );
    }
  });
  return atCursor;
}
