import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { customBoards, SEEDED } from '../../test/fixtures/games.js';
import pinned from '../../test/fixtures/puzzles.json';
import { namedBoardIds } from '../board/catalogue.js';
import { defineBoard } from '../board/defineBoard.js';
import { boardFamilies, boardIdOf } from '../board/families.js';
import { jumpsOf, jumpTableOf } from '../board/jumpsOf.js';
import { statusOf } from '../game/replay.js';
import { occupancyOf } from '../rules/occupancy.js';
import { solve } from '../solver/index.js';
import { generatePuzzle } from './generatePuzzle.js';
import { seededRandom } from './random.js';

const DIFFICULTIES = ['easy', 'medium', 'hard'];
const SEEDS = [1, 2, 3, 4];

async function expectSolvable(game) {
  expect(statusOf(game)).toBe('playing');
  expect((await solve(game.start, { ...game, timeLimitMs: 100_000 })).status).toBe('solved');
}

/** A plain random player, which shares no code with the generator's. */
function winRate({ start, goal }, games = 1000) {
  const random = seededRandom('another player');
  const { triples } = jumpTableOf(start.board);
  const finish = start.board.holes.findIndex(({ id }) => id === goal?.[0]);
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const filled = occupancyOf(start).slice();
    let pegs = start.pegs.length;
    for (; ; pegs--) {
      const legal = [];
      for (let at = 0; at < triples.length; at += 3) {
        if (filled[triples[at]] && filled[triples[at + 1]] && !filled[triples[at + 2]])
          legal.push(at);
      }
      if (legal.length === 0) break;
      const jump = legal[random(legal.length)];
      for (let at = jump; at < jump + 3; at++) filled[triples[at]] ^= 1;
    }
    if (pegs === 1 && (!goal || filled[finish])) wins++;
  }
  return wins / games;
}

describe('generatePuzzle', () => {
  it.each(pinned)(
    'keeps $board, $difficulty, $seed for good',
    async ({ pegs, goal, ...options }) => {
      const game = await generatePuzzle(options);
      expect([game.start.pegs.join(' '), game.goal?.[0], game.jumps]).toEqual([pegs, goal, []]);
    },
  );

  it.each([
    ...namedBoardIds,
    'english-diagonal',
    'triangle-4',
    'triangle-5',
    'triangle-6',
    'triangle-8',
  ])('makes solvable puzzles on %s, at levels that are far apart', async (board) => {
    const means = [];
    for (const difficulty of DIFFICULTIES) {
      const games = await Promise.all(
        SEEDS.map((seed) => generatePuzzle({ board, difficulty, seed })),
      );
      for (const game of games) await expectSolvable(game);
      means.push(games.reduce((sum, game) => sum + winRate(game), 0) / games.length);
    }
    const [easy, medium, hard] = means;
    expect(easy).toBeGreaterThan(Math.max(3 * medium, 1 / 8));
    expect(medium).toBeGreaterThan(Math.max(3 * hard, 1 / 100));
  });

  it.each(boardFamilies)(
    'makes solvable puzzles of every kind on a $family',
    async ({ family, lattice, usualSize }) => {
      for (const diagonal of lattice === 'square' ? [false, true] : [false]) {
        const board = boardIdOf({ family, size: usualSize, diagonal });
        await expectSolvable(await generatePuzzle({ board, difficulty: 'easy', seed: 1 }));
        const game = await generatePuzzle({
          board,
          difficulty: 'hard',
          seed: 1,
          direction: 'reverse',
        });
        expect([game.direction, game.goal.length]).toEqual([
          'reverse',
          game.start.board.holes.length - 1,
        ]);
        await expectSolvable(game);
      }
    },
  );

  it('makes a solvable puzzle on any board that has a jump', async () => {
    const playable = customBoards.filter((board) => jumpsOf(board).length > 0);
    await fc.assert(
      fc.asyncProperty(
        playable,
        fc.constantFrom(...DIFFICULTIES),
        fc.maxSafeInteger(),
        async (board, difficulty, seed) =>
          expectSolvable(await generatePuzzle({ board, difficulty, seed })),
      ),
      { ...SEEDED, numRuns: 40 },
    );
  });

  it.each(DIFFICULTIES)('varies its %s puzzles', async (difficulty) => {
    const starts = new Set();
    for (let seed = 0; seed < 20; seed++) {
      starts.add((await generatePuzzle({ board: 'english', difficulty, seed })).start.pegs.join());
    }
    expect(starts.size).toBeGreaterThanOrEqual(18);
  });

  it("rejects with an abort's reason", async () => {
    await expect(generatePuzzle({ seed: 1, signal: AbortSignal.abort('enough') })).rejects.toBe(
      'enough',
    );
  });

  it.each([
    [{ seed: 1.5 }, 'invalid-option', 'whole number'],
    [undefined, 'invalid-option', 'seed'],
    [{ seed: 1, difficulty: 'fiendish' }, 'invalid-option', '"hard"'],
    [{ seed: 1, direction: 'backward' }, 'invalid-option', '"reverse"'],
    [{ seed: 1, board: 'chess' }, 'unknown-board', 'english'],
    [
      { seed: 1, board: defineBoard({ lattice: 'square', holes: ['a1', 'b1'] }) },
      'no-puzzle',
      'three holes',
    ],
  ])('refuses bad options %#', async (options, code, part) => {
    await expect(generatePuzzle(options)).rejects.toMatchObject({
      code,
      message: expect.stringContaining(part),
    });
  });
});
