// Grows candidates as the generator does, rates each from a small sample, and regrows the first
// jumps of the nearest so far. Work is bounded by counts, never by the clock.
import { getBoard } from '../board/catalogue.js';
import { createGame } from '../game/createGame.js';
import { withDirection } from '../game/edits.js';
import { PegError, quote, shown } from '../model/errors.js';
import { checkOptions } from '../model/options.js';
import type { BoardOrId, Direction, Game } from '../model/types.js';
import { isReverse } from '../rules/direction.js';
import { graphOf, type Graph } from '../search/graph.js';
import type { Budget } from '../search/limits.js';
import { runSearch, type Steps } from '../search/runSearch.js';
import { grow, mirrorOf, unmatchedPegs, type Growth } from './grow.js';
import { seededRandom, type Random } from './random.js';
import { checkSeed, rate, ratingOf } from './ratePuzzle.js';
import { SparsePosition } from './sparsePosition.js';
import { winChance, type Puzzle } from './winChance.js';

const CANDIDATES = 80;
/** A full rating costs as much as seven candidates. */
const MOST_MEASURED = 10;
const SYMMETRIC_CANDIDATES = 20;
const QUICK_WIDTH = 60;
/** A miss that is good enough. It grows with each candidate, as some boards have nothing nearer. */
const NEAR = { atFirst: 40, perCandidate: 1 };
const FEWEST_PEGS = 4;
const MOST_PEGS = 18;
const RATING_PER_PEG = 150;
/** From here up, a puzzle sets the hole to finish in. More pegs alone would make it long, not hard. */
const RATING_FOR_GOAL = 1600;
const TRIES_FOR_SYMMETRY = 30;

/** Which puzzle to make. */
export interface RatedPuzzleOptions {
  /** Default: `'english'`. */
  readonly board?: BoardOrId;
  /** The rating to aim for, on the scale of `ratePuzzle`. */
  readonly rating: number;
  /** Default: `'forward'`. A reverse puzzle has empty holes to fill. */
  readonly direction?: Direction;
  /** Any whole number. */
  readonly seed: number;
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** A solvable game, and what `ratePuzzle` makes of it. */
export interface RatedPuzzle {
  readonly game: Game;
  readonly rating: number;
}

/** A solvable puzzle near a rating, or the nearest that turned up on this board. */
export async function generateRatedPuzzle(options: RatedPuzzleOptions): Promise<RatedPuzzle> {
  checkOptions(options ?? {}, ['board', 'rating', 'seed', 'direction', 'signal']);
  const { board: id = 'english', rating: wanted, seed, signal } = options ?? {};
  const board = getBoard(id);
  const direction = isReverse(options) ? 'reverse' : 'forward';
  if (!Number.isFinite(wanted)) {
    throw new PegError('invalid-option', `rating must be a number, but got ${quote(wanted)}.`, {
      option: 'rating',
      value: shown(wanted),
    });
  }
  const random = seededRandom(`${checkSeed(seed)} ${wanted} ${board.id}`);
  const graph = graphOf(board);
  if (graph.jumpCount === 0) {
    throw new PegError(
      'no-puzzle',
      `There is no puzzle on ${board.id}, as it has no jump. A board needs three holes in a line.`,
      { board: board.id },
    );
  }
  const { puzzle, rating } = (await runSearch<Candidate | undefined>(
    { signal, timeLimitMs: Infinity },
    (budget) => nearest(graph, wanted, random, budget),
    () => undefined, // Never called, as there is no time limit.
  ))!;
  const name = (hole: number): string => board.holes[hole].id;
  const game = createGame({ board, pegs: puzzle.pegs.map(name), goal: puzzle.goal?.map(name) });
  return { game: withDirection(game, direction), rating };
}

interface Candidate {
  readonly puzzle: Puzzle;
  readonly growth: Growth;
  readonly rating: number;
}

function* nearest(graph: Graph, wanted: number, random: Random, budget: Budget): Steps<Candidate> {
  const position = new SparsePosition(graph);
  const mirror = random(2) === 0 ? mirrorOf(graph.board) : undefined;
  const usual = Math.round(2 + wanted / RATING_PER_PEG);
  const most = Math.min(Math.max(usual + 2, FEWEST_PEGS), MOST_PEGS, graph.holeCount - 1);
  const fewest = Math.min(Math.max(Math.min(usual - 2, most - 3), FEWEST_PEGS), most);
  const missOf = ({ rating }: Candidate): number => Math.abs(rating - wanted);
  let best: Candidate | undefined;

  function stem(size: number): Growth {
    if (!best || random(3) === 0) {
      return { root: graph.triples[3 * random(graph.jumpCount) + 2], jumps: [] };
    }
    const { root, jumps } = best.growth;
    return {
      root,
      jumps: jumps.slice(0, Math.max(Math.min(jumps.length, size - 2) - random(3), 0)),
    };
  }

  function* nextCandidate(images?: number[]): Steps<Candidate> {
    const size = fewest + random(most - fewest + 1);
    let growth: Growth;
    let tries = 0;
    do {
      growth = grow(position, stem(size), size, random, images);
      yield;
    } while (images && unmatchedPegs(position, images) > 0 && ++tries < TRIES_FOR_SYMMETRY);
    const pegs = [...position.pegs].sort((a, b) => a - b);
    const puzzle = { graph, pegs, goal: wanted >= RATING_FOR_GOAL ? [growth.root] : undefined };
    const chance = yield* winChance(puzzle, { width: QUICK_WIDTH, random });
    return { puzzle, growth, rating: ratingOf(puzzle, chance) };
  }

  function* measured(candidate: Candidate): Steps<Candidate> {
    const result = yield* rate(candidate.puzzle, 0, budget);
    // A grown puzzle has a solution, and is too small for the solver to run out of memory.
    return result.status === 'rated' ? { ...candidate, rating: result.rating } : candidate;
  }

  for (let count = 0, measures = 0; count < CANDIDATES && measures < MOST_MEASURED; count++) {
    if (best && missOf(best) <= NEAR.atFirst + NEAR.perCandidate * count) break;
    let candidate = yield* nextCandidate(count < SYMMETRIC_CANDIDATES ? mirror : undefined);
    if (best && missOf(candidate) >= missOf(best)) continue;
    candidate = yield* measured(candidate);
    measures++;
    if (!best || missOf(candidate) < missOf(best)) best = candidate;
  }
  return best!;
}
