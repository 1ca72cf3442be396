// Finds a game in the book, however it is turned or reflected on its board.
import { sameBoard } from '../board/catalogue.js';
import { holeIndex } from '../board/holes.js';
import { symmetriesOf } from '../board/symmetry.js';
import { positionOf } from '../game/replay.js';
import type { Game, HoleId, Jump } from '../model/types.js';
import { isClassic } from './collections.js';
import { SOLUTION_COUNTS } from './data.js';
import { patterns, problems, type Problem, type Solved } from './problems.js';

/** What the book knows of a start and a goal. */
export interface Par extends Pick<Problem, 'solution' | 'par' | 'parProven'> {
  /** How many solutions there are, where they have been counted. */
  readonly solutionCount?: bigint;
}

const keyOf = (holes: readonly HoleId[] = []): string => String([...holes].sort());

/** The problems and patterns that have the game's start, turned to match it. One for each goal. */
function problemsFrom({ start, direction }: Game): Map<string, Solved> {
  const byGoal = new Map<string, Solved>();
  for (const problem of [...problems, ...patterns]) {
    const { board, pegs } = problem.game.start;
    if (pegs.length !== start.pegs.length) continue;
    if (!sameBoard(board, start.board) || problem.game.direction !== direction) continue;
    for (const images of symmetriesOf(board)) {
      const turn = (hole: HoleId): HoleId => board.holes[images[holeIndex(board, hole)]].id;
      const goal = keyOf(problem.game.goal?.map(turn));
      if (byGoal.has(goal) || keyOf(pegs.map(turn)) !== keyOf(start.pegs)) continue;
      const solution = problem.solution.map(({ from, over, to }): Jump => ({
        from: turn(from),
        over: turn(over),
        to: turn(to),
      }));
      byGoal.set(goal, { ...problem, solution });
    }
  }
  return byGoal;
}

/**
 * The par of a game whose start and goal are in the book, also when turned or reflected. That
 * includes the traditional patterns, and finishing anywhere from one vacancy on the English,
 * European and 15-hole boards.
 */
export function parOf(game: Game): Par | undefined {
  positionOf(game); // Throws if it is no game.
  const byGoal = problemsFrom(game);
  const exact = byGoal.get(keyOf(game.goal));
  const finishes = [...byGoal.values()].filter(
    ({ collection }) => collection && isClassic(collection),
  );
  // The classics hold every finish, so together they are the game with no goal.
  const ways = exact ? [exact] : game.goal ? [] : finishes;
  if (ways.length === 0) return undefined;
  const { solution, par } = ways.reduce((best, way) => (way.par < best.par ? way : best));
  const counts = ways.map(({ id }) => SOLUTION_COUNTS[id]);
  return {
    solution,
    par,
    parProven: ways.every(({ parProven }) => parProven),
    ...(counts.every(Boolean) && {
      solutionCount: counts.reduce((sum, count) => sum + BigInt(count), 0n),
    }),
  };
}
