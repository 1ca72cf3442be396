// Starts from any solution, and looks for a shorter one in passes that keep more and more
// positions. The first pass that had to drop none proves the best so far the shortest.
import type { SearchLimit, SearchOptions, SolveResult } from '../../model/search.js';
import type { Goal, Position } from '../../model/types.js';
import { targetsFor } from '../../proofs/targets.js';
import { countMoves } from '../../rules/countMoves.js';
import { MAX_SMALL_HOLES } from '../../search/bitboard.js';
import { jumpAt, type Line } from '../../search/graph.js';
import type { Budget } from '../../search/limits.js';
import { runSearch, type Steps } from '../../search/runSearch.js';
import { readPosition } from '../../search/task.js';
import { solveSteps } from '../../solver/solve.js';
import { shortenForwards } from './forwards.js';
import { shortenFromBothEnds } from './fromBothEnds.js';

/** As `SolveResult`. A solution also has its number of moves, and whether none has fewer. */
export type ShortestResult =
  | (Extract<SolveResult, { status: 'solved' }> & {
      readonly moves: number;
      readonly proven: boolean;
      /** What stopped the search, if it is not proven. */
      readonly limit?: SearchLimit;
    })
  | Exclude<SolveResult, { status: 'solved' }>;

/** Narrow passes forwards often find the best line, which leaves only its proof to the two ends. */
const OPENING_WIDTH = 1024;

/**
 * Finds a solution with the fewest moves, where a move is a run of jumps by one peg. When time or
 * memory runs out it returns the best that it found, with `proven: false`.
 */
export async function shortestSolution(
  position: Position,
  options: SearchOptions = {},
): Promise<ShortestResult> {
  let best: ShortestResult = { status: 'unknown' };
  const result = (limit: SearchLimit): ShortestResult =>
    best.status === 'unsolvable' || (best.status === 'solved' && best.proven)
      ? best
      : { ...best, limit };
  return runSearch(
    options,
    function* (budget) {
      yield* improve(position, options.goal, budget, (better) => (best = better));
      return result('memory');
    },
    () => result('time'),
  );
}

function* improve(
  position: Position,
  wanted: Goal | undefined,
  budget: Budget,
  report: (result: ShortestResult) => void,
): Steps<void> {
  const first = yield* solveSteps(position, wanted, budget);
  if (first.status !== 'solved') return report(first);
  let best = { ...first, moves: countMoves(first.jumps) };
  report({ ...best, proven: best.moves <= 1 });
  if (best.moves <= 1) return;

  const { graph, pegs, goal } = readPosition(position, wanted);
  const targets = yield* targetsFor(graph, pegs, goal);
  const task = { graph, pegs, targets, depth: first.jumps.length };
  const take = (line: Line): number => {
    const jumps = line.map((jump) => jumpAt(graph, jump));
    best = { status: 'solved', jumps, moves: countMoves(jumps) };
    report({ ...best, proven: false });
    return best.moves;
  };
  const isSmall = graph.holeCount <= MAX_SMALL_HOLES;
  const proven =
    (yield* shortenForwards(task, best.moves, budget, take, isSmall ? OPENING_WIDTH : Infinity)) ||
    (isSmall && (yield* shortenFromBothEnds(task, best.moves, budget, take)));
  report({ ...best, proven });
}
