// A caller's question, checked and turned into numbers, and the answer that a search gives to it.
import { holeIndex } from '../board/holes.js';
import type { Purge, UnsolvableReason } from '../model/search.js';
import type { Board, Goal, Position } from '../model/types.js';
import { checkGoal } from '../rules/goal.js';
import { boardOf, occupancyOf } from '../rules/occupancy.js';
import { graphOf, type Graph, type Line } from './graph.js';

/** The holes that hold a peg, in ascending order. */
export type Holes = readonly number[];

/** A position to reach. */
export type Target = Holes;

/** One question for a search: can these pegs be played down to one of the targets? */
export interface Task {
  readonly graph: Graph;
  readonly pegs: Uint8Array;
  /** How many jumps that takes. */
  readonly depth: number;
  /** Without targets, any line of `depth` jumps will do. */
  readonly targets?: readonly Target[];
  /** Hears now and then of a line, winning or not, that is longer than those before it. */
  readonly onLonger?: (line: Line) => void;
}

export type AimedTask = Task & Required<Pick<Task, 'targets'>>;

export type Outcome =
  | { readonly status: 'solved'; readonly line: Line; readonly purges?: Purge[] }
  | { readonly status: 'unsolvable'; readonly reason: UnsolvableReason }
  | { readonly status: 'unknown'; readonly limit: 'memory' };

/** Checks a position and a goal, and turns them into numbers. Nobody may change `pegs`. */
export function readPosition(
  position: Position,
  goal: Goal | undefined,
): { graph: Graph; pegs: Uint8Array; goal: Target | undefined } {
  const pegs = occupancyOf(position);
  const board = boardOf(position);
  return { graph: graphOf(board), pegs, goal: goalHoles(board, goal) };
}

/** Checks a goal, and numbers its holes. */
function goalHoles(board: Board, goal: Goal | undefined): Target | undefined {
  if (goal === undefined) return undefined;
  return checkGoal(board, goal).map((hole) => holeIndex(board, hole));
}
