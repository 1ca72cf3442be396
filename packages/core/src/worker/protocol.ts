// What the calling thread and a worker say to each other.
import type { ErrorDetails } from '../model/errors.js';
import type { SearchOptions, SearchProgress } from '../model/search.js';
import type { tasks } from './tasks.js';

export type TaskName = keyof typeof tasks;
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

/** The shape that all tasks share, for the code that only carries them. */
export type AnyTask = (input: unknown, options: SearchOptions) => Promise<unknown>;

export type Request =
  | { type: 'run'; id: number; name: TaskName; input: unknown; options: SearchOptions }
  | { type: 'abort'; id: number };

export type Reply =
  | { type: 'alive' }
  | { type: 'progress'; id: number; progress: SearchProgress }
  | { type: 'result'; id: number; result: unknown }
  | { type: 'error'; id: number; message: string; code?: string; details?: ErrorDetails };
