// The passes on a board of any size: each is wider than the last, until one misses nothing.
import { hardestColour, MoveBound } from '../../proofs/moveBound.js';
import { Pruner } from '../../proofs/pruner.js';
import { findRegions } from '../../proofs/regions.js';
import { changesOf, filledHoles, type Line } from '../../search/graph.js';
import { MemoryAccount, type Budget } from '../../search/limits.js';
import type { Steps } from '../../search/runSearch.js';
import { scoringFor } from '../../search/scoring.js';
import { spaceFor, type Space } from '../../search/spaces/space.js';
import type { AimedTask, Holes } from '../../search/task.js';
import { MoveSearch, type Problem } from './moveSearch.js';
import { retrace, type Key } from './retrace.js';

const WIDENING = 4;

/** Reports ever shorter lines than `moves`. True if the last is proven shortest. */
export function* shortenForwards(
  task: AimedTask,
  moves: number,
  budget: Budget,
  report: (line: Line) => number,
  [firstWidth, mostWidth]: readonly [number, number],
): Steps<boolean> {
  const problem = yield* describe(task, budget);
  if (!problem) return false;
  for (let width = firstWidth; width <= mostWidth; width *= WIDENING) {
    const pass = yield* new MoveSearch(problem, moves - 1, width).run();
    if (!pass) return false;
    if (pass.stops) {
      const line = yield* retrace(task.graph, task.pegs, pass.stops, (pegs) =>
        keyIn(problem.space, pegs),
      );
      if (!line) return false;
      moves = report(line);
    }
    if (pass.exhaustive) return true;
  }
  return false;
}

/** Undefined when memory runs out. */
function* keyIn(space: Space, pegs: Holes): Steps<Key | undefined> {
  return (yield* space.reserve()) ? space.keyOf(pegs) : undefined;
}

/** Undefined when memory runs out. */
function* describe(task: AimedTask, budget: Budget): Steps<Problem | undefined> {
  const { graph, targets, depth } = task;
  const start = filledHoles(task.pegs);
  // On a huge board, the pegs along even one solution are too many to store.
  if (depth * start.length > budget.memoryBytes) return undefined;
  const memory = new MemoryAccount(budget.memoryBytes);
  const space = spaceFor(graph, start, targets, memory, () => new Pruner(graph, targets));
  const keys: Key[] = [];
  for (const holes of [start, ...targets]) {
    const key = yield* keyIn(space, holes);
    if (!key) return undefined;
    keys.push(key);
    yield;
  }
  const regions = yield* findRegions(graph, targets);
  yield;
  const corners = regions.filter((region) => region.length === 1).flat();
  const bound = new MoveBound(graph, regions, hardestColour(graph, start, targets, corners));
  yield;
  const { costs } = scoringFor(task);
  yield;
  const jumpCosts = changesOf(graph, costs);
  return { space, bound, memory, budget, start: keys[0], targets: keys.slice(1), depth, jumpCosts };
}
