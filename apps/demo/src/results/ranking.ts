import { countMoves, positionOf, sameProblem, statusOf, type Game } from '@peg/core';
import { getWords } from '../messages/words.ts';
import { wasHelped, type Result } from '../storage/results.ts';

/** The same text for two games exactly when they set the same problem. */
export function problemOf({ start, goal }: Game): string {
  return [start.board.id, start.pegs, goal].join('|');
}

function scoreOf(game: Game): { lost: number; pegs: number; moves: number } {
  return {
    lost: Number(statusOf(game) !== 'won'),
    pegs: positionOf(game).pegs.length,
    moves: countMoves(game.jumps),
  };
}

/** A win first, then fewer pegs, then no help, then fewer moves. Of equals, the earliest. */
export function bestOf(results: Result[]): Result | undefined {
  return results
    .map((result) => ({ result, helped: Number(wasHelped(result)), ...scoreOf(result.game) }))
    .sort(
      (a, b) => a.lost - b.lost || a.pegs - b.pegs || a.helped - b.helped || a.moves - b.moves,
    )[0]?.result;
}

export function bestAt(results: Result[], game: Game): Result | undefined {
  return bestOf(results.filter((result) => sameProblem(result.game, game)));
}

export function describeResult(result: Result): string {
  const { lost, pegs, moves } = scoreOf(result.game);
  const helped = wasHelped(result);
  const { results } = getWords();
  return lost ? results.pegsLeft({ pegs, helped }) : results.wonIn({ moves, helped });
}
