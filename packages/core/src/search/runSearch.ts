// A search is a generator that yields whenever it is safe to pause. This file drives one in
// short slices, and alone knows about clocks, aborts and progress.
import type { SearchOptions } from '../model/search.js';
import { nextTask } from './nextTask.js';
import { readOptions } from './readOptions.js';

/** Work that yields every millisecond or so. It may be dropped at any yield. */
export type Steps<Result> = Generator<void, Result, void>;

/** What a search may use, and what it has done. */
export interface Budget {
  readonly memoryBytes: number;
  /** The search adds the positions that it examines. */
  positions: number;
}

/** What a search may fill. The rest is for caches, and for outgrown tables not yet collected. */
export const MEMORY_SHARE = 0.6;

/** What the engine takes for compiled code and young objects, or a quarter of a small limit. */
const ENGINE_MB = 16;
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

  const usableMb = Math.max(memoryLimitMb - ENGINE_MB, 0.75 * memoryLimitMb);
  const budget: Budget = { memoryBytes: usableMb * 2 ** 20, positions: 0 };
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

/** Gives up, with undefined, once the work has examined more than `effort` positions. */
export function* withEffort<Result>(
  effort: number,
  budget: Budget,
  steps: Steps<Result>,
): Steps<Result | undefined> {
  const limit = budget.positions + effort;
  while (budget.positions <= limit) {
    const step = steps.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}
