// One job for a search, in numbers, and the answer that a search gives to it.
import type { Purge, UnsolvableReason } from '../model/search.js';
import { filledHoles, otherHoles, type Graph, type Line } from './graph.js';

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

/**
 * The same task from its other end: from the empty holes of the target to those of the start. Its
 * solutions are those of the task, with their jumps in the opposite order.
 */
export function turnedRound({ graph, pegs, depth }: Task, target: Target): AimedTask {
  const gaps = new Uint8Array(graph.holeCount).fill(1);
  for (const hole of target) gaps[hole] = 0;
  return { graph, pegs: gaps, depth, targets: [otherHoles(graph, filledHoles(pegs))] };
}

/**
 * The task turned round, if that at least halves its pegs, as when reverse play builds a small figure.
 * A few pegs are quick to search on a board of any size.
 */
export function turnedIfSparser(task: AimedTask): AimedTask | undefined {
  const [target, ...others] = task.targets;
  const { holeCount } = task.graph;
  const count = target.length + task.depth;
  const isSparser = 2 * (holeCount - target.length) <= count && count < holeCount;
  return isSparser && others.length === 0 ? turnedRound(task, target) : undefined;
}
