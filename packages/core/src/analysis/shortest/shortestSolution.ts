// Starts from any solution, and looks for a shorter one in passes that keep more and more
// positions. The first pass that had to drop none proves the best so far the shortest.
import type { SearchLimit, SearchOptions, SolveResult } from '../../model/search.js';
import type { Position } from '../../model/types.js';
import { targetsFor } from '../../proofs/targets.js';
import { countMoves } from '../../rules/countMoves.js';
import { MAX_SMALL_HOLES } from '../../search/bitboard.js';
import type { Line } from '../../search/graph.js';
import type { Budget } from '../../search/limits.js';
import { jumpFor, readQuestion, type Question } from '../../search/question.js';
import { runSearch, withEffort, type Steps } from '../../search/runSearch.js';
import { distinctTargets } from '../../search/symmetry.js';
import { turnedRound, type AimedTask, type Target, type Task } from '../../search/task.js';
import { decide } from '../../solver/decide.js';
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
const OPENING_WIDTHS = [16, 1024] as const;
const LATER_WIDTHS = [4096, Infinity] as const;
const SIFTING_EFFORT = 100_000;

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
      yield* improve(readQuestion(position, options), budget, (better) => (best = better));
      return result('memory');
    },
    () => result('time'),
  );
}

function* improve(
  question: Question,
  budget: Budget,
  report: (result: ShortestResult) => void,
): Steps<void> {
  const first = yield* solveSteps(question, budget);
  if (first.status !== 'solved') return report(first);
  let best = { ...first, moves: countMoves(first.jumps) };
  report({ ...best, proven: best.moves <= 1 });
  if (best.moves <= 1) return;

  const { graph, pegs, goal, reverse } = question;
  const targets = yield* targetsFor(graph, pegs, goal);
  const task = { graph, pegs, targets, depth: first.jumps.length };
  const take = (line: Line): number => {
    const jumps = (reverse ? [...line].reverse() : line).map((jump) => jumpFor(question, jump));
    best = { status: 'solved', jumps, moves: countMoves(jumps) };
    report({ ...best, proven: false });
    return best.moves;
  };
  // Swapping pegs and empty holes keeps the jumps but not the moves. Read from its end, though, a
  // reverse solution is a forward one with the same moves. So each finish is a task of its own.
  const parts: (Target | undefined)[] = reverse ? distinctTargets(task) : [undefined];
  const taskFor = (finish?: Target): AimedTask => (finish ? turnedRound(task, finish) : task);
  const open: typeof parts = [];
  for (const finish of parts) {
    if (finish && (yield* isSoonLost(task, finish, budget))) continue;
    if (!(yield* shortenForwards(taskFor(finish), best.moves, budget, take, OPENING_WIDTHS)))
      open.push(finish);
  }
  let proven = true;
  for (const finish of open) {
    const passes =
      graph.holeCount <= MAX_SMALL_HOLES
        ? shortenFromBothEnds(taskFor(finish), best.moves, budget, take)
        : shortenForwards(taskFor(finish), best.moves, budget, take, LATER_WIDTHS);
    if (!(yield* passes)) proven = false;
  }
  report({ ...best, proven });
}

/** Whether a short search proves the finish out of reach, as a search by moves is slow to. */
function* isSoonLost({ graph, pegs }: Task, finish: Target, budget: Budget): Steps<boolean> {
  yield;
  const outcome = yield* withEffort(SIFTING_EFFORT, budget, decide(graph, pegs, finish, budget));
  return outcome?.status === 'unsolvable';
}
