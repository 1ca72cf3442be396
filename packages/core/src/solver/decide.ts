// The order of attack on one position: the cheap proofs first, then a search. Each step either
// settles the question or passes it on unchanged.
import { targetsFor } from '../proofs/targets.js';
import { filledHoles, type Graph } from '../search/graph.js';
import type { Budget } from '../search/limits.js';
import type { Steps } from '../search/runSearch.js';
import { turnedIfSparser, type Outcome, type Target, type Task } from '../search/task.js';
import { construct, resumeConstruction } from './construct.js';
import { Searcher } from './searcher.js';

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
  const holes = filledHoles(pegs);
  const depth = holes.length - targets[0].length;
  if (depth === 0 && targets.some((target) => String(target) === String(holes))) {
    return { status: 'solved', line: [] };
  }
  // The count of pegs is itself a pagoda.
  if (depth < 0) return { status: 'unsolvable', reason: 'pagoda' };
  const task = { graph, pegs, depth, targets, onLonger };
  const turned = turnedIfSparser(task);
  if (turned) {
    const outcome = yield* searcher.run(turned, budget);
    return outcome.status === 'solved' ? { ...outcome, line: outcome.line.reverse() } : outcome;
  }
  return (
    (yield* construct(graph, pegs, goal, budget)) ??
    resumeConstruction(graph, pegs, goal) ??
    (yield* searcher.run(task, budget))
  );
}
