import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  classicProblems,
  FINISHES,
  readCases,
  readDiagonalCases,
  readWiderCases,
} from '../../test/cases.js';
import { canWin, gridBoard, meets, replay } from '../../test/exhaustive.js';
import { randomProblems } from '../../test/randomProblems.js';
import {
  applyJump,
  createGame,
  createPosition,
  getBoard,
  legalJumps,
  namedBoardIds,
  possibleFinishes,
  solve,
  type Goal,
  type Position,
} from '../index.js';

const GENEROUS = { timeLimitMs: 100_000 };

async function expectVerdict(position: Position, goal: Goal | undefined, winnable: boolean) {
  const result = await solve(position, { ...GENEROUS, goal });
  expect(result.status, `${position.pegs} to ${goal}`).toBe(winnable ? 'solved' : 'unsolvable');
  if (result.status === 'solved') expect(meets(replay(position, result.jumps), goal)).toBe(true);
  return result;
}

const startOf = (board: string) => createGame({ board }).start;

describe('known answers', () => {
  test.each([
    ['english', 639],
    ['european', 280],
    ['triangle', 365],
  ])('decides every %s case', async (board, count) => {
    const cases = readCases(board);
    expect(cases).toHaveLength(count);
    for (const { position, goal, winnable } of cases) await expectVerdict(position, goal, winnable);
  });

  test('decides every case on the other boards', async () => {
    expect(readWiderCases()).toHaveLength(388);
    for (const { position, goal, winnable } of readWiderCases())
      await expectVerdict(position, goal, winnable);
  });

  test('decides every case with diagonal jumps', async () => {
    expect(readDiagonalCases()).toHaveLength(130);
    for (const { position, goal, winnable } of readDiagonalCases())
      await expectVerdict(position, goal, winnable);
  });

  test('solves the 21 English and 10 European problems', async () => {
    expect(classicProblems()).toHaveLength(31);
    for (const { position, goal } of classicProblems()) await expectVerdict(position, goal, true);
  });

  test.each([...namedBoardIds, 'triangle-4', 'triangle-5'])(
    'solves the usual start of %s',
    (board) => expectVerdict(startOf(board), undefined, true),
  );

  test.each(['european', 'diamond-41', 'hexagon-37'])(
    'refuses the centre of %s by its class',
    async (id) => {
      const { holes } = getBoard(id);
      const position = createPosition(id, { empty: [holes[holes.length >> 1].id] });
      expect(await solve(position)).toEqual({ status: 'unsolvable', reason: 'class' });
      expect(possibleFinishes(position)).toEqual([]);
    },
  );

  test('names a pagoda or a search as its proof', async () => {
    const corners = createPosition('english', { pegs: ['c1', 'd1', 'e1', 'c2', 'd2'] });
    expect(await solve(corners, { goal: ['e5'] })).toEqual({
      status: 'unsolvable',
      reason: 'pagoda',
    });
    const triangle = createPosition('triangle-5', { empty: ['b3'] });
    expect(await solve(triangle, { goal: ['b3'] })).toEqual({
      status: 'unsolvable',
      reason: 'search',
    });
  });
});

describe('agrees with exhaustive search', () => {
  test.each([
    ['one word', 1, 5, 12, 500],
    ['two words', 6, 8, 10, 200],
    ['many words', 9, 18, 9, 120],
  ])('on random boards of %s', async (_, leastSide, mostSide, mostPegs, numRuns) => {
    const seen = new Set<string>();
    const agrees = fc.asyncProperty(
      randomProblems(leastSide, mostSide, mostPegs),
      async ({ position, goal }) => {
        const result = await expectVerdict(position, goal, canWin(position, goal));
        seen.add(result.status === 'unsolvable' ? result.reason : result.status);
      },
    );
    await fc.assert(agrees, { seed: 3, numRuns, endOnFailure: true });
    expect([...seen].sort()).toEqual(['class', 'pagoda', 'search', 'solved']);
  });

  test('on symmetric starts, whose images share a key', async () => {
    for (const board of [getBoard('triangle-5'), gridBoard('square', 4, 3)]) {
      for (const { id } of board.holes) {
        const position = createPosition(board, { empty: [id] });
        for (const goal of [undefined, [id]])
          await expectVerdict(position, goal, canWin(position, goal));
      }
    }
  });
});

describe('any position', () => {
  test('needs no jump when the goal is met, and has no way back to more pegs', async () => {
    const lone = createPosition('english', { pegs: ['d4'] });
    expect(await solve(lone)).toEqual({ status: 'solved', jumps: [] });
    await expectVerdict(lone, ['d2', 'd3'], false);
    await expectVerdict(createPosition('english', { pegs: [] }), undefined, false);
    await expectVerdict(createPosition('triangle-7', { empty: [] }), undefined, false);
  });

  test('plays a full board down to a pattern', async () => {
    let pattern = startOf('wiegleb');
    while (pattern.pegs.length > 22) pattern = applyJump(pattern, legalJumps(pattern).at(-1)!);
    await expectVerdict(startOf('wiegleb'), pattern.pegs, true);
  });

  test.each([9, 12])('solves a square of side %i', async (side) => {
    const board = gridBoard('square', side, side);
    await expectVerdict(createPosition(board, { empty: ['c3'] }), undefined, true);
  });

  test('uses the last bit of both words', async () => {
    const position = createPosition(gridBoard('square', 8, 8), { pegs: ['h4', 'h5', 'h7'] });
    await expectVerdict(position, ['h8'], true);
  });

  test('cannot empty one of two islands', async () => {
    const board = gridBoard('square', 25, 12, (column) => column !== 12);
    const position = createPosition(board, { empty: ['c3'] });
    expect(await solve(position)).toEqual({ status: 'unsolvable', reason: 'class' });
  });

  test('decides a few pegs on the largest board', async () => {
    await expectVerdict(
      createPosition('triangle-200', { pegs: ['a200', 'b200', 'd200'] }),
      ['e200'],
      true,
    );
    await expectVerdict(
      createPosition('triangle-200', { pegs: ['a200', 'b200', 'g200'] }),
      undefined,
      false,
    );
  });

  test('gives the same line each time, whatever came between', async () => {
    const first = await solve(startOf('european'));
    await solve(createPosition('european', { empty: ['d2'] }));
    expect(await solve(structuredClone(startOf('european')))).toEqual(first);
  });

  test('tells apart two shapes that claim the same id', async () => {
    const [row, gap] = [
      gridBoard('square', 3, 1),
      gridBoard('square', 4, 1, (column) => column !== 2),
    ];
    await expectVerdict({ board: { ...row, id: 'mine' }, pegs: ['a1', 'b1'] }, undefined, true);
    await expectVerdict({ board: { ...gap, id: 'mine' }, pegs: ['a1', 'b1'] }, undefined, false);
  });
});

describe('large triangles', () => {
  test('come with their purges, and resume from the middle of that line', async () => {
    const start = startOf('triangle-120');
    const result = await expectVerdict(start, undefined, true);
    if (result.status !== 'solved') throw new Error('unreachable');
    expect(result.purges?.length).toBeGreaterThan(100);
    const midway = structuredClone(replay(start, result.jumps.slice(0, 999)));
    expect(await solve(midway, GENEROUS)).toEqual({
      status: 'solved',
      jumps: result.jumps.slice(999),
    });
  });

  test('are searched after the player has made jumps of their own', async () => {
    let position = startOf('triangle-24');
    for (let count = 0; count < 6; count++)
      position = applyJump(position, legalJumps(position).at(-1)!);
    await expectVerdict(position, undefined, true);
  });
});

describe('possibleFinishes', () => {
  test('lists the class of the English centre', () => {
    expect(possibleFinishes(startOf('english'))).toEqual(['d1', 'a4', 'd4', 'g4', 'd7']);
  });

  test('allows every finish that is known to be reachable', () => {
    for (const [vacancy, finishes] of Object.entries(FINISHES.european)) {
      const position = createPosition('european', { empty: [vacancy] });
      expect(possibleFinishes(position)).toEqual(expect.arrayContaining(finishes.split(' ')));
    }
  });

  test('follows the three-colouring on the largest triangle', () => {
    const { holes } = getBoard('triangle-200');
    const sameColour = holes
      .filter(({ column, row }) => (column + row) % 3 === 0)
      .map(({ id }) => id);
    expect(possibleFinishes(startOf('triangle-200'))).toEqual(sameColour);
  });
});
