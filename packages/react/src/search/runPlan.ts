// The life of every search that the components make. A feature writes a plan: which tasks to run,
// and what to make of their results. This file runs it, and handles aborts, limits, progress,
// retries and failure. Components call it through `usePlan`, and the store calls it directly.
import type { Position, SearchLimit, SearchProgress } from '@peg/core';
import { recall, remember, type Aim, type Finding } from './findings.js';
import type { SearchLimits } from './limits.js';
import { runTask, type TaskInput, type TaskName, type TaskResult } from './runTask.js';

interface TaskOptions extends Aim {
  /** The most that this task is worth. A lower limit of the host's comes first. */
  readonly timeLimitMs?: number;
}

/** A search that ended at a limit, with nothing proven. */
interface NoFinding extends Partial<Omit<Finding, 'winnable'>> {
  readonly winnable?: undefined;
  readonly limit?: SearchLimit;
}

/** What a plan works with. After an abort, its tasks throw. */
export interface PlanTools<Answer> {
  readonly signal: AbortSignal;
  readonly run: <Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    options?: TaskOptions,
  ) => Promise<TaskResult<Name>>;
  /** Finds a solution or the reason that there is none, unless that is already known. */
  readonly solve: (position: Position, options: TaskOptions) => Promise<Finding | NoFinding>;
  /** Rising time limits, so that easy answers show while hard ones are still being sought. */
  readonly tries: (longestMs: number) => number[];
  /** Shows an answer that a better one may follow. */
  readonly report: (answer: Answer) => void;
}

/** Works on one question. It returns its answer, or leaves the last one reported. */
export type Plan<Question, Answer> = (
  question: Question,
  tools: PlanTools<Answer>,
) => Promise<Answer | void>;

export interface PlanState<Answer> {
  readonly status: 'idle' | 'running' | 'done' | 'failed';
  readonly answer?: Answer;
  /** Summed over the plan's tasks. */
  readonly progress?: SearchProgress;
  readonly error?: unknown;
}

interface Run<Answer> {
  readonly signal: AbortSignal;
  readonly limits?: SearchLimits;
  readonly showsProgress?: boolean;
  /** Never called after an abort, so no answer outlives its question. */
  readonly onState: (state: PlanState<Answer>) => void;
}

const SHORT_TRIES_MS = [300, 1500, 6000];

export async function runPlan<Question, Answer>(
  plan: Plan<Question, Answer>,
  question: Question,
  { signal, limits = {}, showsProgress, onState }: Run<Answer>,
): Promise<void> {
  const started = performance.now();
  let state: PlanState<Answer> = { status: 'running' };

  function update(change: Partial<PlanState<Answer>>): void {
    if (!signal.aborted) onState((state = { ...state, ...change }));
  }

  const run: PlanTools<Answer>['run'] = (name, input, { goal, direction, timeLimitMs } = {}) => {
    const before = state.progress?.positions ?? 0;
    const onProgress = ({ positions }: SearchProgress): void =>
      update({
        progress: { positions: before + positions, elapsedMs: performance.now() - started },
      });
    return runTask(name, input, {
      goal,
      direction,
      signal,
      timeLimitMs: timeLimitMs
        ? Math.min(timeLimitMs, limits.timeLimitMs ?? Infinity)
        : limits.timeLimitMs,
      memoryLimitMb: limits.memoryLimitMb,
      onProgress: showsProgress ? onProgress : undefined,
    });
  };

  const solve: PlanTools<Answer>['solve'] = async (position, options) => {
    const known = recall(position, options);
    if (known?.winnable ? known.line : known?.reason) return known as Finding;
    const result = await run('solve', position, options);
    if (result.status === 'unknown') return { limit: result.limit };
    return remember(
      position,
      options,
      result.status === 'solved'
        ? { winnable: true, line: result.jumps, purges: result.purges }
        : { winnable: false, reason: result.reason },
    );
  };

  function tries(longestMs: number): number[] {
    const last = limits.timeLimitMs ?? longestMs;
    return [...SHORT_TRIES_MS.filter((ms) => ms < last), last];
  }

  if (signal.aborted) return;
  try {
    const report = (answer: Answer): void => update({ answer });
    const answer = await plan(question, { signal, run, solve, tries, report });
    update({ status: 'done', answer: answer === undefined ? state.answer : answer });
  } catch (error) {
    if (!signal.aborted) console.error(error);
    update({ status: 'failed', error });
  }
}
