import type { Direction, Goal, HoleId, Jump } from './types.js';

/** How far a search has come. */
export interface SearchProgress {
  /** Positions examined so far. */
  readonly positions: number;
  readonly elapsedMs: number;
}

/** What every search takes. */
export interface SearchOptions {
  /** Exactly the pegs to leave. Default: one peg anywhere or, in reverse, one empty hole. */
  readonly goal?: Goal;
  /** Default: `'forward'`. */
  readonly direction?: Direction;
  /** Aborting rejects the search with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Default: 10,000. */
  readonly timeLimitMs?: number;
  /** Default: 256. */
  readonly memoryLimitMb?: number;
  /** Called several times a second while a long search runs. */
  readonly onProgress?: (progress: SearchProgress) => void;
}

/** A run of jumps that clears a block and leaves every other hole as it was. */
export interface Purge {
  /** Later releases may add values. */
  readonly kind: 'three' | 'six' | 'trapezoid';
  /** The block that it clears. */
  readonly holes: HoleId[];
  /** The holes that it borrows and puts back. */
  readonly catalyst: HoleId[];
  /** Its jumps, as ascending indexes into the solution. */
  readonly jumpIndexes: number[];
}

/** The kind of proof that a goal is out of reach. Later releases may add values. */
export type UnsolvableReason = 'class' | 'pagoda' | 'search';

/** The limit that stopped a search: `timeLimitMs` or `memoryLimitMb`. */
export type SearchLimit = 'time' | 'memory';

/** A solution, a proof that there is none, or `unknown` when a limit was reached first. */
export type SolveResult =
  | { readonly status: 'solved'; readonly jumps: Jump[]; readonly purges?: Purge[] }
  | { readonly status: 'unsolvable'; readonly reason: UnsolvableReason }
  | { readonly status: 'unknown'; readonly limit?: SearchLimit };
