// Restores a store's game from localStorage, then saves each change. Loaded on first use.
import { sameGame, type Game } from '@peg/core';
import type { InternalStore } from '../store/state.js';
import { clearNotice, offerDisplaced, showProblem } from './notices.js';
import { SaveSlot } from './SaveSlot.js';
import type { StorageProblem } from '../store/StorageProblem.js';

/** Up to here a save takes too little time to notice, so every change is saved at once. */
const MOST_HOLES_SAVED_AT_ONCE = 120;

/** The cost of a save grows with the board, so the wait between saves does too. */
const waitMs = (holes: number): number => 500 + holes / 4;

/** How each store stood when its saving last stopped. */
const lastStops = new WeakMap<
  InternalStore,
  { storageKey: string; text: string | null; game: Game; unsaved: boolean }
>();

/** `gameAtMount` tells whether play began while this code loaded. Returns the way to stop. */
export function keepSaved(store: InternalStore, storageKey: string, gameAtMount: Game): () => void {
  let unsaved = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** A problem that still stops saving. It is told once, however many saves it spoils. */
  let obstacle: StorageProblem | undefined;
  let offering = false;

  const slot = new SaveSlot(storageKey, (problem) => {
    const stopsSaving = !problem.setAsideKey;
    const isTold = problem.problem === obstacle?.problem && problem.text === obstacle.text;
    if (stopsSaving && isTold) return;
    obstacle = stopsSaving ? problem : undefined;
    showProblem(store, problem);
    for (const host of [...store.getState().hosts]) host.onStorageProblem?.(problem);
  });

  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    if (!unsaved || !slot.write(store.getState().game)) return;
    unsaved = false;
    if (obstacle) clearNotice(store);
    obstacle = undefined;
  }

  function saveSoon(): void {
    unsaved = true;
    const holes = store.getState().game.start.board.holes.length;
    if (holes <= MOST_HOLES_SAVED_AT_ONCE) save();
    else timer ??= setTimeout(save, waitMs(holes));
  }

  /** The game to begin with, if the store's own will not do. */
  function gameToLoad(): Game | undefined {
    const saved = slot.read();
    const { game, hosts } = store.getState();
    const last = lastStops.get(store);
    const begun = game !== gameAtMount;
    if (last?.storageKey === storageKey && last.text === slot.text) {
      // The same store is back under the same key, so it is at least as fresh as the save.
      unsaved = last.unsaved || game !== last.game;
      return undefined;
    }
    if (saved) {
      offering = begun && !sameGame(game, saved);
      if (offering) offerDisplaced(store, game);
      return saved;
    }
    unsaved = begun;
    const [host] = hosts;
    const belongsToOtherKey = game === last?.game && last.storageKey !== storageKey;
    if (!belongsToOtherKey || host?.controlled) return undefined;
    return host?.defaultGame ?? store.getInitialState().game;
  }

  const first = gameToLoad();
  let loading = first && !sameGame(first, store.getState().game) ? first : undefined;
  const unsubscribe = store.subscribe(({ game }, before) => {
    if (game === before.game) return;
    // Loading is no change to save, and a controlling host may agree to it at any later time.
    const isLoad = loading && sameGame(game, loading);
    loading = undefined;
    if (isLoad) return;
    if (offering) clearNotice(store);
    offering = false;
    saveSoon();
  });
  // A phone may end a hidden page with no `pagehide`.
  document.addEventListener('visibilitychange', save);
  addEventListener('pagehide', save);
  if (loading) store.getState().load(loading);
  if (unsaved) saveSoon();

  return () => {
    unsubscribe();
    document.removeEventListener('visibilitychange', save);
    removeEventListener('pagehide', save);
    save();
    clearNotice(store);
    lastStops.set(store, { storageKey, text: slot.text, game: store.getState().game, unsaved });
  };
}
