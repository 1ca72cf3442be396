import { PegError } from '../model/errors.js';
import type { Board, Goal, HoleId, Position } from '../model/types.js';
import { markedHoles, markHoles } from './occupancy.js';
import { hasPeg } from './position.js';

/** Checks a goal against a board, and puts it in reading order. */
export function checkGoal(board: Board, goal: readonly HoleId[]): Goal {
  const holes = markedHoles(board, markHoles(board, goal, 'goal'));
  if (holes.length === 0) {
    throw new PegError(
      'invalid-goal',
      'A goal needs at least one hole. Leave it out to finish with one peg anywhere.',
    );
  }
  return holes;
}

export function meetsGoal(position: Position, goal?: Goal, reverse = false): boolean {
  if (!goal) return position.pegs.length === (reverse ? position.board.holes.length - 1 : 1);
  return position.pegs.length === goal.length && goal.every((hole) => hasPeg(position, hole));
}
