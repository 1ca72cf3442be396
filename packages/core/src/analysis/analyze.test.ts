import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCases, readDiagonalCases } from '../../test/cases.js';
import { canWin } from '../../test/exhaustive.js';
import { randomProblems } from '../../test/randomProblems.js';
import {
  analyze,
  applyJump,
  createGame,
  legalJumps,
  type Goal,
  type Jump,
  type Position,
} from '../index.js';

async function expectVerdicts(
  position: Position,
  goal: Goal | undefined,
  wins: (jump: Jump) => boolean,
) {
  const { jumps } = await analyze(position, { goal, timeLimitMs: 100_000 });
  const expected = legalJumps(position).map((jump) => ({
    jump,
    verdict: wins(jump) ? 'winning' : 'losing',
  }));
  expect(jumps, `${position.pegs} to ${goal}`).toEqual(expected);
}

test.each([
  ['triangle', 1],
  ['english', 4],
  ['european', 8],
])('finds the winning jumps of the %s cases, one in %i', async (board, step) => {
  for (const { position, goal, winningJumps } of readCases(board).filter(
    (_, at) => at % step === 0,
  )) {
    await expectVerdicts(position, goal, ({ from, to }) => winningJumps.includes(`${from}-${to}`));
  }
});

test('finds the winning jumps of the winnable diagonal cases, one in three', async () => {
  const cases = readDiagonalCases().filter(({ winnable }, at) => winnable && at % 3 === 0);
  expect(cases.length).toBeGreaterThan(9);
  for (const { position, goal, winningJumps } of cases) {
    await expectVerdicts(position, goal, ({ from, to }) => winningJumps.includes(`${from}-${to}`));
  }
});

test.each([
  [3, 6, 10, 120],
  [9, 11, 8, 30],
])(
  'stays right all through a game on random boards of side %i to %i',
  async (leastSide, mostSide, mostPegs, numRuns) => {
    const agrees = fc.asyncProperty(
      randomProblems(leastSide, mostSide, mostPegs),
      async ({ position, goal }) => {
        for (
          let now = position, jumps;
          (jumps = legalJumps(now)).length > 0;
          now = applyJump(now, jumps[jumps.length >> 1])
        ) {
          await expectVerdicts(structuredClone(now), goal, (jump) =>
            canWin(applyJump(now, jump), goal),
          );
        }
      },
    );
    await fc.assert(agrees, { seed: 5, numRuns, endOnFailure: true });
  },
);

test('keeps apart what it learns about different goals, and about calls that overlap', async () => {
  const cases = readCases('english')
    .filter(({ winnable, position }) => winnable && position.pegs.length < 23)
    .slice(0, 30);
  await Promise.all(
    cases.map(({ position, goal, winningJumps }) =>
      expectVerdicts(position, goal, ({ from, to }) => winningJumps.includes(`${from}-${to}`)),
    ),
  );
  const { start } = createGame({ board: 'triangle-5', empty: ['b3'] });
  await expectVerdicts(start, undefined, () => true);
  await expectVerdicts(start, ['b3'], () => false);
});

test('judges the first jumps on a large triangle', async () => {
  await expectVerdicts(createGame({ board: 'triangle-20' }).start, undefined, () => true);
});
