import { getBoard } from '@peg/core';
import { generateRatedPuzzle } from '@peg/core/worker';
import { beforeEach, expect, it, vi } from 'vitest';
import { keepReady, takePuzzle } from './supply.ts';

vi.mock('@peg/core/worker', () => ({ generateRatedPuzzle: vi.fn(async (options) => options) }));

beforeEach(() => {
  keepReady([]);
  generateRatedPuzzle.mockClear();
});

it('hands over the puzzle that was made ahead, and only once', async () => {
  keepReady([{ rating: 700 }]);
  keepReady([{ rating: 700 }]);
  await takePuzzle({ rating: 700 });
  expect(generateRatedPuzzle).toHaveBeenCalledTimes(1);
  await takePuzzle({ rating: 700 });
  expect(generateRatedPuzzle).toHaveBeenCalledTimes(2);
});

it('stops making a puzzle that is no longer wanted', () => {
  keepReady([{ rating: 700 }, { rating: 900 }]);
  keepReady([{ rating: 900 }]);
  expect(generateRatedPuzzle.mock.calls.map(([{ signal }]) => signal.aborted)).toEqual([
    true,
    false,
  ]);
});

it('keeps the lattice and the direction on a random shape', async () => {
  const board = getBoard('english-diagonal');
  expect(
    await takePuzzle({ rating: 700, board, isRandom: true, direction: 'reverse' }),
  ).toMatchObject({
    board: { id: expect.stringMatching(/^custom-/), lattice: 'diagonal' },
    direction: 'reverse',
  });
});
