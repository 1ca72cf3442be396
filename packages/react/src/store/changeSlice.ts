import { sameGame, statusOf, stepBetween, type Game } from '@peg/core';
import { hostsOf } from './hosts.js';
import { IDLE, type GameChange, type GameChangeCause, type Slice } from './state.js';

/** The one way by which the game changes: propose, let a controlling host decide, accept. */
export const changeSlice: Slice<'lastChange' | 'propose' | 'accept'> = (set, get, store) => {
  let proposed: Pick<GameChange, 'game' | 'cause'> | undefined;
  let accepted: Game | undefined;

  const waitsForHost = (): boolean => [...hostsOf(store)].some((host) => host.controlled);

  /** A slow host may still be holding a change. Reset overrules any, and anything the solver's. */
  const overrules = (cause: GameChangeCause): boolean =>
    proposed !== undefined &&
    proposed.cause !== cause &&
    (cause === 'reset' || proposed.cause === 'solve');

  // A host may also write `game` with zustand's own setState.
  store.subscribe(({ game }, before) => {
    if (game === before.game || game === accepted) return;
    accepted = game;
    set({ ...IDLE, lastChange: { game, cause: 'load', step: stepBetween(before.game, game) } });
  });

  return {
    lastChange: null,

    propose(game, cause) {
      const hosts = [...hostsOf(store)];
      const unchanged = !overrules(cause) && sameGame(game, get().game);
      if ((unchanged || waitsForHost()) && cause !== 'solve' && cause !== 'help') set(IDLE);
      if (unchanged) return;
      proposed = { game, cause };
      const step = cause !== 'load' && stepBetween(get().game, game);
      const change = { game, cause, status: statusOf(game), ...(step && { jump: step.jump }) };
      if (!waitsForHost()) get().accept(game);
      for (const host of hosts) host.onGameChange?.(change);
    },

    accept(game) {
      const before = get().game;
      if (sameGame(game, before)) return;
      const answered = proposed && sameGame(game, proposed.game) ? proposed : undefined;
      const cause = answered?.cause ?? 'load';
      // Quit or Start, pressed while the host was deciding, outlasts its answer.
      const mode = answered && waitsForHost() ? get().mode : IDLE.mode;
      proposed = undefined;
      accepted = game;
      // The position is the same, so the hint or the selection that counts as help stays.
      if (cause === 'help') return set({ game });
      set({
        // The solver's own jumps must not stop the solver.
        ...(cause === 'solve' ? { selected: null } : { ...IDLE, mode }),
        game,
        lastChange: { game, cause, step: stepBetween(before, game) },
      });
    },
  };
};
