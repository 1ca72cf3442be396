// The order of attack on one position: the cheap proofs first, then a search.
import { construct, resumeConstruction } from './construct.js';
import { filledHoles, type Graph } from './graph.js';
import type { Budget, Steps } from '../search/runSearch.js';
import { Searcher } from './searcher.js';
import { targetsFor } from './targets.js';
import type { Outcome, Target, Task } from './task.js';

/** No goal means one peg anywhere. */
export function* decide(
  graph: Graph,
  pegs: Uint8Array,
  goal: Target | undefined,
  budget: Budget,
  {
    searcher = new Searcher(),
    onLonger,
  }: { searcher?: Searcher; onLonger?: Task['onLonger'] } = {},
): Steps<Outcome> {
  const targets = yield* targetsFor(graph, pegs, goal);
  if (targets.length === 0) return { status: 'unsolvable', reason: 'class' };
  const depth = filledHoles(pegs).length - targets[0].length;
  // The count of pegs is itself a pagoda.
  if (depth < 0) return { status: 'unsolvable', reason: 'pagoda' };
  return (
    (yield* construct(graph, pegs, goal, budget)) ??
    resumeConstruction(graph, pegs, goal) ??
    (yield* searcher.run({ graph, pegs, depth, targets, onLonger }, budget))
  );
}
