// Every search on diagonal and reverse play, against a brute force that shares no code with them.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bruteForce, figures, variants, type Variant } from '../../test/variants.js';
import {
  analyze,
  bestFinish,
  countMoves,
  countSolutions,
  createGame,
  createPatternGame,
  createPosition,
  findSolvableStart,
  generatePuzzle,
  getBoard,
  play,
  possibleFinishes,
  reviewGame,
  shortestSolution,
  solve,
  statusOf,
  type Game,
  type Jump,
} from '../index.js';

const UNHURRIED = { timeLimitMs: 100_000 };
const REVERSE = { ...UNHURRIED, direction: 'reverse' } as const;

/** Whatever a search claims must be true. Returns how many questions it left open. */
async function expectTruth(variant: Variant, memoryLimitMb?: number): Promise<number> {
  const { position, goal, direction } = variant;
  const options = { ...UNHURRIED, goal, direction, memoryLimitMb };
  const after = bruteForce(variant);
  const truth = after();
  const status = truth.solutions > 0 ? 'solved' : 'unsolvable';
  const wins = (line: Jump[]) => after(line).solutions > 0;
  let open = 0;
  const settled = (isSettled: boolean) => ((open += +!isSettled), isSettled);

  const solved = await solve(position, options);
  if (settled(solved.status !== 'unknown')) expect(solved.status).toBe(status);
  if (solved.status === 'solved') expect(after(solved.jumps).isWon).toBe(true);

  const counted = await countSolutions(position, options);
  if (settled(counted.status === 'counted'))
    expect(counted).toMatchObject({ solutions: truth.solutions });

  const shortest = await shortestSolution(position, options);
  if (settled(shortest.status !== 'unknown')) expect(shortest.status).toBe(status);
  if (shortest.status === 'solved') {
    expect([after(shortest.jumps).isWon, countMoves(shortest.jumps)]).toEqual([
      true,
      shortest.moves,
    ]);
    if (settled(shortest.proven)) expect(shortest.moves).toBe(truth.fewestMoves);
  }

  const analysis = await analyze(position, options);
  expect(analysis.jumps.map(({ jump }) => jump)).toEqual(truth.legal);
  for (const { jump, verdict } of analysis.jumps) {
    if (settled(verdict !== 'unknown')) expect(verdict === 'winning').toBe(wins([jump]));
  }

  const best = await bestFinish(position, options);
  expect(after(best.jumps).left).toBe(best.pegsLeft);
  if (settled(best.proven)) expect(best.pegsLeft).toBe(truth.fewestLeft);

  const line: Jump[] = [];
  while (!after(line).isWon && after(line).legal.length > 0) line.push(after(line).legal.at(-1)!);
  const start = createGame({ board: position.board, pegs: position.pegs, goal, direction });
  const review = await reviewGame(played(start, line), { ...UNHURRIED, memoryLimitMb });
  if (!settled(review.limit === undefined)) return open;
  const stages = review.bestFinishes.map((_, count) => line.slice(0, count));
  const losingJump = stages.findIndex((stage) => !wins(stage)) - 1;
  const before = stages[losingJump];
  expect(review).toEqual({
    status: before ? 'lost' : wins([]) ? 'winnable' : 'never-winnable',
    losingJump: before ? losingJump : null,
    betterJumps: before ? after(before).legal.filter((jump) => wins([...before, jump])) : [],
    bestFinishes: stages.map((stage) => ({ pegsLeft: after(stage).fewestLeft, proven: true })),
  });
  return open;
}

const played = (game: Game, line: Jump[]) => line.reduce((now, jump) => play(now, jump), game);

describe.each([
  ['diagonal play', ['diagonal'], 'forward'],
  ['reverse play', ['square', 'triangular'], 'reverse'],
  ['diagonal play in reverse', ['diagonal'], 'reverse'],
] as const)('%s agrees with brute force', (_, lattices, direction) => {
  test.each([
    ['small boards', [3, 4, 5], 8, 40],
    ['boards of two words', [6, 7, 8], 6, 20],
    ['boards of many words', [9, 10], 5, 8],
    ['boards too large for pagodas', [18], 4, 2],
  ])('on %s', async (_, sides, mostJumps, numRuns) => {
    const agrees = fc.asyncProperty(
      variants([...lattices], direction, sides, mostJumps),
      async (variant) => {
        expect(await expectTruth(variant)).toBe(0);
      },
    );
    await fc.assert(agrees, { seed: 15, numRuns, endOnFailure: true });
  });

  test('in too little memory', async () => {
    const leftOpen = new Set<boolean>();
    const agrees = fc.asyncProperty(
      variants([...lattices], direction, [4, 5], 9),
      fc.constantFrom(0.02, 0.1, 0.3, 1),
      async (variant, megabytes) => {
        leftOpen.add((await expectTruth(variant, megabytes)) > 0);
      },
    );
    await fc.assert(agrees, { seed: 16, numRuns: 20, endOnFailure: true });
    expect(leftOpen.size).toBe(2);
  });
});

describe('reverse play', () => {
  const fromOnePeg = (board: string, hole: string) => createPosition(board, { pegs: [hole] });
  const allBut = (board: string, ...empty: string[]) => createPosition(board, { empty }).pegs;

  test.each(['english', 'english-diagonal', 'triangle-5', 'triangle-40'])(
    'fills %s',
    async (board) => {
      const game = createGame({ board, direction: 'reverse' });
      const result = await solve(game.start, REVERSE);
      expect(result.status === 'solved' && statusOf(played(game, result.jumps))).toBe('won');
    },
  );

  test('agrees with brute force on figures', async () => {
    const agrees = fc.asyncProperty(figures, async (figure) => {
      expect(await expectTruth(figure)).toBe(0);
    });
    await fc.assert(agrees, { seed: 17, numRuns: 40, endOnFailure: true });
  });

  test('builds a figure on the largest board', async () => {
    const { start, goal } = await generatePuzzle({
      board: 'triangle-200',
      difficulty: 'hard',
      seed: 1,
    });
    const game = createGame({
      board: start.board,
      pegs: goal,
      goal: start.pegs,
      direction: 'reverse',
    });
    const result = await solve(game.start, { ...REVERSE, goal: game.goal });
    expect(result.status === 'solved' && statusOf(played(game, result.jumps))).toBe('won');
  });

  test('fills the English board from its centre in 18 moves', async () => {
    const result = await shortestSolution(fromOnePeg('english', 'd4'), REVERSE);
    expect(result).toMatchObject({ moves: 18, proven: true });
  });

  test('builds a figure in as many ways as forward play clears it', async () => {
    const goal = createPatternGame('pyramid').start.pegs;
    expect(await countSolutions(fromOnePeg('english', 'd4'), { ...REVERSE, goal })).toMatchObject({
      solutions: 5_071_224n,
    });
  });

  test("takes the moves of the forward game from its finish, by Bell's catalogue", async () => {
    const shortest = (hole: string, goal?: string[]) =>
      shortestSolution(fromOnePeg('triangle-5', hole), { ...REVERSE, goal });
    // Forwards, c5 to a1 takes 9 moves, and a1 to c5 takes 10.
    expect(await shortest('a1', allBut('triangle-5', 'c5'))).toMatchObject({
      moves: 9,
      proven: true,
    });
    expect(await shortest('c5', allBut('triangle-5', 'a1'))).toMatchObject({
      moves: 10,
      proven: true,
    });
    expect(await shortest('b3')).toMatchObject({ moves: 10, proven: true });
  });

  test('never fills the whole board', async () => {
    const options = { ...REVERSE, goal: allBut('english-diagonal') };
    const start = fromOnePeg('english-diagonal', 'd4');
    expect(await solve(start, options)).toEqual({ status: 'unsolvable', reason: 'class' });
    expect(await shortestSolution(start, options)).toMatchObject({ status: 'unsolvable' });
    expect(await countSolutions(start, options)).toMatchObject({ solutions: 0n });
    expect((await analyze(start, options)).jumps.map(({ verdict }) => verdict)).toEqual(
      Array(4).fill('losing'),
    );
  });

  test.each([undefined, allBut('triangle-4')])(
    'tells the truth of a full board and an empty one',
    async (goal) => {
      for (const pegs of [[], allBut('triangle-4')]) {
        const position = createPosition('triangle-4', { pegs });
        expect(await expectTruth({ position, goal, direction: 'reverse' })).toBe(0);
      }
    },
  );

  test('finds another hole for the first peg', async () => {
    const start = fromOnePeg('triangle-4', 'a1');
    expect(await findSolvableStart(start, REVERSE)).toEqual({ kind: 'vacancy', hole: 'a2' });
    const goal = allBut('triangle-4', 'a1');
    expect(await findSolvableStart(fromOnePeg('triangle-4', 'a2'), { ...REVERSE, goal })).toEqual({
      kind: 'anyFinish',
    });
  });

  test('lists the holes that may be the last one empty', () => {
    expect(possibleFinishes(fromOnePeg('european', 'c1'), REVERSE)).toEqual([
      'e1',
      'b4',
      'e4',
      'e7',
    ]);
  });

  test('is refused when it is misspelt', async () => {
    const start = fromOnePeg('english', 'd4');
    for (const search of [
      solve,
      analyze,
      bestFinish,
      countSolutions,
      shortestSolution,
      findSolvableStart,
    ]) {
      for (const options of [{ direction: 'backward' }, { directon: 'reverse' }]) {
        await expect(search(start, options as object)).rejects.toMatchObject({
          code: 'invalid-option',
        });
      }
    }
  });
});

test('diagonal jumps solve every start and finish on the English board', async () => {
  const { holes } = getBoard('english-diagonal');
  for (const vacancy of ['c1', 'd1', 'c2', 'd2', 'c3', 'd3', 'd4']) {
    for (const { id } of holes) {
      const game = createGame({ board: 'english-diagonal', empty: [vacancy], goal: [id] });
      const result = await solve(game.start, { ...UNHURRIED, goal: game.goal });
      expect(result.status === 'solved' && statusOf(played(game, result.jumps))).toBe('won');
    }
  }
});
