// Counting and the fewest moves visit positions by their keys, and need not know how a board's size
// decides what a key is. Keys are exact: two positions share one only if they have the same future.
import type { Graph } from '../graph.js';
import type { MemoryAccount } from '../limits.js';
import type { Steps } from '../runSearch.js';
import { symmetriesKeeping } from '../symmetry.js';
import type { Holes } from '../task.js';
import { LargeSpace } from './largeSpace.js';
import { MAX_HOLES_IN_A_NUMBER, SmallSpace } from './smallSpace.js';

/**
 * The positions of one board, each named by a key of two words that are not both zero. Positions
 * with the same future may share a key, and positions that cannot meet the goal may be left out.
 */
export interface Space {
  readonly graph: Graph;
  /** How many keys can be made between two pauses. */
  readonly batch: number;
  /** The jumps worth playing from the open position. */
  readonly jumps: Int32Array;
  /** Makes room for a batch of new keys. False when memory does not allow it. */
  reserve(): Steps<boolean>;
  keyOf(pegs: Holes): [low: number, high: number];
  /** Makes this the open position, and returns how many `jumps` it has. */
  open(low: number, high: number): number;
  /** One entry a hole of the open position. Changes to it must be taken back before the next call. */
  pegs(): Uint8Array;
  /** Writes at `keys[at]` the key of the open position after `line[start]` up to `line[end]`. */
  keyAfter(line: Int32Array, start: number, end: number, keys: Int32Array, at: number): void;
  /** Looks for pagodas against a typical position, to prune others like it. */
  findPagodas(low: number, high: number): Steps<void>;
}

/** Proofs that positions of a small board are lost. A `Pruner` is one. */
export interface Pruning {
  /** It says nothing of a position with fewer pegs. */
  readonly fewestPegs: number;
  keep(low: number, high: number, jumps: Int32Array, count: number): number;
  findPagodas(low: number, high: number): Steps<number>;
}

/** The best space in which to play from `start` to one of the targets. */
export function spaceFor(
  graph: Graph,
  start: Holes,
  targets: readonly Holes[],
  memory: MemoryAccount,
  pruning: () => Pruning,
): Space {
  if (graph.holeCount > MAX_HOLES_IN_A_NUMBER) return new LargeSpace(graph, start.length, memory);
  return new SmallSpace(graph, symmetriesKeeping(graph, targets), pruning());
}
