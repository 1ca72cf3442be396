import { sameGame, stepBetween } from '@peg/core';
import { IDLE, type GameChange, type GameChangeCause, type Slice } from './state.js';

/** The one way by which the game changes: propose, let a controlling host decide, accept. */
export const changeSlice: Slice<'lastChange' | 'hosts' | 'propose' | 'accept'> = (
  set,
  get,
  store,
) => {
  let proposed: GameChange | undefined;

  const waitsForHost = (): boolean => [...get().hosts].some((host) => host.controlled);

  /** A slow host may still be holding a change. Reset overrules any, and anything the solver's. */
  const overrules = (cause: GameChangeCause): boolean =>
    proposed !== undefined &&
    proposed.cause !== cause &&
    (cause === 'reset' || proposed.cause === 'solve');

  // A host may also write `game` with zustand's own setState.
  store.subscribe(({ game, lastChange }, before) => {
    if (game === before.game || game === lastChange?.game) return;
    set({ ...IDLE, lastChange: { game, cause: 'load', step: stepBetween(before.game, game) } });
  });

  return {
    lastChange: null,
    hosts: new Set(),

    propose(game, cause) {
      const hosts = [...get().hosts];
      const unchanged = !overrules(cause) && sameGame(game, get().game);
      if ((unchanged || waitsForHost()) && cause !== 'solve') set(IDLE);
      if (unchanged) return;
      proposed = { game, cause };
      if (!waitsForHost()) get().accept(game);
      for (const host of hosts) host.onGameChange?.({ game, cause });
    },

    accept(game) {
      const before = get().game;
      if (sameGame(game, before)) return;
      const answered = proposed && sameGame(game, proposed.game) ? proposed : undefined;
      const cause = answered?.cause ?? 'load';
      // Quit or Start, pressed while the host was deciding, outlasts its answer.
      const mode = answered && waitsForHost() ? get().mode : IDLE.mode;
      proposed = undefined;
      set({
        // The solver's own jumps must not stop the solver.
        ...(cause === 'solve' ? { selected: null } : { ...IDLE, mode }),
        game,
        lastChange: { game, cause, step: stepBetween(before, game) },
      });
    },
  };
};
