import {
  countMoves,
  describeBoard,
  positionOf,
  remainingOf,
  sameProblem,
  statusOf,
  type Game,
} from '@peg/core';
import { getWords } from '../messages/words.ts';
import { wasHelped, type Result } from '../storage/results.ts';

/** The same text for two games exactly when they set the same problem. */
export function problemOf({ start, goal, direction }: Game): string {
  // Some shapes have two ids.
  const { id } = describeBoard(start.board) ?? start.board;
  return [id, start.pegs, goal, direction].join('|');
}

/** `left` counts pegs or, in reverse play, empty holes. */
function scoreOf(game: Game): { lost: number; left: number; moves: number } {
  return {
    lost: Number(statusOf(game) !== 'won'),
    left: remainingOf(positionOf(game), game).length,
    moves: countMoves(game.jumps),
  };
}

/** A win first, then fewer left, then no help, then fewer moves. Of equals, the earliest. */
export function bestOf(results: Result[]): Result | undefined {
  return results
    .map((result) => ({ result, helped: Number(wasHelped(result)), ...scoreOf(result.game) }))
    .sort(
      (a, b) => a.lost - b.lost || a.left - b.left || a.helped - b.helped || a.moves - b.moves,
    )[0]?.result;
}

export function bestAt(results: Result[], game: Game): Result | undefined {
  return bestOf(results.filter((result) => sameProblem(result.game, game)));
}

export function describeResult(result: Result): string {
  const { lost, left, moves } = scoreOf(result.game);
  const helped = wasHelped(result);
  const { results } = getWords();
  if (!lost) return results.wonIn({ moves, helped });
  return result.game.direction
    ? results.holesLeft({ holes: left, helped })
    : results.pegsLeft({ pegs: left, helped });
}
