import { describe, expect, it } from 'vitest';
import {
  defineBoard,
  equivalentHoles,
  generateRatedPuzzle,
  jumpsOf,
  randomBoard,
  ratePuzzle,
  solve,
  withDirection,
} from '../index.js';

describe('generateRatedPuzzle', () => {
  it.each([
    ['english', 600],
    ['triangle-6', 1200],
    ['european', 1700],
    ['english-diagonal', 1000],
    ['triangle-40', 900],
  ])('makes a solvable puzzle on %s near %i', async (board, wanted) => {
    const { game, rating } = await generateRatedPuzzle({ board, rating: wanted, seed: 1 });
    expect(Math.abs(rating - wanted)).toBeLessThanOrEqual(120);
    expect((await ratePuzzle(game)).rating).toBe(rating);
    expect((await solve(game.start, { goal: game.goal })).status).toBe('solved');
  });

  it('repeats a seed, and gives its complement in reverse', async () => {
    const options = { rating: 900, seed: 5 };
    const { game, rating } = await generateRatedPuzzle(options);
    expect(await generateRatedPuzzle({ ...options, direction: 'reverse' })).toEqual({
      game: withDirection(game, 'reverse'),
      rating,
    });
    expect((await generateRatedPuzzle({ ...options, seed: 6 })).game).not.toEqual(game);
  });

  it('gives the nearest that a tiny board has', async () => {
    const board = defineBoard({ lattice: 'square', holes: ['a1', 'b1', 'c1'] });
    const { game, rating } = await generateRatedPuzzle({ board, rating: 2000, seed: 1 });
    expect(game.start.pegs).toHaveLength(2);
    expect(rating).toBeLessThan(300);
  });

  it.each([
    [undefined, 'invalid-option'],
    [{ seed: 1, rating: NaN }, 'invalid-option'],
    [{ rating: 900 }, 'invalid-option'],
    [{ seed: 1, rating: 900, direction: 'back' }, 'invalid-option'],
    [
      { seed: 1, rating: 900, board: defineBoard({ lattice: 'square', holes: ['a1'] }) },
      'no-puzzle',
    ],
  ])('refuses bad options (%#)', async (options, code) => {
    await expect(generateRatedPuzzle(options)).rejects.toMatchObject({ code });
  });
});

describe('randomBoard', () => {
  it.each(['square', 'triangular', 'diagonal'])('makes varied, symmetric %s boards', (lattice) => {
    const boards = Array.from({ length: 20 }, (_, seed) => randomBoard({ seed, lattice }));
    for (const board of boards) {
      expect(board.lattice).toBe(lattice);
      expect(board.holes.length).toBeGreaterThanOrEqual(22);
      expect(board.holes.length).toBeLessThanOrEqual(41);
      expect(equivalentHoles(board).length).toBeLessThan(0.7 * board.holes.length);
      const used = new Set(jumpsOf(board).flatMap(({ from, over }) => [from, over]));
      expect(used.size).toBe(board.holes.length);
    }
    expect(new Set(boards.map(({ id }) => id)).size).toBeGreaterThan(12);
    expect(randomBoard({ seed: 3, lattice })).toEqual(boards[3]);
  });

  it('refuses a bad seed or lattice', () => {
    expect(() => randomBoard()).toThrow(/seed/);
    expect(() => randomBoard({ seed: 1, lattice: 'round' })).toThrow(/lattice/);
  });
});
