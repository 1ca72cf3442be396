import { expect, test } from 'vitest';
import { createPosition, findSolvableStart } from '../index.js';

const unsolvable = createPosition('european', { empty: ['d4'] });

test('gives up at the time limit, and finds a start without one', async () => {
  expect(await findSolvableStart(unsolvable, { timeLimitMs: 0 })).toBeNull();
  const triangle = createPosition('triangle-4', { empty: ['a1'] });
  expect(await findSolvableStart(triangle)).toEqual({ kind: 'vacancy', hole: 'a2' });
});

test('offers any finish when only the goal is out of reach', async () => {
  const start = createPosition('triangle-5', { empty: ['a1'] });
  expect(await findSolvableStart(start, { goal: ['a2'] })).toEqual({ kind: 'anyFinish' });
});

test('refuses a bad time limit', async () => {
  await expect(findSolvableStart(unsolvable, { timeLimitMs: -1 })).rejects.toMatchObject({
    code: 'invalid-option',
  });
});
