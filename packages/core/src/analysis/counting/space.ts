import type { Graph } from '../../solver/graph.js';
import type { Steps } from '../../search/runSearch.js';

export type Holes = readonly number[];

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
  /** False only if the position is proven lost. */
  mayWin(low: number, high: number): boolean;
  /** Lets the space learn from a typical position. */
  study(low: number, high: number): Steps<void>;
}
