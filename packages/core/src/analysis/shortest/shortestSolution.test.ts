import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { everySolution, smallProblems, type SmallProblem } from '../../../test/everySolution.js';
import { gridBoard, meets, replay } from '../../../test/exhaustive.js';
import { randomProblems } from '../../../test/randomProblems.js';
import {
  applyJump,
  countMoves,
  createPosition,
  possibleFinishes,
  shortestSolution,
} from '../../index.js';
import type { Position, SearchOptions } from '../../index.js';
import { MovePagodas } from '../../proofs/movePagodas.js';
import { targetsFor } from '../../proofs/targets.js';
import { jumpAt } from '../../search/graph.js';
import { budgetFor } from '../../search/limits.js';
import { readQuestion } from '../../search/question.js';
import { runAtOnce } from '../../search/runSearch.js';
import { shortenFromBothEnds } from './fromBothEnds.js';

/** Replays any solution before it hands back the result. */
async function shortest(position: Position, options: SearchOptions = {}) {
  const result = await shortestSolution(position, { timeLimitMs: 110_000, ...options });
  if (result.status === 'solved') {
    const { pegs } = result.jumps.reduce(applyJump, position);
    if (options.goal) expect(pegs.toSorted()).toEqual(options.goal.toSorted());
    else expect(pegs).toHaveLength(1);
    expect(countMoves(result.jumps)).toBe(result.moves);
  }
  return result;
}

/** The search from both ends alone, to beat a number of moves. Replays each line that it finds. */
function fromBothEnds({ position, goal }: SmallProblem, memoryBytes: number, toBeat?: number) {
  const { graph, pegs, goal: holes } = readQuestion(position, { goal });
  const targets = runAtOnce(targetsFor(graph, pegs, holes));
  const depth = position.pegs.length - targets[0].length;
  let moves = toBeat ?? depth + 1;
  const report = (line: number[]) => {
    const jumps = line.map((jump) => jumpAt(graph, jump));
    expect(meets(replay(position, jumps), goal)).toBe(true);
    return (moves = countMoves(jumps));
  };
  const budget = { ...budgetFor(0), memoryBytes };
  const task = { graph, pegs, targets, depth };
  const isProven = runAtOnce(shortenFromBothEnds(task, moves, budget, report));
  return { moves, isProven };
}

const start = (board: string, vacancy: string) => createPosition(board, { empty: [vacancy] });

const proven = (moves: number) =>
  moves === Infinity ? { status: 'unsolvable' } : { status: 'solved', moves, proven: true };

describe('shortestSolution', () => {
  it.each([
    ['triangle-4', 'a2', 'b2', 5],
    ['triangle-5', 'c5', 'c5', 9],
    ['triangle-6', 'c5', 'c5', 9],
    ['triangle-7', 'a3', 'a5', 12],
    ['english', 'd4', 'd4', 18],
    ['english', 'c2', 'c5', 15],
    ['european', 'd2', 'a3', 20],
  ])('proves that %s from %s to %s takes %i moves', async (board, vacancy, finish, moves) => {
    expect(await shortest(start(board, vacancy), { goal: [finish] })).toMatchObject(proven(moves));
  });

  it.each([
    ['a1', [10, Infinity, 10, 11]],
    ['b3', [Infinity, Infinity, 11, Infinity]],
    ['a4', [10, Infinity, 10, 11]],
    ['c5', [9, 10, 9, 10]],
  ])("matches Bell's catalogue for triangle 5 from %s", async (vacancy, row) => {
    const position = start('triangle-5', vacancy);
    for (const [index, finish] of ['a1', 'b3', 'c5', 'a4'].entries()) {
      expect(await shortest(position, { goal: [finish] })).toMatchObject(proven(row[index]));
    }
    expect(await shortest(position)).toMatchObject(proven(Math.min(...row)));
  });

  it('agrees with brute force on seeded small boards', async () => {
    await fc.assert(
      fc.asyncProperty(smallProblems, async ({ position, goal }) => {
        const { fewestMoves } = everySolution({ position, goal });
        expect(await shortest(position, { goal })).toMatchObject(proven(fewestMoves));
      }),
      { seed: 7, numRuns: 250 },
    );
  });

  it.each([
    ['the usual lattices', smallProblems, 300],
    ['diagonal boards', randomProblems(3, 5, 9, ['diagonal']), 60],
  ])('claims no more than is true in very little memory, on %s', async (_, problems, numRuns) => {
    const seen = new Set<boolean>();
    await fc.assert(
      fc.asyncProperty(problems, async ({ position, goal }) => {
        const { fewestMoves } = everySolution({ position, goal });
        if (fewestMoves === Infinity || fewestMoves < 2) return;
        if (position.board.holes.length > 64) return;
        for (const memoryBytes of [400, 1000, 3000, 10_000]) {
          const { moves, isProven } = fromBothEnds({ position, goal }, memoryBytes);
          if (isProven) expect(moves).toBe(fewestMoves);
          seen.add(isProven);
        }
      }),
      { seed: 14, numRuns },
    );
    expect(seen.size).toBe(2);
  });

  it.each([
    ['square', 4, 4],
    ['square', 6, 3],
    ['triangular', 4, 4],
  ] as const)(
    'loses no shortest line to move pagodas, on a full %s board of %i by %i',
    (lattice, columns, rows) => {
      const board = gridBoard(lattice, columns, rows);
      const learn = vi.spyOn(MovePagodas.prototype, 'learn');
      for (const { id } of board.holes.slice(0, 3)) {
        const position = createPosition(board, { empty: [id] });
        for (const goal of [undefined, ...possibleFinishes(position).map((hole) => [hole])]) {
          const { fewestMoves } = everySolution({ position, goal });
          if (fewestMoves === Infinity) continue;
          // With no move to spare, a bound that is too high by one loses every solution.
          const result = fromBothEnds({ position, goal }, 2 ** 20, fewestMoves + 1);
          expect(result).toEqual({ moves: fewestMoves, isProven: true });
        }
      }
      expect(learn).toHaveBeenCalled();
      learn.mockRestore();
    },
  );

  it('agrees with brute force on boards of over 64 holes', async () => {
    await fc.assert(
      fc.asyncProperty(randomProblems(10, 12, 8), async (problem) => {
        const { fewestMoves } = everySolution(problem);
        const result = await shortest(problem.position, { goal: problem.goal });
        expect(result).toMatchObject(proven(fewestMoves));
      }),
      { seed: 14, numRuns: 40 },
    );
  });

  it('needs no move when the goal is met', async () => {
    const result = await shortest(createPosition('english', { pegs: ['d4'] }));
    expect(result).toEqual({ status: 'solved', jumps: [], moves: 0, proven: true });
  });

  it('says why there is no solution', async () => {
    const result = await shortest(start('european', 'd4'));
    expect(result).toEqual({ status: 'unsolvable', reason: 'class' });
  });

  it('gives the same answer each time, also through JSON', async () => {
    const position = start('triangle-6', 'a1');
    expect(await shortest(JSON.parse(JSON.stringify(position)))).toEqual(await shortest(position));
  });

  it('returns the best that it found when time or memory runs out', async () => {
    const unproven = { status: 'solved', proven: false };
    expect(await shortest(start('triangle-12', 'a1'), { timeLimitMs: 1500 })).toMatchObject({
      ...unproven,
      limit: 'time',
    });
    for (const board of ['triangle-8', 'triangle-30']) {
      const cramped = { memoryLimitMb: 2, timeLimitMs: Infinity };
      expect(await shortest(start(board, 'a1'), cramped)).toMatchObject({
        ...unproven,
        limit: 'memory',
      });
    }
  });

  it('rejects with the reason of an abort, even with a solution in hand', async () => {
    const controller = new AbortController();
    const searching = shortestSolution(start('triangle-12', 'a1'), {
      signal: controller.signal,
      onProgress: ({ elapsedMs }) => elapsedMs > 100 && controller.abort('enough'),
    });
    await expect(searching).rejects.toBe('enough');
  });
});
