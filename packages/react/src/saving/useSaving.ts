import type { InternalStore } from '../store/state.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';

/** On a slow connection, the default game is better than no board at all. */
const LONGEST_VEIL_MS = 1000;

/** The only part of saving that is in the first load. */
export function useSaving(store: InternalStore, storageKey?: string): void {
  useBrowserLayoutEffect(() => {
    if (!storageKey) return;
    const { game, overlay, hosts } = store.getState();
    let veil: Animation | undefined;
    let stop: (() => void) | undefined;
    let ended = false;
    try {
      // Hides the game that the saved one is about to replace.
      if (localStorage.getItem(storageKey)) {
        veil = overlay?.closest('.peg-board')?.animate({ opacity: [0, 0] }, LONGEST_VEIL_MS);
      }
    } catch {
      // keepSaved reports blocked storage.
    }
    import('./keepSaved.js')
      .then(
        ({ keepSaved }) => ended || (stop = keepSaved(store, storageKey, game)),
        (error) =>
          ended ||
          hosts.forEach((host) =>
            host.onStorageProblem?.({ problem: 'unavailable', storageKey, error }),
          ),
      )
      .finally(() => veil?.cancel());
    return () => {
      ended = true;
      stop?.();
    };
  }, [store, storageKey]);
}
