import type { Game } from '@peg/core';
import type { SearchLimits } from '../search/limits.js';
import { memoize } from './memoize.js';
import type { GameChange, InternalStore } from './state.js';
import type { StorageProblem } from './StorageProblem.js';

/** A mounted provider's props, as the store needs them. */
export interface Host {
  readonly controlled: boolean;
  readonly defaultGame?: Game;
  readonly searchLimits?: SearchLimits;
  readonly onStorageProblem?: (problem: StorageProblem) => void;
  readonly onGameChange?: (change: GameChange) => void;
  readonly onQuit?: (event: { readonly game: Game }) => void;
}

/** The providers that show a store. They hold callbacks, so they are kept beside its state. */
export const hostsOf = /* @__PURE__ */ memoize<InternalStore, Set<Host>>(() => new Set());
