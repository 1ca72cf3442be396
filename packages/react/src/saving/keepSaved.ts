// Restores a store's game from localStorage, saves each change, and follows other tabs.
// Loaded on first use.
import {
  jumpsInCommon,
  parseGame,
  sameGame,
  sameStart,
  seek,
  serializeGame,
  type Game,
} from '@peg/core';
import { hostsOf } from '../store/hosts.js';
import type { InternalStore } from '../store/state.js';
import { noticeOfDisplaced, noticeOfProblem } from './notices.js';
import { createSaveSlot } from './SaveSlot.js';
import { storedText } from './useSaving.js';

/** Up to here a save takes too little time to notice, so every change is saved at once. */
const MOST_HOLES_SAVED_AT_ONCE = 120;

/** The cost of a save grows with the board, so the wait between saves does too. */
function delayMs(game: Game): number {
  const holes = game.start.board.holes.length;
  return holes <= MOST_HOLES_SAVED_AT_ONCE ? 0 : 500 + holes / 4;
}

/** How each store stood when its saving last stopped. */
const lastStops = new WeakMap<
  InternalStore,
  { storageKey: string; text: string | null; game: Game; unsaved: boolean }
>();

/** `gameAtMount` tells whether play began while this code loaded. Returns the way to stop. */
export function keepSaved(store: InternalStore, storageKey: string, gameAtMount: Game): () => void {
  const { dismissSaveNotice } = store.getState();
  const slot = createSaveSlot({
    storageKey,
    parse: parseGame,
    serialize: serializeGame,
    delayMs,
    onProblem(problem) {
      store.setState({ saveNotice: noticeOfProblem(problem) });
      for (const host of [...hostsOf(store)]) host.onStorageProblem?.(problem);
    },
    onRecover: dismissSaveNotice,
  });
  /** The game that the slot last gave or was given. */
  let saved = slot.read();
  /** Loading is no change to save, and a controlling host may agree to it at any later time. */
  let loading: Game | undefined;

  function load(game: Game): void {
    if (sameGame(game, store.getState().game)) return;
    loading = game;
    store.getState().load(game);
  }

  function save(game: Game): void {
    saved = game;
    slot.write(game);
  }

  function begin(): void {
    const { game, earlierGames } = store.getState();
    const last = lastStops.get(store);
    const begun = game !== gameAtMount;
    if (last?.storageKey === storageKey && last.text === storedText(storageKey)) {
      // The same store is back under the same key, so it is at least as fresh as the save.
      if (last.unsaved || game !== last.game) save(game);
    } else if (saved) {
      if (begun && !sameGame(game, saved)) store.setState({ saveNotice: noticeOfDisplaced(game) });
      load(saved);
    } else {
      const [host] = hostsOf(store);
      const belongsToOtherKey = game === last?.game && last.storageKey !== storageKey;
      if (belongsToOtherKey && !host?.controlled) {
        load(host?.defaultGame ?? store.getInitialState().game);
      } else if (begun) save(game);
    }
    // Opening a save replaces no game of the player's, and another key's games do not belong here.
    const isSameKey = !last || last.storageKey === storageKey;
    store.setState({ earlierGames: isSameKey ? earlierGames : [] });
  }

  const stopSaving = store.subscribe(({ game, saveNotice, reviewed }, before) => {
    if (game === before.game) return;
    const isLoad = loading && sameGame(game, loading);
    loading = undefined;
    if (isLoad) return;
    if (saveNotice?.displaced) dismissSaveNotice();
    // Looking through a review must not leave a finished game rewound after a reload.
    const isLookingBack = reviewed && jumpsInCommon(reviewed, game) === reviewed.cursor;
    save(isLookingBack && sameStart(reviewed, game) ? seek(game, reviewed.cursor) : game);
  });
  const stopFollowing = slot.subscribe(() => {
    const latest = slot.read();
    if (latest && latest !== saved) load((saved = latest));
  });
  begin();

  return () => {
    stopSaving();
    stopFollowing();
    const unsaved = !slot.flush();
    if (store.getState().saveNotice) dismissSaveNotice();
    const { game } = store.getState();
    lastStops.set(store, { storageKey, text: storedText(storageKey), game, unsaved });
  };
}
