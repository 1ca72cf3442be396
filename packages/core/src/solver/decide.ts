// The order of attack on one position: the cheap proofs first, then a search. Each step either
// settles the question or passes it on unchanged.
import { targetsFor } from '../proofs/targets.js';
import { MAX_SMALL_HOLES } from '../search/bitboard.js';
import { filledHoles, type Graph } from '../search/graph.js';
import type { Budget } from '../search/limits.js';
import type { Steps } from '../search/runSearch.js';
import type { Outcome, Target, Task } from '../search/task.js';
import { construct, resumeConstruction } from './construct.js';
import { beamSearch } from './large/beamSearch.js';
import { SmallSearch } from './small/smallSearch.js';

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

/**
 * Runs tasks on one board, one at a time, with the search that suits it. Tasks in a row with the
 * same targets share their pagodas and lost positions.
 */
export class Searcher {
  private small?: { readonly targets: string; readonly search: SmallSearch };

  get byteLength(): number {
    return this.small?.search.byteLength ?? 0;
  }

  run(task: Task, budget: Budget): Steps<Outcome> {
    if (task.graph.holeCount > MAX_SMALL_HOLES) return beamSearch(task, budget);
    const targets = task.targets?.join(';');
    if (targets === undefined) return new SmallSearch(task.graph, undefined).run(task, budget);
    if (this.small?.targets !== targets) {
      this.small = { targets, search: new SmallSearch(task.graph, task.targets) };
    }
    return this.small.search.run(task, budget);
  }
}
