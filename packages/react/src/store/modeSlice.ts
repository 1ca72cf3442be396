import { hasPeg, landingsOf, positionOf } from '@peg/core';
import { restingMode } from './selectors.js';
import { IDLE, type Slice } from './state.js';

/** What the player is doing between changes to the game. */
export const modeSlice: Slice<'select' | 'stop'> = (set, get) => ({
  select(hole) {
    const { game, mode, hinted, outcome } = get();
    const movable = hole !== null && hasPeg(positionOf(game), hole) && landingsOf(game).has(hole);
    // A hint outlasts a selection, since the player may be about to follow it.
    const hint = hinted && { hinted, outcome };
    set(movable && mode === 'playing' ? { ...IDLE, ...hint, selected: hole } : { selected: null });
  },
  stop: () => set({ ...IDLE, mode: restingMode(get()) }),
});
