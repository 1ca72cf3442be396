import { beamSearch } from './large/beamSearch.js';
import type { Budget, Steps } from '../search/runSearch.js';
import { MAX_SMALL_HOLES } from './small/bitboard.js';
import { SmallSearch } from './small/smallSearch.js';
import type { Outcome, Task } from './task.js';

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
