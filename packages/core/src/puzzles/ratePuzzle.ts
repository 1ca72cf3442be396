import { positionOf } from '../game/replay.js';
import { PegError, quote, shown } from '../model/errors.js';
import { checkOptions } from '../model/options.js';
import type { SearchLimit, SearchOptions, SolveResult } from '../model/search.js';
import type { Game } from '../model/types.js';
import { filledHoles } from '../search/graph.js';
import type { Budget } from '../search/limits.js';
import { readQuestion } from '../search/question.js';
import { runSearch, type Steps } from '../search/runSearch.js';
import { decide } from '../solver/decide.js';
import { seededRandom } from './random.js';
import { winChance, type Puzzle } from './winChance.js';

/** How many of the model player's positions are followed at once. */
const WIDTH = 400;
/** For a puzzle so hard that the first sample holds no win. */
const SECOND_WIDTH = 4 * WIDTH;

/** The rating of a puzzle that the model player wins half the time, but for the slips below. */
const EVEN_RATING = 1200;
const POINTS_PER_DOUBLING = 300;
/** Added to the bits of luck, so that of two puzzles that cannot be lost, the longer rates higher. */
const SLIPS = { always: 0.1, perJump: 0.01 };

/** What `ratePuzzle` takes. The goal and the direction are the game's own. */
export interface RatingOptions extends Omit<SearchOptions, 'goal' | 'direction'> {
  /** Picks the sample, on a puzzle too large to measure exactly. Default: 0. */
  readonly seed?: number;
}

/** A rating, with the model player's chance of a win. Or else the reason why there is none. */
export type RatingResult =
  | { readonly status: 'rated'; readonly rating: number; readonly winChance: number }
  | Extract<SolveResult, { status: 'unsolvable' }>
  | { readonly status: 'unknown'; readonly limit: SearchLimit };

/**
 * Rates the game's position by how seldom a model player, who looks three jumps ahead, wins from it.
 * Ratings run from about 250 to about 3000. The same game and seed always get the same one.
 */
export async function ratePuzzle(game: Game, options: RatingOptions = {}): Promise<RatingResult> {
  checkOptions(options, ['seed']);
  const seed = checkSeed(options.seed ?? 0);
  const { graph, pegs, goal } = readQuestion(positionOf(game), game);
  return runSearch<RatingResult>(
    options,
    (budget) => rate({ graph, pegs: filledHoles(pegs), goal }, seed, budget),
    () => ({ status: 'unknown', limit: 'time' }),
  );
}

export function checkSeed(seed: number): number {
  if (Number.isSafeInteger(seed)) return seed;
  throw new PegError('invalid-option', `seed must be a whole number, but got ${quote(seed)}.`, {
    option: 'seed',
    value: shown(seed),
  });
}

export function* rate(puzzle: Puzzle, seed: number, budget: Budget): Steps<RatingResult> {
  const random = seededRandom(`rating ${seed}`);
  let chance = yield* winChance(puzzle, { width: WIDTH, random });
  if (chance === 0) {
    const pegs = new Uint8Array(puzzle.graph.holeCount);
    for (const peg of puzzle.pegs) pegs[peg] = 1;
    const outcome = yield* decide(puzzle.graph, pegs, puzzle.goal, budget);
    if (outcome.status !== 'solved') return outcome;
    chance = yield* winChance(puzzle, { width: SECOND_WIDTH, random, solution: outcome.line });
  }
  // Rounding, or a sample, may pass either end.
  chance = Math.min(Math.max(chance, Number.MIN_VALUE), 1);
  return { status: 'rated', rating: ratingOf(puzzle, chance), winChance: chance };
}

/**
 * The luck that a win takes, in bits, adds up over the turns of a game. The rating follows its
 * logarithm, so it tells 1 loss in 20 from 1 in 10 as well as 1 win in 1,000 from 1 in a million.
 */
export function ratingOf({ pegs, goal }: Puzzle, chance: number): number {
  const slips = SLIPS.always + SLIPS.perJump * (pegs.length - (goal?.length ?? 1));
  return Math.round(EVEN_RATING + POINTS_PER_DOUBLING * Math.log2(slips - Math.log2(chance)));
}
