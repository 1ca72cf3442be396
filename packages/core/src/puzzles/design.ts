// Grows a candidate, measures it, and regrows part of the best so far until one fits the level.
// Work is bounded by counts, so the result never depends on the machine. Changing the order in
// which random numbers are drawn changes every puzzle.
import type { Board } from '../model/types.js';
import { graphOf } from '../search/graph.js';
import type { Steps } from '../search/runSearch.js';
import { grow, mirrorOf, unmatchedPegs, type Growth } from './grow.js';
import { sizesOn, type Level } from './levels.js';
import type { Random } from './random.js';
import { playAtRandom } from './randomPlayer.js';
import { SparsePosition } from './sparsePosition.js';

/** After a round without success, the puzzle gains or loses a peg. */
const ROUNDS = 6;
const GAMES_A_ROUND = 6000;
const CANDIDATES_A_ROUND = 25;

/** Smaller boards have too few symmetric puzzles to keep them varied. */
const HOLES_FOR_SYMMETRY = 28;
const ROUNDS_FOR_SYMMETRY = 2;
const TRIES_FOR_SYMMETRY = 20;

/** Holes as indexes. */
export interface Design {
  readonly pegs: number[];
  readonly goal?: number;
}

interface Candidate extends Design {
  readonly growth: Growth;
  /** How far it is from the level, in wins and in missing pegs. */
  readonly miss: number;
  readonly tooEasy: boolean;
}

/** A puzzle that meets the level, or on a board that has none, the nearest one found. */
export function* design(board: Board, level: Level, random: Random): Steps<Design> {
  const graph = graphOf(board);
  const position = new SparsePosition(graph);
  const [fewest, most] = sizesOn(board, level);
  let size = fewest + random(most - fewest + 1);
  const symmetric = board.holes.length >= HOLES_FOR_SYMMETRY && random(level.symmetricOneIn) === 0;
  const images = symmetric ? mirrorOf(board) : undefined;
  let best: Candidate | undefined;

  function stem(): Growth {
    if (!best || random(3) === 0) {
      return { root: graph.triples[3 * random(graph.jumpCount) + 2], jumps: [] };
    }
    const { root, jumps: grown } = best.growth;
    return { root, jumps: grown.slice(0, random(Math.min(grown.length, size))) };
  }

  function* nextCandidate(mirror?: number[]): Steps<Growth> {
    for (let tries = 1; ; tries++) {
      const growth = grow(position, stem(), size, random, mirror);
      yield;
      if (!mirror || unmatchedPegs(position, mirror) === 0 || tries === TRIES_FOR_SYMMETRY)
        return growth;
    }
  }

  const [fewestWins, mostWins] = level.wins;
  for (let round = 0; round < ROUNDS; round++) {
    for (let count = 0, games = 0; count < CANDIDATES_A_ROUND && games < GAMES_A_ROUND; count++) {
      const growth = yield* nextCandidate(round < ROUNDS_FOR_SYMMETRY ? images : undefined);
      const pegs = [...position.pegs];
      const goal = level.hasGoal ? growth.root : undefined;
      const trial = { games: level.games, enough: mostWins + (best?.miss ?? Infinity), goal };
      const { wins, played } = yield* playAtRandom(position, trial, random);
      games += played;
      const miss = Math.max(fewestWins - wins, wins - mostWins, 0) + size - pegs.length;
      if (miss === 0) return { pegs, goal };
      if (!best || miss < best.miss) best = { pegs, goal, growth, miss, tooEasy: wins > mostWins };
    }
    size = best!.tooEasy ? Math.min(size + 1, most) : Math.max(size - 1, fewest - 1, 2);
  }
  return best!;
}
