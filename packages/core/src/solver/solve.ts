import type { SearchOptions, SolveResult } from '../model/search.js';
import type { Position } from '../model/types.js';
import type { Budget } from '../search/limits.js';
import { jumpFor, readQuestion, type Question } from '../search/question.js';
import { runSearch, type Steps } from '../search/runSearch.js';
import { decide } from './decide.js';

/**
 * Finds jumps that leave exactly the goal, or one peg anywhere, or proves that none do. It gives
 * `unknown` only when time or memory runs out. A triangle of side 6 or more with one vacancy is
 * solved by construction, and comes with its `purges`. In reverse, no goal means one empty hole.
 *
 * The same question gets the same line, with one exception: on a triangle of side 11 or more, a
 * position that lies on a recently constructed line gets the rest of that line.
 */
export async function solve(position: Position, options: SearchOptions = {}): Promise<SolveResult> {
  return runSearch<SolveResult>(
    options,
    (budget) => solveSteps(readQuestion(position, options), budget),
    () => ({ status: 'unknown', limit: 'time' }),
  );
}

export function* solveSteps(question: Question, budget: Budget): Steps<SolveResult> {
  const { graph, pegs, goal } = question;
  const outcome = yield* decide(graph, pegs, goal, budget);
  if (outcome.status !== 'solved') return outcome;
  const { line, purges } = outcome;
  return {
    status: 'solved',
    jumps: line.map((jump) => jumpFor(question, jump)),
    ...(purges && { purges }),
  };
}
