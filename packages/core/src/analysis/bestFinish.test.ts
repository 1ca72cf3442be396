import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCases, readDiagonalCases } from '../../test/cases.js';
import { fewestPegs, gridBoard, replay } from '../../test/exhaustive.js';
import { randomProblems } from '../../test/randomProblems.js';
import { bestFinish, createGame, createPosition, type Goal, type Position } from '../index.js';

async function expectBest(position: Position, pegsLeft: number, goal?: Goal) {
  const best = await bestFinish(position, { goal, timeLimitMs: 100_000 });
  expect(best, `${position.pegs}`).toMatchObject({ pegsLeft, proven: true });
  const { pegs } = replay(position, best.jumps);
  expect(pegs).toHaveLength(pegsLeft);
  return pegs;
}

test.each(['triangle', 'english', 'european'])('matches the %s cases', async (board) => {
  for (const { position, fewestPegs } of readCases(board)) {
    if (fewestPegs !== undefined) await expectBest(position, fewestPegs);
  }
});

test('matches the diagonal cases', async () => {
  for (const { position, fewestPegs } of readDiagonalCases()) {
    if (fewestPegs !== undefined) await expectBest(position, fewestPegs);
  }
});

test.each([
  [1, 7, 11, 250],
  [9, 14, 9, 40],
])(
  'agrees with exhaustive search on random boards of side %i to %i',
  async (leastSide, mostSide, mostPegs, numRuns) => {
    const agrees = fc.asyncProperty(
      randomProblems(leastSide, mostSide, mostPegs),
      async ({ position, goal }) => {
        await expectBest(position, fewestPegs(position), goal);
      },
    );
    await fc.assert(agrees, { seed: 7, numRuns, endOnFailure: true });
  },
);

test('leaves two from the European centre', () =>
  expectBest(createPosition('european', { empty: ['d4'] }), 2));

test('leaves a peg on each island', async () => {
  const board = gridBoard('square', 13, 4, (column) => column !== 6);
  await expectBest(createPosition(board, { empty: ['a1', 'h1'] }), 2);
});

test('ends on the goal when that is a best finish, and otherwise ignores it', async () => {
  const { start } = createGame({ board: 'english' });
  expect(await expectBest(start, 1, ['a4'])).toEqual(['a4']);
  await expectBest(start, 1, ['c3']);
  await expectBest(start, 1, ['d2', 'd3']);
});

test('returns a true line, unproven, when memory runs out', async () => {
  const position = createPosition(gridBoard('square', 20, 20), { empty: ['c3'] });
  const { pegsLeft, jumps, proven } = await bestFinish(position, {
    memoryLimitMb: 0.1,
    timeLimitMs: 100_000,
  });
  expect(proven).toBe(false);
  expect(pegsLeft).toBeLessThan(50);
  expect(replay(position, jumps).pegs).toHaveLength(pegsLeft);
});

test('claims nothing when it has no time', async () => {
  const best = await bestFinish(createGame({ board: 'english' }).start, { timeLimitMs: 0 });
  expect(best).toEqual({ pegsLeft: 32, jumps: [], proven: false, limit: 'time' });
});
