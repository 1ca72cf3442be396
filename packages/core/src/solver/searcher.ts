// Two searches take turns on a task, and the first to settle it answers. A sweep forwards finds most
// wins at once, but its tables grow. The two-ended search proves most losses, and goes on alone when
// the sweep's memory is full. Turns are measured in effort, not time, so the answer is always the same.
// A slow task that is its own reverse also gets one search to the middle, which proves only losses.
import { MAX_SMALL_HOLES } from '../search/bitboard.js';
import { effortSpent, MEMORY_SHARE, type Budget } from '../search/limits.js';
import type { Steps } from '../search/runSearch.js';
import type { Outcome, Task } from '../search/task.js';
import { beamSearch } from './large/beamSearch.js';
import { isLostAtMiddle } from './small/middleSearch.js';
import { SmallSearch } from './small/smallSearch.js';
import { TwoEndedSearch } from './twoEnded/twoEndedSearch.js';

/** The effort that the sweep has to itself. Most tasks need no more. */
const HEAD_START = 1000;
/** The effort of the two-ended search for each unit of the sweep's. */
const TWO_ENDED_SHARE = 12;
/** A task that is its own reverse and outlasts this effort is most likely lost. */
const MIDDLE_EFFORT = 200_000;
/** A task that outlasts this effort on a small board may be a rare win, which only the sweep finds. */
const LATE_EFFORT = 1_000_000;
const LATE_TWO_ENDED_SHARE = 3;
/** With diagonal jumps a win needs this much more of a head start, and a position this much more time. */
const DIAGONAL_FACTOR = 3;

/** Runs tasks on one board, one at a time. Tasks in a row share their pagodas and lost positions. */
export class Searcher {
  private small?: { readonly targets: string; readonly search: SmallSearch };
  private twoEnded?: TwoEndedSearch;

  get byteLength(): number {
    return (this.small?.search.byteLength ?? 0) + (this.twoEnded?.byteLength ?? 0);
  }

  *run(task: Task, budget: Budget): Steps<Outcome> {
    let sweep: Steps<Outcome> | undefined = this.sweep(task, budget);
    if (!TwoEndedSearch.suits(task, budget)) return yield* sweep;
    const lateFrom = isSmall(task) ? effortSpent(budget) + LATE_EFFORT : Infinity;
    let middleAt = isSmall(task) ? effortSpent(budget) + MIDDLE_EFFORT : Infinity;
    const factor = task.graph.board.lattice === 'diagonal' ? DIAGONAL_FACTOR : 1;
    let twoEnded: Steps<Outcome> | undefined;
    for (let sweepIsOwed = factor * HEAD_START; ; yield) {
      const before = effortSpent(budget);
      if (before >= middleAt) {
        middleAt = Infinity;
        const free = MEMORY_SHARE * budget.memoryBytes - this.byteLength;
        if (yield* isLostAtMiddle(task, budget, free))
          return { status: 'unsolvable', reason: 'search' };
      } else if (sweep && sweepIsOwed > 0) {
        const step: IteratorResult<void, Outcome> = sweep.next();
        if (step.done && step.value.status !== 'unknown') return step.value;
        if (step.done) sweep = this.small = undefined;
        sweepIsOwed -= effortSpent(budget) - before;
      } else {
        twoEnded ??= (this.twoEnded ??= new TwoEndedSearch(task.graph)).run(task, budget);
        const step = twoEnded.next();
        if (step.done) return step.value;
        const share = before < lateFrom ? TWO_ENDED_SHARE : LATE_TWO_ENDED_SHARE;
        sweepIsOwed += (effortSpent(budget) - before) / (factor * share);
      }
    }
  }

  private sweep(task: Task, budget: Budget): Steps<Outcome> {
    if (!isSmall(task)) return beamSearch(task, budget);
    const targets = task.targets?.join(';');
    if (targets === undefined) return new SmallSearch(task.graph, undefined).run(task, budget);
    if (this.small?.targets !== targets) {
      this.small = { targets, search: new SmallSearch(task.graph, task.targets) };
    }
    return this.small.search.run(task, budget);
  }
}

function isSmall({ graph }: Task): boolean {
  return graph.holeCount <= MAX_SMALL_HOLES;
}
