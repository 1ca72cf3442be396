import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { everySolution, smallProblems } from '../../../test/everySolution.js';
import { countSolutions, createPosition, defineBoard, getBoard, holeName } from '../../index.js';
import type { Goal, Position, SearchProgress } from '../../index.js';

async function count(position: Position, goal?: Goal) {
  const result = await countSolutions(position, { goal, timeLimitMs: 110_000 });
  return result.status === 'counted' ? result.solutions : result.status;
}

const start = (board: string, ...empty: string[]) => createPosition(board, { empty });
const factorial = (n: number): bigint => (n === 0 ? 1n : BigInt(n) * factorial(n - 1));

describe('countSolutions', () => {
  it.each([
    ['triangle-5', 'a1', 29_760n, 6_816n],
    ['triangle-5', 'a2', 14_880n, 720n],
    ['triangle-5', 'a3', 85_258n, 51_452n],
    ['triangle-5', 'b3', 1_550n, 0n],
    ['triangle-6', 'a1', 43_419_942_138n, 1_918_789_380n],
  ])('counts %s from %s', async (board, vacancy, anywhere, inTheVacancy) => {
    expect(await count(start(board, vacancy))).toBe(anywhere);
    expect(await count(start(board, vacancy), [vacancy])).toBe(inTheVacancy);
  });

  // The last jump goes to the centre or to the edge, and the four edges share those equally.
  it.each([
    [['d4'], 40_861_647_040_079_968n],
    [['d1'], 40_861_647_040_079_968n / 4n],
    [undefined, 40_861_647_040_079_968n * 2n],
  ])('counts the English central game to %s within the default memory', async (goal, solutions) => {
    expect(await count(start('english', 'd4'), goal)).toBe(solutions);
  });

  it.each([
    ['d2 c3 d3 e3 d4 d5', 2n],
    ['d2 d3 b4 c4 d4 e4 f4 d5 d6', 16n],
    ['c1 d1 e1 c2 d2 e2 c3 d3 e3 c4 e4', 4n],
    ['d2 c3 d3 e3 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 g5', 5_071_224n],
    ['d1 c2 d2 e2 b3 c3 d3 e3 f3 d4 d5 c6 d6 e6 c7 d7 e7', 1_942_100n],
  ])('counts the pattern %s', async (pegs, solutions) => {
    const position = createPosition('english', { pegs: pegs.split(' ') });
    expect(await count(position, ['d4'])).toBe(solutions);
  });

  it('agrees with brute force on seeded small boards', async () => {
    await fc.assert(
      fc.asyncProperty(smallProblems, async (problem) => {
        expect(await count(problem.position, problem.goal)).toBe(everySolution(problem).solutions);
      }),
      { seed: 5, numRuns: 250 },
    );
  });

  it('agrees with brute force where the goal is the start with pegs and holes swapped', async () => {
    const holes = [...Array(16).keys()].map((cell) => holeName(cell % 4, cell >> 2));
    const board = defineBoard({ lattice: 'square', holes: holes.slice(0, 12) });
    let solvable = 0;
    for (const first of holes.slice(0, 6)) {
      for (const second of holes.slice(6, 12)) {
        const goal = [first, second];
        const position = createPosition(board, { empty: goal });
        const { solutions } = everySolution({ position, goal });
        expect(await count(position, goal)).toBe(solutions);
        if (solutions > 0n) solvable++;
      }
    }
    expect(solvable).toBeGreaterThan(0);
  });

  it('stays exact when a single position is reached in more than 2^53 ways', async () => {
    // In each of three separate rows one peg must take all the others, in one way.
    const jumps = 15;
    const rows = [0, 2, 4].map((row) =>
      [...Array(2 * jumps + 1).keys()].map((x) => holeName(x, row)),
    );
    const board = defineBoard({ lattice: 'square', holes: rows.flat() });
    const pegs = rows.flatMap((row) => row.filter((_, x) => x === 0 || x % 2 === 1));
    const goal = rows.map((row) => row[2 * jumps]);
    const interleavings = factorial(3 * jumps) / factorial(jumps) ** 3n;
    expect(await count(createPosition(board, { pegs }), goal)).toBe(interleavings);
  });

  it('counts a few pegs on the largest board', async () => {
    const pegs = ['c199', 'd199', 'c200', 'd200', 'e200', 'c198', 'e199'];
    const near = ['c19', 'd19', 'c20', 'd20', 'e20', 'c18', 'e19'];
    const { solutions } = everySolution({
      position: createPosition('triangle-20', { pegs: near }),
    });
    expect(solutions).toBeGreaterThan(0n);
    expect(await count(createPosition('triangle-200', { pegs }))).toBe(solutions);
  });

  it('counts the empty sequence when the goal is met, and nothing when it cannot be', async () => {
    const lone = createPosition('english', { pegs: ['d4'] });
    expect(await count(lone)).toBe(1n);
    expect(await count(lone, ['d4'])).toBe(1n);
    expect(await count(lone, ['d1'])).toBe(0n);
    expect(await count(lone, ['d2', 'd3'])).toBe(0n);
    expect(await count(createPosition('english', { pegs: [] }))).toBe(0n);
    expect(await count(start('european', 'd4'))).toBe(0n);
    expect(await count(start('triangle-6'))).toBe(0n);
  });

  it('takes a position that went through JSON', async () => {
    expect(await count(JSON.parse(JSON.stringify(start('triangle-5', 'a1'))))).toBe(29_760n);
  });

  it.each(['european', 'triangle-12'])('gives unknown at either limit on %s', async (board) => {
    const position = start(board, getBoard(board).holes[0].id);
    expect(await countSolutions(position, { timeLimitMs: 20 })).toEqual({
      status: 'unknown',
      limit: 'time',
    });
    const cramped = { memoryLimitMb: 1, timeLimitMs: Infinity };
    expect(await countSolutions(position, cramped)).toEqual({ status: 'unknown', limit: 'memory' });
  });

  it('reports progress, and rejects with the reason of an abort', async () => {
    const controller = new AbortController();
    const onProgress = ({ positions }: SearchProgress) =>
      positions > 0 && controller.abort('enough');
    const counting = countSolutions(start('european', 'c1'), {
      onProgress,
      signal: controller.signal,
    });
    await expect(counting).rejects.toBe('enough');
  });

  it('rejects a goal off the board', async () => {
    await expect(count(start('english', 'd4'), ['a1'])).rejects.toMatchObject({
      code: 'unknown-hole',
    });
  });
});
