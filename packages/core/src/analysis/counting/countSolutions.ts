// The sequences that reach a position are the sum of those that reach its parents, so solutions are
// counted a level at a time and never listed. Only positions proven lost are left out.
import type { SearchLimit, SearchOptions } from '../../model/search.js';
import type { Position } from '../../model/types.js';
import { Pruner } from '../../proofs/pruner.js';
import { targetsFor } from '../../proofs/targets.js';
import { filledHoles } from '../../search/graph.js';
import { MemoryAccount, type Budget } from '../../search/limits.js';
import { readQuestion, type Question } from '../../search/question.js';
import { runSearch, type Steps } from '../../search/runSearch.js';
import { spaceFor } from '../../search/spaces/space.js';
import { turnedIfSparser, type AimedTask } from '../../search/task.js';
import { countFromBothEnds } from './fromBothEnds.js';
import { HashedCounts } from './hashedCounts.js';

/** An exact count, or `unknown` when a limit was reached first. */
export type CountResult =
  | { readonly status: 'counted'; readonly solutions: bigint }
  | { readonly status: 'unknown'; readonly limit?: SearchLimit };

/**
 * Counts the jump sequences that leave exactly the goal, or one peg anywhere. The same jumps in
 * another order count again, and a position that already meets the goal has one solution.
 */
export async function countSolutions(
  position: Position,
  options: SearchOptions = {},
): Promise<CountResult> {
  return runSearch<CountResult>(
    options,
    function* (budget) {
      const solutions = yield* count(readQuestion(position, options), budget);
      if (solutions === undefined) return { status: 'unknown', limit: 'memory' };
      return { status: 'counted', solutions };
    },
    () => ({ status: 'unknown', limit: 'time' }),
  );
}

/** Undefined when memory runs out. */
function* count({ graph, pegs, goal }: Question, budget: Budget): Steps<bigint | undefined> {
  const targets = yield* targetsFor(graph, pegs, goal);
  const start = filledHoles(pegs);
  if (targets.length === 0) return 0n;
  const depth = start.length - targets[0].length;
  if (depth <= 0) return targets.some((target) => String(target) === String(start)) ? 1n : 0n;
  const task = { graph, pegs, depth, targets };
  return yield* countLines(turnedIfSparser(task) ?? task, budget);
}

function* countLines(
  { graph, pegs, depth, targets }: AimedTask,
  budget: Budget,
): Steps<bigint | undefined> {
  const start = filledHoles(pegs);
  const solutions = yield* countFromBothEnds(graph, start, targets, budget);
  if (solutions !== 'unsuited') return solutions === 'out-of-memory' ? undefined : solutions;

  yield;
  const memory = new MemoryAccount(budget.memoryBytes);
  const space = spaceFor(graph, start, targets, memory, () => new Pruner(graph, targets));
  let level = yield* HashedCounts.of(space, [start], memory);
  for (let jumps = depth; level && level.table.size > 0 && jumps > 0; jumps--) {
    const { table } = level;
    level = yield* level.advance(budget);
    table.release();
  }
  return level && (yield* level.totalAt(targets));
}
