import { hasPeg, landingsOf, positionOf } from '@peg/core';
import { IDLE, type PegState, type Slice } from './state.js';

/** What the player is doing between changes to the game. */
export const modeSlice: Slice<'select' | 'chooseStart' | 'quit' | 'stop'> = (set, get) => {
  let modeBeforeChoosing: PegState['mode'] = 'playing';
  const restingMode = (): PegState['mode'] =>
    get().mode === 'choosing' ? modeBeforeChoosing : get().mode;

  return {
    select(hole) {
      const { game, mode, hinted } = get();
      const movable = hole !== null && hasPeg(positionOf(game), hole) && landingsOf(game).has(hole);
      // A hint outlasts a selection, since the player may be about to follow it.
      set(movable && mode === 'playing' ? { ...IDLE, hinted, selected: hole } : { selected: null });
    },
    chooseStart() {
      modeBeforeChoosing = restingMode();
      set({ ...IDLE, mode: 'choosing' });
    },
    quit() {
      set({ ...IDLE, mode: 'closed' });
      const { game, hosts } = get();
      for (const host of [...hosts]) host.onQuit?.({ game });
    },
    stop: () => set({ ...IDLE, mode: restingMode() }),
  };
};
