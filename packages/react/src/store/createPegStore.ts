import { createGame, PegError, type Game } from '@peg/core';
import { createStore } from 'zustand/vanilla';
import { checkLimits, type SearchLimits } from '../search/limits.js';
import { changeSlice } from './changeSlice.js';
import { checkGame } from './checkGame.js';
import { earlierGamesSlice } from './earlierGamesSlice.js';
import { historySlice } from './historySlice.js';
import { modeSlice } from './modeSlice.js';
import { playbackSlice } from './playbackSlice.js';
import { searchSlice } from './searchSlice.js';
import { IDLE, type InternalState, type PegStore } from './state.js';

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
  return createStore<InternalState>()((...api) => ({
    game,
    ...IDLE,
    markLayers: {},
    playableBoards: 0,
    searchLimits,
    keepLines: Boolean(keepLines),
    coaches: 0,
    losses: [],
    dismissSaveNotice: () => api[0]({ saveNotice: undefined }),
    ...changeSlice(...api),
    ...historySlice(...api),
    ...earlierGamesSlice(...api),
    ...modeSlice(...api),
    ...playbackSlice(...api),
    ...searchSlice(...api),
  }));
}
