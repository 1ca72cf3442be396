import { describe, expect, test } from 'vitest';
import { gridBoard } from '../../test/exhaustive.js';
import {
  analyze,
  bestFinish,
  createGame,
  createPosition,
  reviewGame,
  solve,
  type Position,
  type SearchOptions,
  type SearchProgress,
} from '../index.js';

// Neither class nor pagoda settles this, and its search is far beyond any limit used here.
const HARD = createPosition('wiegleb', { empty: ['e1'] });
const GOAL = ['e1'];

const SEARCHES = {
  solve,
  analyze,
  bestFinish,
  reviewGame: (start: Position, options: SearchOptions) =>
    reviewGame({ start, goal: options.goal, jumps: [], cursor: 0 }, options),
};

describe.each(Object.entries(SEARCHES))('%s', (_, search) => {
  test('rejects with the reason of an abort that came first', async () => {
    const signal = AbortSignal.abort('too late');
    await expect(search(createGame().start, { signal })).rejects.toBe('too late');
  });

  test('lets timers run, and stops when one aborts it', async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort('enough'), 30);
    const options = { goal: GOAL, signal: controller.signal, timeLimitMs: Infinity };
    await expect(search(HARD, options)).rejects.toBe('enough');
  });

  test('reports progress that only grows', async () => {
    const controller = new AbortController();
    const reports: SearchProgress[] = [];
    const onProgress = (progress: SearchProgress) => {
      if (reports.push(progress) >= 3 && progress.positions > reports[0].positions)
        controller.abort('seen');
    };
    const options = { goal: GOAL, signal: controller.signal, timeLimitMs: Infinity, onProgress };
    await expect(search(HARD, options)).rejects.toBe('seen');
    for (const key of ['positions', 'elapsedMs'] as const) {
      const values = reports.map((report) => report[key]);
      expect(values).toEqual(values.toSorted((a, b) => a - b));
    }
  });

  test.each([
    ['d4', 'invalid-option'],
    [['d4'], 'invalid-option'],
    [{ goals: ['a1'] }, 'invalid-option'],
    [{ timeLimit: 1 }, 'invalid-option'],
    [{ signal: new AbortController() }, 'invalid-option'],
    [{ onProgress: 5 }, 'invalid-option'],
    [{ timeLimitMs: -1 }, 'invalid-option'],
    [{ memoryLimitMb: NaN }, 'invalid-option'],
    [{ goal: [] }, 'invalid-goal'],
    [{ goal: ['z9'] }, 'unknown-hole'],
  ])('rejects %j', async (options, code) => {
    await expect(search(createGame().start, options)).rejects.toMatchObject({
      name: 'PegError',
      code,
    });
  });
});

describe.each([
  ['time', { timeLimitMs: 20 }],
  ['memory', { memoryLimitMb: 0.1, timeLimitMs: Infinity }],
])('out of %s', (limit, limits) => {
  const options = { ...limits, goal: GOAL };

  test('solve says unknown, on a small board and a large one', async () => {
    expect(await solve(HARD, options)).toEqual({ status: 'unknown', limit });
    const large = createPosition(gridBoard('square', 60, 60), { empty: ['e1'] });
    expect(await solve(large, options)).toEqual({ status: 'unknown', limit });
  });

  test('analyze calls no jump losing', async () => {
    const { jumps, ...rest } = await analyze(HARD, options);
    expect(rest).toEqual({ limit });
    expect(jumps.map(({ verdict }) => verdict)).toEqual(['unknown']);
  });

  test('reviewGame blames no jump', async () => {
    const review = await SEARCHES.reviewGame(HARD, options);
    expect(review).toMatchObject({ status: 'unknown', losingJump: null, betterJumps: [], limit });
  });
});

test('searches that overlap do not disturb each other', async () => {
  const positions = ['c1', 'd2', 'd3'].map((hole) => createPosition('european', { empty: [hole] }));
  const together = await Promise.all(positions.map((position) => solve(position)));
  for (const [index, position] of positions.entries())
    expect(await solve(position)).toEqual(together[index]);
});
