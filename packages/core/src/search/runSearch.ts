// A search is a generator that yields whenever it is safe to pause. This file drives one in
// short slices, and alone knows about clocks, aborts and progress.
import type { SearchOptions } from '../model/search.js';
import { budgetFor, effortSpent, type Budget } from './limits.js';
import { nextTask } from './nextTask.js';
import { readOptions } from './readOptions.js';

/** Work that yields every millisecond or so. It may be dropped at any yield. */
export type Steps<Result> = Generator<void, Result, void>;

const SLICE_MS = 8;
const PROGRESS_INTERVAL_MS = 100;

/** Runs a search to its end. At the time limit it returns `whenOutOfTime()` instead. */
export async function runSearch<Result>(
  options: SearchOptions,
  search: (budget: Budget) => Steps<Result>,
  whenOutOfTime: () => Result,
): Promise<Result> {
  const { signal, onProgress, timeLimitMs, memoryLimitMb } = readOptions(options);
  if (signal?.aborted) throw signal.reason;

  const budget = budgetFor(memoryLimitMb);
  const steps = search(budget);
  const started = performance.now();
  let sliceEnds = started + SLICE_MS;
  let progressDue = started;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    const now = performance.now();
    if (now - started >= timeLimitMs) return whenOutOfTime();
    if (now < sliceEnds) continue;
    if (now >= progressDue) {
      onProgress?.({ positions: budget.positions, elapsedMs: now - started });
      progressDue = now + PROGRESS_INTERVAL_MS;
    }
    await nextTask();
    if (signal?.aborted) throw signal.reason;
    sliceEnds = performance.now() + SLICE_MS;
  }
}

/** Runs short work to its end without a pause. */
export function runAtOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Gives up, with undefined, once the work has spent more than `effort`. */
export function* withEffort<Result>(
  effort: number,
  budget: Budget,
  steps: Steps<Result>,
): Steps<Result | undefined> {
  const limit = effortSpent(budget) + effort;
  while (effortSpent(budget) <= limit) {
    const step = steps.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}
