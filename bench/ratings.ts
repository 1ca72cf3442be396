// The speed of rating and of making rated puzzles, and the figures in docs/internals/ratings.md.
import { createGame, generatePuzzle, generateRatedPuzzle, ratePuzzle, type Game } from '@peg/core';
import { timed, type Bench } from './report.js';

const BOARDS = ['english', 'european', 'triangle-6', 'hexagon-37'];
const LEVELS = ['easy', 'medium', 'hard'] as const;
const SEEDS = [0, 1, 2, 3, 4];

async function ratingOf(game: Game, seed = 0): Promise<number> {
  const result = await ratePuzzle(game, { seed, timeLimitMs: Infinity });
  if (result.status !== 'rated') throw new Error(`A solvable puzzle came back ${result.status}.`);
  return result.rating;
}

/** The least, the median and the most. */
function spread(values: number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  return [sorted[0], sorted[sorted.length >> 1], sorted.at(-1)].join(' / ');
}

async function rateLevels(bench: Bench): Promise<void> {
  let easier: number[] = [];
  for (const difficulty of LEVELS) {
    const [times, ratings, gaps]: number[][] = [[], [], []];
    for (const board of BOARDS) {
      for (const seed of SEEDS) {
        const game = await generatePuzzle({ board, difficulty, seed });
        const { result, ms } = await timed(() => ratingOf(game));
        times.push(ms);
        ratings.push(result);
        gaps.push(Math.abs(result - (await ratingOf(game, 1))));
      }
    }
    const above = ratings.flatMap((rating) => easier.filter((other) => rating > other)).length;
    const order = easier.length
      ? `, above the level before in ${above} of ${easier.length ** 2} pairs`
      : '';
    const note = `ratings ${spread(ratings)}, two seeds apart by ${spread(gaps)}${order}`;
    bench.row(`ratePuzzle, ${difficulty}`, times, { worst: 1 / 2 }, note);
    easier = ratings;
  }
}

async function rateFullBoards(bench: Bench): Promise<void> {
  for (const board of ['triangle-5', 'english', 'european', 'english-diagonal']) {
    const game = createGame({ board, goal: board.startsWith('english') ? ['d4'] : undefined });
    const runs = [];
    for (const seed of SEEDS) runs.push(await timed(() => ratingOf(game, seed)));
    const note = `ratings ${spread(runs.map(({ result }) => result))}`;
    bench.row(
      `ratePuzzle, full ${board}`,
      runs.map(({ ms }) => ms),
      { median: 2 },
      note,
    );
  }
}

async function makePuzzles(bench: Bench): Promise<void> {
  for (const rating of [700, 1300, 1800, 2000]) {
    const runs = [];
    for (const board of BOARDS) {
      for (const seed of SEEDS.slice(0, 3)) {
        runs.push(await timed(() => generateRatedPuzzle({ board, rating, seed })));
      }
    }
    const note = `off by ${spread(runs.map(({ result }) => Math.abs(result.rating - rating)))}`;
    // The site makes the next puzzle while this one is played, which takes longer than this.
    bench.row(
      `generateRatedPuzzle, ${rating}`,
      runs.map(({ ms }) => ms),
      { worst: 5 },
      note,
    );
  }
}

export async function run(bench: Bench): Promise<void> {
  await rateLevels(bench);
  await rateFullBoards(bench);
  await makePuzzles(bench);
}
