import { PegError } from '../model/errors.js';
import type { SearchOptions } from '../model/search.js';
import type { Reply, Request, TaskName } from './protocol.js';

/** A busy worker speaks at least twice a second. One that the browser kills sends no event at all. */
const SILENT_SECONDS = 3;
/** An idle worker is ended, to give back the memory that its caches hold. */
const IDLE_SECONDS = 120;

/** The worker ended before it answered. The search itself may be fine. */
export class WorkerLost extends Error {}

interface Job {
  resolve: (result: unknown) => void;
  reject: (reason: unknown) => void;
  onProgress: SearchOptions['onProgress'];
}

/** One worker, from its start to its end. */
export class SolverWorker {
  /** `refused` means that it failed before its first word, as a content security policy makes it. */
  state: 'starting' | 'running' | 'ended' | 'refused' = 'starting';
  private readonly jobs = new Map<number, Job>();
  private url = '';
  private worker?: Worker;
  private timer?: ReturnType<typeof setInterval>;
  private nextId = 0;

  constructor(source: string) {
    try {
      // A Blob needs no file from the host's bundler or server.
      this.url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
      this.worker = new Worker(this.url);
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
      this.worker.onerror = this.worker.onmessageerror = (event: Event) => {
        event.preventDefault();
        this.end(this.state === 'starting' ? 'refused' : 'ended');
      };
    } catch {
      this.end('refused');
    }
  }

  /** How many tasks it is running. */
  get load(): number {
    return this.jobs.size;
  }

  run(name: TaskName, input: unknown, searchOptions: SearchOptions): Promise<unknown> {
    const { signal, onProgress, ...options } = searchOptions;
    const id = this.nextId++;
    const abort = (): void => this.cancel(id, signal?.reason);
    return new Promise((resolve, reject) => {
      if (!this.worker) throw new WorkerLost();
      try {
        this.send({ type: 'run', id, name, input, options });
      } catch {
        const entries = Object.entries(options).map(([key, value]) => [key, plainCopy(value)]);
        const plain = { input: plainCopy(input), options: Object.fromEntries(entries) };
        this.send({ type: 'run', id, name, ...plain });
      }
      signal?.addEventListener('abort', abort);
      this.jobs.set(id, { resolve, reject, onProgress });
      if (this.load === 1) this.watch();
    }).finally(() => signal?.removeEventListener('abort', abort));
  }

  private send(request: Request): void {
    this.worker?.postMessage(request);
  }

  /** Frees the worker at once, so that the search which replaces this one finds it idle. */
  private take(id: number): Job | undefined {
    const job = this.jobs.get(id);
    this.jobs.delete(id);
    return job;
  }

  private cancel(id: number, reason: unknown): void {
    this.take(id)?.reject(reason);
    this.send({ type: 'abort', id });
  }

  private receive(reply: Reply): void {
    if (!this.worker) return;
    this.state = 'running';
    this.watch();
    if (reply.type === 'progress') {
      try {
        this.jobs.get(reply.id)?.onProgress?.(reply.progress);
      } catch (error) {
        this.cancel(reply.id, error);
      }
    } else if (reply.type === 'result') {
      this.take(reply.id)?.resolve(reply.result);
    } else if (reply.type === 'error') {
      const { code, message, details } = reply;
      this.take(reply.id)?.reject(code ? new PegError(code, message, details) : new Error(message));
    }
  }

  /** Counts ticks and not time, because a page that was busy or asleep has replies waiting. */
  private watch(): void {
    clearInterval(this.timer);
    let seconds = 0;
    this.timer = setInterval(() => {
      if (++seconds >= (this.load > 0 ? SILENT_SECONDS : IDLE_SECONDS)) this.end('ended');
    }, 1000);
  }

  private end(state: 'ended' | 'refused'): void {
    this.state = state;
    this.worker?.terminate();
    this.worker = undefined;
    clearInterval(this.timer);
    if (this.url) URL.revokeObjectURL(this.url);
    for (const id of this.jobs.keys()) this.take(id)?.reject(new WorkerLost());
  }
}

/**
 * Makes a value fit to send, when it is a proxy (as Vue and MobX make) or holds a function. What has
 * no JSON form becomes an empty object, which a search refuses or passes over as it would the original.
 */
function plainCopy(value: unknown): unknown {
  if (value !== Object(value)) return value;
  try {
    return JSON.parse(JSON.stringify(value));
  } catch {
    return {};
  }
}
