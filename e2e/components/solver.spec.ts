import type { Page, Worker as WorkerHandle } from '@playwright/test';
import { button, clickJumps, expect, open, part, pegs, test } from './helpers.ts';

const SOLVER_FILES = /\/(searches|worker|tasks|_*peg-worker-source)-/;

const message = (page: Page) => part(page, 'message');

/** Begins a search that takes very long, and lifts its time limit, which a busy machine could reach. */
async function beginLongSearch(page: Page, action: 'Solve' | 'Hint'): Promise<WorkerHandle> {
  await page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      send.call(this, { ...request, options: { ...request.options, timeLimitMs: Infinity } });
    };
  });
  await open(page, 'game', { setup: { board: 'wiegleb', empty: ['e1'], goal: ['e1'] } });
  const started = page.waitForEvent('worker');
  await button(page, action).click();
  await expect(message(page)).toContainText(/Looking for a solution…[1-9][\d,]* positions tried/);
  return started;
}

test('the solver loads on first use, and runs in one worker', async ({ page }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await open(page, 'game');
  await clickJumps(page, 'a3-a1');
  expect(requests.filter((url) => SOLVER_FILES.test(url))).toEqual([]);
  expect(page.workers()).toHaveLength(0);

  await button(page, 'Hint').click();
  await expect(message(page)).toContainText('Try the peg in');
  await page.evaluate(() => store.getState().setSpeed(64));
  await button(page, 'Solve').click();
  await expect(message(page)).toContainText('A perfect game');
  expect(page.workers()).toHaveLength(1);
  expect(requests.filter((url) => /worker-source/.test(url))).toHaveLength(1);
  expect(requests.filter((url) => /\/tasks-/.test(url))).toEqual([]);
});

test("with no Worker, the solver runs on the page's thread", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'Worker'));
  await open(page, 'game');
  await button(page, 'Hint').click();
  await expect(message(page)).toContainText('Try the peg in');
});

/** Waits until the worker has stopped searching, which it shows by falling silent. */
async function expectIdle(worker: WorkerHandle) {
  const messagesInASecond = () =>
    worker.evaluate(async () => {
      const send = postMessage;
      let count = 0;
      globalThis.postMessage = (reply) => (count++, send(reply));
      await new Promise((resume) => setTimeout(resume, 1000));
      globalThis.postMessage = send;
      return count;
    });
  await expect.poll(messagesInASecond).toBe(0);
}

test('a long search shows its progress, and Cancel stops it', async ({ page }) => {
  const worker = await beginLongSearch(page, 'Solve');
  await expect(message(page)).not.toHaveText((await message(page).textContent())!);
  await button(page, 'Cancel').click();
  await expect(message(page)).toBeEmpty();
  await expectIdle(worker);
});

test('a jump discards the search in flight', async ({ page }) => {
  const worker = await beginLongSearch(page, 'Hint');
  await clickJumps(page, 'e3-e1');
  await expectIdle(worker);
  await expect(message(page)).toBeEmpty();
});

/** Holds back what the page sends to its first worker, which a test can then treat as it likes. */
const holdFirstWorker = (page: Page) =>
  page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    const held: unknown[] = [];
    Worker.prototype.postMessage = function (request: unknown) {
      window.first ??= { worker: this, release: () => send.call(this, held[0]) };
      if (this === window.first.worker) held.push(request);
      else send.call(this, request);
    };
  });

declare global {
  interface Window {
    first: { worker: Worker; release: () => void };
  }
}

test('an answer that comes late is never shown for another position', async ({ page }) => {
  await holdFirstWorker(page);
  await open(page, 'game');
  await button(page, 'Hint').click();
  await page.waitForFunction(() => window.first);
  const answer = await page.evaluate(async () => {
    store.getState().play({ from: 'a3', to: 'a1' });
    window.first.release();
    return new Promise((resolve) =>
      window.first.worker.addEventListener('message', ({ data }) => {
        if (data.type === 'result') resolve(data.result.status);
      }),
    );
  });
  expect(answer).toBe('solved');
  await expect(message(page)).toBeEmpty();
});

const DEATHS = {
  killed: (page: Page) => page.evaluate(() => window.first.worker.terminate()),
  crashed: (_page: Page, worker: WorkerHandle) =>
    worker.evaluate(() => void setTimeout(() => reportError(new Error('Crashed on purpose')))),
};
for (const [name, die] of Object.entries(DEATHS)) {
  test(`a ${name} worker is replaced, and the game is untouched`, async ({ page, problems }) => {
    await holdFirstWorker(page);
    await open(page, 'game');
    await clickJumps(page, 'a3-a1');
    const before = await pegs(page);
    const started = page.waitForEvent('worker');
    await button(page, 'Hint').click();
    const worker = await started;
    const replaced = page.waitForEvent('worker');
    await die(page, worker);
    await replaced;
    await expect(message(page)).toContainText('Try the peg in');
    expect(await pegs(page)).toEqual(before);
    for (const problem of problems.splice(0)) expect(problem).toContain('Crashed on purpose');
  });
}

test('a start with no solution says so, and offers one that has', async ({ page }) => {
  await open(page, 'game', { setup: { board: 'european', empty: ['d4'] } });
  await button(page, 'Solve').click();
  await expect(message(page)).toContainText('This start has no solution.');
  await message(page).getByRole('button').click();
  await page.evaluate(() => store.getState().setSpeed(256));
  await button(page, 'Solve').click();
  await expect(message(page)).toContainText('A perfect game');
});
