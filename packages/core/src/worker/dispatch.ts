// Chooses where a task runs. The workers serve the whole page, and hold only the solver's caches.
import type { SearchOptions } from '../model/search.js';
import type { AnyTask, TaskName, TaskResult } from './protocol.js';
import { SolverWorker, WorkerLost } from './SolverWorker.js';

/** Each worker may fill a search's whole memory limit, and a phone has more cores than memory. */
const MAX_WORKERS = 3;
const WORKER_ATTEMPTS = 2;
/** A search that killed its workers probably ran out of memory, and must not kill the page too. */
const LAST_RESORT_MEMORY_MB = 32;

/** Oldest first, so the first has the warmest caches. */
let workers: SolverWorker[] = [];

/** The first idle worker, or a new one if a core is spare, or else the least busy. */
function chooseWorker(source: string): SolverWorker | undefined {
  workers = workers.filter(({ state }) => state !== 'ended');
  if (workers.some(({ state }) => state === 'refused')) return undefined;
  const spareCores = (globalThis.navigator?.hardwareConcurrency ?? 1) - 1;
  const hasRoom = workers.length < Math.max(1, Math.min(spareCores, MAX_WORKERS));
  if (hasRoom && workers.every(({ load }) => load > 0)) workers.push(new SolverWorker(source));
  return workers.reduce((best, worker) => (worker.load < best.load ? worker : best));
}

/** Runs a task in a worker, in another if that one dies, and failing that on this thread. */
export async function dispatch<Name extends TaskName>(
  name: Name,
  input: unknown,
  options: SearchOptions,
): Promise<TaskResult<Name>> {
  let killed = 0;
  while (typeof Worker !== 'undefined' && killed < WORKER_ATTEMPTS) {
    const { workerSource } = await import('./workerSource.js');
    if (options.signal?.aborted) throw options.signal.reason;
    const worker = chooseWorker(workerSource);
    if (!worker) break;
    try {
      return (await worker.run(name, input, options)) as TaskResult<Name>;
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
      if (worker.state === 'ended') killed++;
    }
  }
  if (killed === WORKER_ATTEMPTS) {
    const memoryLimitMb = Math.min(options.memoryLimitMb ?? Infinity, LAST_RESORT_MEMORY_MB);
    options = { ...options, memoryLimitMb };
  }
  const { tasks } = await import('./tasks.js');
  return (await (tasks[name] as AnyTask)(input, options)) as TaskResult<Name>;
}
