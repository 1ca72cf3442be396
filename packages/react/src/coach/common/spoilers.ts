// While the player retries a jump from the review, the coach must not give the answer away.
import { useEffect, useSyncExternalStore } from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { useStoreApi } from '../../store/context.js';
import { memoize } from '../../store/memoize.js';

/** For each game, how many reviews are hiding their answer. */
const hidersOf = /* @__PURE__ */ memoize<object, StoreApi<number>>(() => createStore(() => 0));

export function useHideSpoilers(active: boolean): void {
  const count = hidersOf(useStoreApi());
  useEffect(() => {
    if (!active) return;
    count.setState((hiding) => hiding + 1);
    return () => count.setState((hiding) => hiding - 1);
  }, [count, active]);
}

export function useSpoilersHidden(): boolean {
  const { subscribe, getState } = hidersOf(useStoreApi());
  return useSyncExternalStore(subscribe, getState, getState) > 0;
}
