// The worker's program. Searches run in slices, so several can share it and hear an abort.
import { PegError } from '../model/errors.js';
import type { AnyTask, Reply, Request } from './protocol.js';
import { tasks } from './tasks.js';

const HEARTBEAT_MS = 500;

const running = new Map<number, AbortController>();
const reply = (message: Reply): void => postMessage(message);

addEventListener('message', async ({ data: request }: MessageEvent<Request>) => {
  const { id } = request;
  if (request.type === 'abort') return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  // The page takes silence for death, and not every task reports progress.
  const heartbeat = setInterval(reply, HEARTBEAT_MS, { type: 'alive' });
  try {
    const result = await (tasks[request.name] as AnyTask)(request.input, {
      ...request.options,
      signal: controller.signal,
      onProgress: (progress) => reply({ type: 'progress', id, progress }),
    });
    reply({ type: 'result', id, result });
  } catch (error) {
    const cause = error instanceof PegError && { code: error.code, details: error.details };
    reply({ type: 'error', id, message: (error as Error).message, ...cause });
  } finally {
    clearInterval(heartbeat);
    running.delete(id);
  }
});

reply({ type: 'alive' });
