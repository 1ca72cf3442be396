import type { SearchOptions } from '@peg/core';
import type { TaskInput, TaskName, TaskResult } from '../engine/protocol.js';

/** Runs a search off the page's thread where it can. The solver loads on first use. */
export async function runTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  options: SearchOptions = {},
): Promise<TaskResult<Name>> {
  const { dispatch } = await import('../engine/dispatch.js');
  const result = await dispatch(name, input, options);
  // An answer that crossed with its abort is for a position that has gone.
  options.signal?.throwIfAborted();
  return result as TaskResult<Name>;
}
