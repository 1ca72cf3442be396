import type { SearchOptions } from '../../model/search.js';
import type { Goal, Position } from '../../model/types.js';
import { filledHoles } from '../../solver/graph.js';
import { readPosition } from '../../solver/readPosition.js';
import { runSearch, type Budget, type Steps } from '../../search/runSearch.js';
import { targetsFor } from '../../solver/targets.js';
import { countFromBothEnds } from './fromBothEnds.js';
import { spaceFor } from './spaceFor.js';
import { Memory } from './table.js';
import { Tally } from './tally.js';

/** An exact count, or `unknown` when a limit was reached first. */
export type CountResult =
  { readonly status: 'counted'; readonly solutions: bigint } | { readonly status: 'unknown' };

/**
 * Counts the jump sequences that leave exactly the goal, or one peg anywhere. The same jumps in
 * another order count again, and a position that already meets the goal has one solution.
 */
export async function countSolutions(
  position: Position,
  options: SearchOptions = {},
): Promise<CountResult> {
  const solutions = await runSearch(
    options,
    (budget) => count(position, options.goal, budget),
    () => undefined,
  );
  return solutions === undefined ? { status: 'unknown' } : { status: 'counted', solutions };
}

/** Undefined when memory runs out. */
function* count(
  position: Position,
  goal: Goal | undefined,
  budget: Budget,
): Steps<bigint | undefined> {
  const { graph, pegs, goal: holes } = readPosition(position, goal);
  const targets = yield* targetsFor(graph, pegs, holes);
  const start = filledHoles(pegs);
  if (targets.length === 0) return 0n;
  const depth = start.length - targets[0].length;
  if (depth <= 0) return targets.some((target) => String(target) === String(start)) ? 1n : 0n;

  const solutions = yield* countFromBothEnds(graph, start, targets, budget);
  if (solutions !== 'unsuited') return solutions === 'out-of-memory' ? undefined : solutions;

  yield;
  const memory = new Memory(budget.memoryBytes);
  let tally = yield* Tally.of(spaceFor(graph, start, targets, memory), [start], memory);
  for (let jumps = depth; tally && tally.table.size > 0 && jumps > 0; jumps--) {
    const { table } = tally;
    tally = yield* tally.advance(budget);
    table.release();
  }
  return tally && (yield* tally.totalAt(targets));
}
