import { hostsOf } from '../store/hosts.js';
import type { InternalStore } from '../store/state.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';

/** Null if there is none, or if storage is blocked, which `keepSaved` reports. */
export function storedText(storageKey: string): string | null {
  try {
    return localStorage.getItem(storageKey);
  } catch {
    return null;
  }
}

/** The only part of saving that is in the first load. */
export function useSaving(store: InternalStore, storageKey?: string): void {
  useBrowserLayoutEffect(() => {
    if (!storageKey) return;
    const { game } = store.getState();
    let stop: (() => void) | undefined;
    let ended = false;
    const setRestoring = (restoring: boolean): void => {
      if (!ended && restoring !== Boolean(store.getState().restoring))
        store.setState({ restoring });
    };
    setRestoring(Boolean(storedText(storageKey)));
    import('./keepSaved.js')
      .then(
        ({ keepSaved }) => ended || (stop = keepSaved(store, storageKey, game)),
        (error) =>
          ended ||
          hostsOf(store).forEach((host) =>
            host.onStorageProblem?.({ problem: 'unavailable', storageKey, error }),
          ),
      )
      .finally(() => setRestoring(false));
    return () => {
      setRestoring(false);
      ended = true;
      stop?.();
    };
  }, [store, storageKey]);
}
