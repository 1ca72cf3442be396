import { describe, expect, it } from 'vitest';
import {
  createGame,
  createPatternGame,
  generatePuzzle,
  play,
  ratePuzzle,
  withDirection,
} from '../index.js';
import { filledHoles, flip, graphOf } from '../search/graph.js';
import { runAtOnce } from '../search/runSearch.js';
import { occupancyOf } from '../rules/occupancy.js';
import { ModelPlayer } from './modelPlayer.js';
import { seededRandom } from './random.js';
import { winChance } from './winChance.js';

const ratingOf = async (game, options) => (await ratePuzzle(game, options)).rating;
const english = (pegs, goal) => createGame({ board: 'english', pegs: pegs.split(' '), goal });

describe('ratePuzzle', () => {
  it('orders the generator’s levels', async () => {
    const medians = [];
    for (const difficulty of ['easy', 'medium', 'hard']) {
      const ratings = [];
      for (let seed = 0; seed < 5; seed++) {
        ratings.push(await ratingOf(await generatePuzzle({ board: 'english', difficulty, seed })));
      }
      medians.push(ratings.sort((a, b) => a - b)[2]);
    }
    expect(medians[1] - medians[0]).toBeGreaterThan(200);
    expect(medians[2] - medians[1]).toBeGreaterThan(200);
  });

  it('keeps its scale, as stored ratings rest on it', async () => {
    expect(await ratingOf(createPatternGame('cross'))).toBe(1106);
    expect(await ratingOf(createPatternGame('fireplace'))).toBe(1983);
  });

  it('rates the longer of two puzzles that cannot be lost higher', async () => {
    const short = await ratePuzzle(english('a4 b4'));
    const long = await ratePuzzle(english('a4 b4 d4'));
    expect(short.winChance).toBe(1);
    expect(long.winChance).toBeCloseTo(1);
    expect(long.rating).toBeGreaterThan(short.rating);
  });

  it('gives a small puzzle one rating, whatever the seed, the turn or the direction', async () => {
    const cross = createPatternGame('cross');
    const rating = await ratingOf(cross);
    expect(await ratingOf(cross, { seed: 9 })).toBe(rating);
    expect(await ratingOf(english('b4 c3 c4 c5 d4 e4', ['d4']))).toBe(rating);
    expect(await ratingOf(withDirection(cross, 'reverse'))).toBe(rating);
  });

  it('repeats a sampled rating for the same seed', async () => {
    const game = createPatternGame('arrow');
    expect(await ratePuzzle(game, { seed: 3 })).toEqual(await ratePuzzle(game, { seed: 3 }));
  });

  it('rates from the cursor, and takes figures and diagonal jumps', async () => {
    const lost = play(english('b4 c4 e4'), { from: 'c4', to: 'a4' });
    expect((await ratePuzzle(lost)).status).toBe('unsolvable');
    expect((await ratePuzzle(english('c4 d4 d1', ['d1', 'e4']))).winChance).toBeGreaterThan(0.9);
    const diagonal = createGame({ board: 'english-diagonal', pegs: ['c3', 'd4'] });
    expect((await ratePuzzle(diagonal)).status).toBe('rated');
  });

  it('has no rating for a game that cannot be won', async () => {
    const fullBoard = createGame({ board: 'triangle-3', empty: [] });
    const tooFew = english('d4', ['c4', 'd4']);
    const fillAll = { ...withDirection(english('c4 d4'), 'reverse') };
    fillAll.goal = fillAll.start.board.holes.map(({ id }) => id);
    for (const game of [english('a4 g4'), fullBoard, tooFew, fillAll]) {
      expect((await ratePuzzle(game)).status).toBe('unsolvable');
    }
  });

  it('stops at its time limit, and refuses a bad seed', async () => {
    const huge = createGame({ board: 'triangle-30' });
    expect(await ratePuzzle(huge, { timeLimitMs: 0 })).toEqual({
      status: 'unknown',
      limit: 'time',
    });
    await expect(ratePuzzle(huge, { seed: 0.5 })).rejects.toMatchObject({ code: 'invalid-option' });
  });
});

describe('winChance', () => {
  const { start } = createGame({ board: 'triangle-5' });
  const graph = graphOf(start.board);
  const puzzle = { graph, pegs: filledHoles(occupancyOf(start)), goal: undefined };
  const chanceAt = (width, seed) =>
    runAtOnce(winChance(puzzle, { width, random: seededRandom(String(seed)) }));
  const exact = chanceAt(Infinity, 0);

  it('is the share of games that the model player wins', () => {
    const player = new ModelPlayer(graph, puzzle.pegs, undefined);
    const random = seededRandom('games');
    const games = 2000;
    let wins = 0;
    for (let count = 0; count < games; count++) {
      const pegs = occupancyOf(start).slice();
      for (let left = 14; left > 1; left--) {
        let roll = random(1e6) / 1e6;
        const choice = player.choices(filledHoles(pegs)).find(({ chance }) => (roll -= chance) < 0);
        if (!choice) break;
        flip(graph, pegs, choice.jump);
        if (left === 2) wins++;
      }
    }
    expect(Math.abs(wins / games - exact)).toBeLessThan(3 * Math.sqrt(exact / games));
  });

  it('is right on average when it samples', () => {
    const samples = Array.from({ length: 30 }, (_, seed) => chanceAt(60, seed));
    expect(new Set(samples).size).toBeGreaterThan(1);
    const mean = samples.reduce((a, b) => a + b) / samples.length;
    const standardError = Math.hypot(...samples.map((sample) => sample - mean)) / samples.length;
    expect(standardError).toBeLessThan(exact / 5);
    expect(Math.abs(mean - exact)).toBeLessThan(3 * standardError);
  });
});
