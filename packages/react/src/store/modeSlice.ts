import { hasPeg, landingsOf, positionOf } from '@peg/core';
import { hostsOf } from './hosts.js';
import { IDLE, type PegState, type Slice } from './state.js';

/** What the player is doing between changes to the game. */
export const modeSlice: Slice<'select' | 'chooseStart' | 'quit' | 'stop'> = (set, get, store) => {
  let modeBeforeChoosing: PegState['mode'] = 'playing';
  const restingMode = (): PegState['mode'] =>
    get().mode === 'choosing' ? modeBeforeChoosing : get().mode;

  return {
    select(hole) {
      const { game, mode, hinted, outcome } = get();
      const movable = hole !== null && hasPeg(positionOf(game), hole) && landingsOf(game).has(hole);
      // A hint outlasts a selection, since the player may be about to follow it.
      const hint = hinted && { hinted, outcome };
      set(
        movable && mode === 'playing' ? { ...IDLE, ...hint, selected: hole } : { selected: null },
      );
    },
    chooseStart() {
      modeBeforeChoosing = restingMode();
      set({ ...IDLE, mode: 'choosing' });
    },
    quit() {
      set({ ...IDLE, mode: 'closed' });
      const { game } = get();
      for (const host of [...hostsOf(store)]) host.onQuit?.({ game });
    },
    stop: () => set({ ...IDLE, mode: restingMode() }),
  };
};
