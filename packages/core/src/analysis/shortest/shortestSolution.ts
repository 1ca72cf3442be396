// Starts from any solution, and looks for a shorter one in passes that keep more and more
// positions. The first pass that had to drop none proves the best so far the shortest.
import type { SearchLimit, SearchOptions, SolveResult } from '../../model/search.js';
import type { Goal, Position } from '../../model/types.js';
import { hardestColour, MoveBound } from '../../proofs/moveBound.js';
import { Pruner } from '../../proofs/pruner.js';
import { findRegions } from '../../proofs/regions.js';
import { targetsFor } from '../../proofs/targets.js';
import { countMoves } from '../../rules/countMoves.js';
import { changesOf, filledHoles, jumpAt, type Graph } from '../../search/graph.js';
import { MemoryAccount, type Budget } from '../../search/limits.js';
import { runSearch, type Steps } from '../../search/runSearch.js';
import { scoringFor } from '../../search/scoring.js';
import { spaceFor } from '../../search/spaces/space.js';
import { readPosition, type Target } from '../../search/task.js';
import { solveSteps } from '../../solver/solve.js';
import { MoveSearch, type Key, type Problem } from './moveSearch.js';
import { retrace } from './retrace.js';

/** As `SolveResult`. A solution also has its number of moves, and whether none has fewer. */
export type ShortestResult =
  | (Extract<SolveResult, { status: 'solved' }> & {
      readonly moves: number;
      readonly proven: boolean;
      /** What stopped the search, if it is not proven. */
      readonly limit?: SearchLimit;
    })
  | Exclude<SolveResult, { status: 'solved' }>;

const FIRST_WIDTH = 16;
const WIDENING = 4;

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
  const problem = yield* describe(graph, pegs, goal, budget);
  for (let width = FIRST_WIDTH; problem; width *= WIDENING) {
    const pass = yield* new MoveSearch(problem, best.moves - 1, width).run();
    if (!pass) return;
    if (pass.stops) {
      const line = yield* retrace(problem.space, pegs, pass.stops);
      if (!line) return;
      const jumps = line.map((jump) => jumpAt(graph, jump));
      best = { status: 'solved', jumps, moves: countMoves(jumps) };
    }
    report({ ...best, proven: pass.exhaustive });
    if (pass.exhaustive) return;
  }
}

/** Undefined when memory runs out. */
function* describe(
  graph: Graph,
  pegs: Uint8Array,
  goal: Target | undefined,
  budget: Budget,
): Steps<Problem | undefined> {
  const targets = yield* targetsFor(graph, pegs, goal);
  const start = filledHoles(pegs);
  const depth = start.length - targets[0].length;
  // On a huge board, the pegs along even one solution are too many to store.
  if (depth * start.length > budget.memoryBytes) return undefined;
  const memory = new MemoryAccount(budget.memoryBytes);
  const space = spaceFor(graph, start, targets, memory, () => new Pruner(graph, targets));
  const keys: Key[] = [];
  for (const holes of [start, ...targets]) {
    if (!(yield* space.reserve())) return undefined;
    keys.push(space.keyOf(holes));
    yield;
  }
  const regions = yield* findRegions(graph, targets);
  yield;
  const corners = regions.filter((region) => region.length === 1).flat();
  const bound = new MoveBound(graph, regions, hardestColour(graph, start, targets, corners));
  yield;
  const { costs } = scoringFor({ graph, pegs, depth, targets });
  yield;
  const jumpCosts = changesOf(graph, costs);
  return { space, bound, memory, budget, start: keys[0], targets: keys.slice(1), depth, jumpCosts };
}
