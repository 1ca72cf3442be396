import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ThreadWorker } from '../../test/threadWorker.js';

let core, offThread, tasks, triangle, hard;

// The workers are shared by a whole page, so each test loads the modules afresh.
beforeEach(async () => {
  vi.resetModules();
  vi.stubGlobal('Worker', ThreadWorker);
  vi.stubGlobal('navigator', { hardwareConcurrency: 2 });
  core = await import('../index.js');
  offThread = await import('./index.js');
  ({ tasks } = await import('./tasks.js'));
  triangle = core.createGame().start;
  hard = core.createPosition('wiegleb', { empty: ['e1'] });
});

afterEach(() => {
  for (const worker of ThreadWorker.all.splice(0)) worker.terminate();
  ThreadWorker.onRequest = undefined;
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const runsOf = (worker) => worker.requests.filter(({ type }) => type === 'run').length;
const failureOf = (promise) => promise.then(expect.unreachable, (error) => error);

/** A count that cannot finish within any test. */
function endlessSearch(options = {}) {
  const controller = new AbortController();
  const result = offThread.countSolutions(hard, {
    timeLimitMs: Infinity,
    signal: controller.signal,
    ...options,
  });
  return { failure: failureOf(result), abort: (reason) => controller.abort(reason) };
}

test('offers every asynchronous function of @peg/core', () => {
  const names = Object.keys(core).filter((name) => core[name].constructor.name === 'AsyncFunction');
  expect(Object.keys(offThread).sort()).toEqual(names.sort());
});

describe.each([
  ['in a worker', ThreadWorker, 1],
  ['with no Worker', undefined, 0],
])('%s', (_, Worker, workerCount) => {
  beforeEach(() => void vi.stubGlobal('Worker', Worker));
  afterEach(() => expect(ThreadWorker.all).toHaveLength(workerCount));

  test('every search gives what it gives on the calling thread', async () => {
    const game = core.play(core.createGame(), { from: 'a3', to: 'a1' });
    const calls = {
      solve: [triangle, { goal: ['a1'] }],
      analyze: [triangle],
      bestFinish: [triangle],
      reviewGame: [game],
      countSolutions: [triangle],
      shortestSolution: [triangle],
      findSolvableStart: [core.createPosition('triangle-4', { empty: ['a1'] })],
      generatePuzzle: [{ board: 'english', difficulty: 'easy', seed: 7 }],
      generateRatedPuzzle: [{ rating: 700, direction: 'reverse', seed: 7 }],
      ratePuzzle: [core.createPatternGame('cross'), { seed: 7 }],
    };
    expect(Object.keys(calls).sort()).toEqual(Object.keys(offThread).sort());
    for (const [name, args] of Object.entries(calls)) {
      expect(await offThread[name](...args), name).toStrictEqual(await core[name](...args));
    }
  });

  test('a search or a puzzle keeps its direction', async () => {
    const options = {
      board: 'english-diagonal',
      difficulty: 'easy',
      seed: 7,
      direction: 'reverse',
    };
    const game = await offThread.generatePuzzle(options);
    expect(game).toStrictEqual(await core.generatePuzzle(options));
    const { jumps } = await offThread.solve(game.start, { direction: 'reverse' });
    expect(core.statusOf(jumps.reduce((now, jump) => core.play(now, jump), game))).toBe('won');
  });

  test("a puzzle is on the caller's own board", async () => {
    const board = core.defineBoard({ lattice: 'square', holes: ['a1', 'b1', 'c1', 'd1'] });
    expect((await offThread.generatePuzzle({ board, seed: 1 })).start.board).toBe(board);
    expect((await offThread.generatePuzzle({ seed: 1 })).start.board).toBe(triangle.board);
  });

  test('bad input gets the same PegError, with its details', async () => {
    for (const [name, ...args] of [
      ['solve', triangle, { goal: ['z9'] }],
      ['solve', triangle, { goals: ['a1'] }],
      ['solve', triangle, { signal: new AbortController() }],
      ['solve', triangle, { onProgress: 5 }],
      ['solve', triangle, 'a1'],
      ['analyze', undefined],
      ['reviewGame', { ...core.createGame(), jumps: [{ from: 'a1', over: 'a2', to: 'a3' }] }],
      ['generatePuzzle'],
      ['generatePuzzle', 7],
      ['generatePuzzle', { seed: 1, dificulty: 'hard' }],
    ]) {
      const { code, message, details } = await failureOf(core[name](...args));
      const error = await failureOf(offThread[name](...args));
      expect(error).toBeInstanceOf(core.PegError);
      expect(error).toMatchObject({ code, message, details });
    }
  });

  test("takes proxies, and passes over a caller's own keys", async () => {
    const own = { onDone() {}, list: [] };
    own.list.push(own);
    const options = { ...own, goal: new Proxy(['a1'], {}), timeLimitMs: Infinity };
    expect(await offThread.solve(new Proxy(triangle, {}), options)).toEqual(
      await core.solve(triangle, { goal: ['a1'] }),
    );
  });

  test("reports progress, and an abort rejects with the signal's reason", async () => {
    const search = endlessSearch({
      onProgress: ({ positions }) => positions > 0 && search.abort('enough'),
    });
    expect(await search.failure).toBe('enough');
    const signal = AbortSignal.abort('too late');
    await expect(offThread.solve(triangle, { signal })).rejects.toBe('too late');
  });

  test('an error in onProgress ends the search', async () => {
    const error = new Error('From the host');
    const onProgress = () => {
      throw error;
    };
    expect(await endlessSearch({ onProgress }).failure).toBe(error);
    for (const worker of ThreadWorker.all) expect(worker.requests.at(-1).type).toBe('abort');
  });
});

describe('the choice of worker', () => {
  test.each([
    [undefined, [5]],
    [2, [5]],
    [3, [3, 2]],
    [16, [2, 2, 1]],
  ])('with %s cores, five searches at once are shared out as %j', async (cores, runs) => {
    vi.stubGlobal('navigator', { hardwareConcurrency: cores });
    await Promise.all(Array.from({ length: 5 }, () => offThread.solve(triangle)));
    expect(ThreadWorker.all.map(runsOf)).toEqual(runs);
  });

  test('a lone search keeps to the first worker, even straight after an abort', async () => {
    vi.stubGlobal('navigator', { hardwareConcurrency: 8 });
    await Promise.all([offThread.solve(triangle), offThread.solve(triangle)]);
    const search = endlessSearch();
    await vi.waitUntil(() => runsOf(ThreadWorker.all[0]) === 2);
    search.abort();
    await offThread.solve(triangle);
    await offThread.solve(triangle);
    expect(ThreadWorker.all.map(runsOf)).toEqual([4, 1]);
  });

  test('an idle worker ends after two minutes, and the next search starts another', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    await offThread.solve(triangle);
    vi.advanceTimersByTime(119_000);
    expect(ThreadWorker.all[0].terminated).toBe(false);
    vi.advanceTimersByTime(1000);
    expect(ThreadWorker.all[0].terminated).toBe(true);
    expect(await offThread.solve(triangle)).toMatchObject({ status: 'solved' });
    expect(ThreadWorker.all).toHaveLength(2);
  });
});

describe('when workers fail', () => {
  /** Makes the first `count` workers die of their request, without a word. */
  function killWorkers(count) {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    ThreadWorker.onRequest = (worker) => {
      if (ThreadWorker.all.indexOf(worker) >= count) return true;
      queueMicrotask(() => vi.advanceTimersByTime(3000));
      return false;
    };
  }

  test('a search whose worker dies runs again in another', async () => {
    const here = vi.spyOn(tasks, 'solve');
    killWorkers(1);
    expect(await offThread.solve(triangle)).toMatchObject({ status: 'solved' });
    expect(ThreadWorker.all.map(({ terminated }) => terminated)).toEqual([true, false]);
    expect(here).not.toHaveBeenCalled();
  });

  test.each([
    [undefined, 32],
    [4000, 32],
    [8, 8],
  ])('after two deaths it runs here, and a limit of %s MB becomes %s', async (asked, given) => {
    const here = vi.spyOn(tasks, 'solve');
    killWorkers(2);
    const result = await offThread.solve(triangle, { memoryLimitMb: asked });
    expect(result).toMatchObject({ status: 'solved' });
    expect(here).toHaveBeenCalledExactlyOnceWith(triangle, { memoryLimitMb: given });

    await offThread.solve(triangle);
    expect(ThreadWorker.all.map(runsOf)).toEqual([1, 1, 1]);
  });

  test('a worker that the page refuses is tried once, and searches keep their limits', async () => {
    const here = vi.spyOn(tasks, 'solve');
    ThreadWorker.onRequest = (worker) => queueMicrotask(() => worker.fail());
    await offThread.solve(triangle);
    await offThread.solve(triangle, { memoryLimitMb: 500 });
    expect(here.mock.calls.map(([, options]) => options)).toEqual([{}, { memoryLimitMb: 500 }]);
    expect(ThreadWorker.all).toHaveLength(1);
  });

  test('a Worker that throws as it is made counts as refused', async () => {
    const Worker = vi.fn(function () {
      throw new DOMException('Blocked', 'SecurityError');
    });
    vi.stubGlobal('Worker', Worker);
    expect(await offThread.solve(triangle)).toMatchObject({ status: 'solved' });
    expect(await offThread.solve(triangle)).toMatchObject({ status: 'solved' });
    expect(Worker).toHaveBeenCalledOnce();
  });
});
