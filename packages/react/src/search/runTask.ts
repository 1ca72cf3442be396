import type { SearchOptions } from '@peg/core';
import type * as searches from '@peg/core/worker';

type Searches = Omit<typeof searches, 'generatePuzzle' | 'generateRatedPuzzle' | 'ratePuzzle'>;
export type TaskName = keyof Searches;
export type TaskInput<Name extends TaskName> = Parameters<Searches[Name]>[0];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<Searches[Name]>>;

/** Runs a search off the page's thread where it can. The solver loads on first use. */
export async function runTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  options: SearchOptions = {},
): Promise<TaskResult<Name>> {
  const search = (await import('@peg/core/worker'))[name];
  const result = await search(input as never, options);
  // An answer that crossed with its abort is for a position that has gone.
  if (options.signal?.aborted) throw options.signal.reason;
  return result as TaskResult<Name>;
}
