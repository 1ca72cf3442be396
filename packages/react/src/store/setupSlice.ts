import { finishOf, withFinish, withVacancies } from '@peg/core';
import { hostsOf } from './hosts.js';
import { restingMode } from './selectors.js';
import { IDLE, type Slice } from './state.js';

/** Setting a game out, and putting it away. */
export const setupSlice: Slice<'chooseStart' | 'chooseHole' | 'quit'> = (set, get, store) => ({
  chooseStart() {
    const choice = { blank: withVacancies(get().game, []), modeBefore: restingMode(get()) };
    set({ ...IDLE, mode: 'choosing', choice });
  },
  chooseHole(hole) {
    const { game, mode, load } = get();
    if (mode === 'choosing') load(withVacancies(game, [hole]));
    else load(withFinish(game, finishOf(game)?.includes(hole) ? [] : [hole]));
  },
  quit() {
    set({ ...IDLE, mode: 'closed' });
    const { game } = get();
    for (const host of [...hostsOf(store)]) host.onQuit?.({ game });
  },
});
