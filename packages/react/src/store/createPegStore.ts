import { createGame, PegError, type Game } from '@peg/core';
import { checkLimits, type SearchLimits } from '../search/limits.js';
import { checkGame } from './checkGame.js';
import { createBoardStore } from './createBoardStore.js';
import { earlierGamesSlice } from './earlierGamesSlice.js';
import { playbackSlice } from './playbackSlice.js';
import { searchSlice } from './searchSlice.js';
import { setupSlice } from './setupSlice.js';
import type { InternalStore, PegStore } from './state.js';

/** What `createPegStore` takes. */
export interface PegStoreOptions {
  /** Default: the 15-hole triangle, with the top hole empty. */
  readonly defaultGame?: Game;
  /** How much Solve, Hint and the coach may use. A provider's `searchLimits` comes first. */
  readonly searchLimits?: SearchLimits;
  /** Keeps side lines, and records who played each jump. Default: false. */
  readonly keepLines?: boolean;
}

/** A store for one game, which the host owns and can drive from anywhere. */
export function createPegStore(options: PegStoreOptions = {}): PegStore {
  const { defaultGame: game = createGame(), searchLimits, keepLines, ...unknown } = options ?? {};
  if (Object.keys(unknown).length > 0) {
    throw new PegError(
      'invalid-option',
      'createPegStore() takes only { defaultGame, searchLimits, keepLines }.',
    );
  }
  checkGame(game);
  checkLimits(searchLimits);
  return withAllActions(createBoardStore({ defaultGame: game, searchLimits, keepLines }));
}

/** Adds what a board's store lacks. It tells no listener, so a render may call it. */
export function withAllActions(store: InternalStore): InternalStore {
  const state = store.getState();
  if (!Object.hasOwn(state, 'solve')) {
    const dismissSaveNotice = (): void => store.setState({ saveNotice: undefined });
    Object.assign(state, { coaches: 0, losses: [], dismissSaveNotice });
    for (const slice of [earlierGamesSlice, playbackSlice, searchSlice, setupSlice]) {
      Object.assign(state, slice(store.setState, store.getState, store));
    }
  }
  return store;
}
