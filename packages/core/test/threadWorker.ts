// The browser's Worker on a thread of Node's, so that tests run the real bundled program.
import { resolveObjectURL } from 'node:buffer';
import { Worker as Thread } from 'node:worker_threads';

const BROWSER_GLOBALS = `
  const { parentPort } = require('node:worker_threads');
  globalThis.postMessage = (reply) => parentPort.postMessage(reply);
  globalThis.addEventListener = (_, listener) => parentPort.on('message', (data) => listener({ data }));
`;

export class ThreadWorker {
  /** Every worker made so far, in order. */
  static all: ThreadWorker[] = [];
  /** Hears of each request before the thread does, and returns false to withhold it. */
  static onRequest?: (worker: ThreadWorker, request) => boolean | void;

  requests = [];
  terminated = false;
  onmessage;
  onerror;
  private thread: Promise<Thread>;

  constructor(url: string) {
    ThreadWorker.all.push(this);
    this.thread = resolveObjectURL(url)
      .text()
      .then((source) => new Thread(BROWSER_GLOBALS + source, { eval: true }))
      .then((thread) => thread.on('message', (data) => this.onmessage({ data })));
  }

  postMessage(request) {
    const copy = structuredClone(request);
    this.requests.push(copy);
    if (ThreadWorker.onRequest?.(this, copy) === false) return;
    void this.thread.then((thread) => thread.postMessage(copy));
  }

  terminate() {
    this.terminated = true;
    void this.thread.then((thread) => thread.terminate());
  }

  /** Reports an error, as a browser does for a script that is blocked or that throws. */
  fail() {
    this.onerror(new Event('error'));
  }
}
