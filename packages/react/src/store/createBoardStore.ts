import { createGame } from '@peg/core';
import { createStore } from 'zustand/vanilla';
import { changeSlice } from './changeSlice.js';
import type { PegStoreOptions } from './createPegStore.js';
import { historySlice } from './historySlice.js';
import { modeSlice } from './modeSlice.js';
import { IDLE, type InternalState, type InternalStore } from './state.js';

/**
 * A store that can play and undo. A lone `<PegBoard>` has no button for Start, Solve or Hint,
 * so it loads only this. `withAllActions` adds the rest.
 */
export function createBoardStore(options: PegStoreOptions): InternalStore {
  const { defaultGame: game = createGame(), searchLimits, keepLines } = options;
  const basics = (...api: Parameters<typeof changeSlice>): Partial<InternalState> => ({
    game,
    ...IDLE,
    markLayers: {},
    playableBoards: 0,
    searchLimits,
    keepLines: Boolean(keepLines),
    ...changeSlice(...api),
    ...historySlice(...api),
    ...modeSlice(...api),
  });
  return createStore<InternalState>((...api) => basics(...api) as InternalState);
}
