import { PegError, type Board, type Direction, type Goal, type SearchProgress } from '@peg/core';
import { useState } from 'react';
import type { Aim } from './findings.js';
import type { SearchLimits } from './limits.js';
import type { Plan } from './runPlan.js';
import type { TaskInput, TaskName, TaskResult } from './runTask.js';
import { usePlan } from './usePlan.js';

/** What `useSearch` takes besides the search and its input. Limits default to the provider's. */
export interface UseSearchOptions extends SearchLimits {
  readonly goal?: Goal;
  /** Default: `forward`. `reviewGame` takes its game's. */
  readonly direction?: Direction;
}

/** How a search stands. It is `idle` while it has no input. */
export interface SearchState<Result> {
  readonly status: 'idle' | 'running' | 'done' | 'failed';
  readonly result?: Result;
  readonly progress?: SearchProgress;
  readonly error?: unknown;
}

interface Question extends Aim {
  readonly key: string;
  readonly name: TaskName;
  readonly input: TaskInput<TaskName>;
}

const NAMES: TaskName[] = [
  'solve',
  'analyze',
  'bestFinish',
  'reviewGame',
  'countSolutions',
  'shortestSolution',
  'findSolvableStart',
];

const runOne: Plan<Question, unknown> = ({ name, input, goal, direction }, { run }) =>
  run(name, input, { goal, direction });

/** A board's id stands for its holes, of which there may be thousands. */
const briefly = (key: string, value: unknown): unknown =>
  key === 'board' ? ((value as Board | undefined)?.id ?? value) : value;

/**
 * Runs one of core's searches off the page's thread, again whenever its input changes in content.
 * A result is only ever returned for the input that it is about. It needs no provider.
 */
export function useSearch<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name> | null | undefined,
  { goal, direction, timeLimitMs, memoryLimitMb, ...unknown }: UseSearchOptions = {},
): SearchState<TaskResult<Name>> {
  if (!NAMES.includes(name)) {
    const message = `There is no search "${name}". Use ${NAMES.join(', ')}.`;
    throw new PegError('invalid-option', message, { search: String(name), allowed: NAMES });
  }
  const [option] = Object.keys(unknown);
  if (option) {
    const message = `useSearch() has no option "${option}". Use goal, direction, timeLimitMs or memoryLimitMb.`;
    throw new PegError('invalid-option', message, { option });
  }
  const key = input ? JSON.stringify([name, input, goal, direction], briefly) : undefined;
  const asked = input && key ? { key, name, input, goal, direction } : undefined;
  const [question, setQuestion] = useState<Question | undefined>(asked);
  if (question?.key !== key) setQuestion(asked);
  const current = question?.key === key ? question : asked;
  const options = { timeLimitMs, memoryLimitMb, showsProgress: true };
  const { answer, ...state } = usePlan(current, runOne, options);
  return { ...state, result: answer as TaskResult<Name> | undefined };
}
