// Fills each collection from its recipe, and writes the book's data. See docs/guides/book.md.
import { countMoves, createGame, createPatternGame, patternIds, type Game } from '@peg/core';
import type { CollectionId } from '../../packages/core/src/problems/collections.ts';
import { problems, type Problem, type Solved } from '../../packages/core/src/problems/problems.ts';
import { seededRandom } from '../../packages/core/src/puzzles/random.ts';
import publishedIds from '../../packages/core/test/fixtures/problem-ids.json';
import { DROPPED, LEFT_OUT } from './dropped.ts';
import { idOf, shapeOf } from './identity.ts';
import { RECIPES, type Recipe } from './recipes.ts';
import { isSoonSolved, parLineOf, ratingOf, solutionCountOf, type ParLine } from './searches.ts';
import { writeData } from './writeData.ts';

const PAR_MEMORY_MB = 64;
const COUNT_MEMORY_MB = 1024;
const MOST_RATED = 12;
const NEAR_RATING = 80;

interface Entry extends ParLine {
  readonly game: Game;
}

/** A reverse game can be won exactly if its goal can be played down to its start. */
function forwards(game: Game): Game {
  const { start, goal, direction } = game;
  return direction ? createGame({ board: start.board, pegs: goal, goal: start.pegs }) : game;
}

/** What a player would know a problem by: its start, or on a full board its goal too. */
function lookOf(game: Game): string {
  const { start, goal = [] } = forwards(game);
  const { board, pegs } = start;
  if (pegs.length < board.holes.length - 1) return shapeOf(board, pegs);
  return goal.length > 1 ? `to ${shapeOf(board, goal)}` : `full ${shapeOf(board, pegs, goal)}`;
}

const looksTaken = new Set(patternIds.map(createPatternGame).map(lookOf));

/** Whether two starts that do not fill their board differ by no more than a peg. */
function areNearlyAlike(...games: [Game, Game]): boolean {
  const [a, b] = games.map((game) => forwards(game).start);
  if (a.board.id !== b.board.id || a.pegs.length === a.board.holes.length - 1) return false;
  const shared = a.pegs.filter((peg) => b.pegs.includes(peg)).length;
  return Math.max(a.pegs.length, b.pegs.length) - shared <= 1;
}

async function* usable(games: Iterable<Game>, recipe: Recipe, taken: Entry[]): AsyncIterable<Game> {
  for (const game of games) {
    if (DROPPED.includes(idOf(game))) continue;
    // A recipe that sets its own memory lists large problems, which no short search would solve.
    if (!recipe.memory && !(await isSoonSolved(forwards(game)))) continue;
    const isNew = !looksTaken.has(lookOf(game));
    if (isNew && !taken.some((entry) => areNearlyAlike(entry.game, game))) yield game;
  }
}

/** The first game whose rating is near the aim, or else the nearest of the first few. */
async function* nearestTo(aim: number, games: AsyncIterable<Game>): AsyncIterable<Game> {
  const tried: { game: Game; miss: number }[] = [];
  for await (const game of games) {
    const miss = Math.abs((await ratingOf(game)) - aim);
    if (tried.push({ game, miss }) === MOST_RATED || miss <= NEAR_RATING) break;
  }
  yield* tried.sort((a, b) => a.miss - b.miss).map(({ game }) => game);
}

async function fill(collection: CollectionId): Promise<Entry[]> {
  const recipe = RECIPES[collection];
  const { places, size, ratings, memory = PAR_MEMORY_MB, accepts = () => true } = recipe;
  const entries: Entry[] = [];
  for (const [index, place] of places.entries()) {
    if (entries.length === size) break;
    const games = usable(place(seededRandom(`${collection} ${index}`)), recipe, entries);
    const aim = ratings && ratings[0] + ((ratings[1] - ratings[0]) * index) / (places.length - 1);
    for await (const game of aim ? nearestTo(aim, games) : games) {
      const line = await parLineOf(game, memory);
      if (!line || !accepts(line.jumps)) continue;
      looksTaken.add(lookOf(game));
      entries.push({ game, ...line });
      break;
    }
  }
  return entries.filter(({ game }) => !LEFT_OUT.includes(idOf(game)));
}

/** Players have stars at a published problem, so it stays even if its recipe no longer gives it. */
function withPublished(collection: CollectionId, entries: Entry[]): Entry[] {
  const made = entries.map(({ game }) => idOf(game));
  const missing = problems
    .filter((problem) => problem.collection === collection)
    .filter(({ id }) => publishedIds.includes(id) && !made.includes(id))
    .map(({ game, solution, parProven }) => ({ game, jumps: solution, proven: parProven }));
  return [...entries, ...missing];
}

async function solvedOf({ game, jumps, proven }: Entry): Promise<Solved> {
  const [id, rating, par] = [idOf(game), await ratingOf(game), countMoves(jumps)];
  return { id, game, rating, solution: jumps, par, parProven: proven };
}

export async function makeBook(): Promise<void> {
  const book: Problem[] = [];
  const counts: Record<string, string> = {};
  async function count(game: Game): Promise<void> {
    const solutions = await solutionCountOf(game, COUNT_MEMORY_MB);
    if (solutions) counts[idOf(game)] = solutions;
  }
  for (const collection of Object.keys(RECIPES) as CollectionId[]) {
    const entries = withPublished(collection, await fill(collection));
    for (const entry of entries) {
      book.push({ ...(await solvedOf(entry)), collection });
      if (RECIPES[collection].isCounted?.(entry.game)) await count(entry.game);
    }
    const proven = entries.filter((entry) => entry.proven).length;
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.log(`${collection}: ${entries.length} problems, ${proven} proven, ${seconds} s so far`);
  }
  const patterns: Solved[] = [];
  for (const game of patternIds.map(createPatternGame)) {
    const line = await parLineOf(game, PAR_MEMORY_MB);
    if (line) patterns.push(await solvedOf({ game, ...line }));
    await count(game);
  }
  await writeData(
    book.sort((a, b) => a.rating - b.rating),
    patterns,
    counts,
  );
}
