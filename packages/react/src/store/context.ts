import { PegError } from '@peg/core';
import { createContext, useContext, useSyncExternalStore } from 'react';
import type { InternalState, InternalStore } from './state.js';

export const StoreContext = /* @__PURE__ */ createContext<InternalStore | null>(null);

/**
 * Each store's state as its provider hydrated. A part inside Suspense may hydrate later, after a
 * save has been restored, and must first draw what the server drew.
 */
export const servedStates = /* @__PURE__ */ new WeakMap<InternalStore, InternalState>();

const subscribeToNothing = () => (): void => {};

/** False on the server and while hydrating its markup, and true from then on. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}

/** The nearest provider's store. `user` is what the error names if there is none. */
export function useStoreApi(user = 'This component'): InternalStore {
  const store = useContext(StoreContext);
  if (!store) {
    throw new PegError('missing-provider', `${user} needs a game. Put it inside <PegProvider>.`);
  }
  return store;
}

export function useInternal<Value>(
  selector: (state: InternalState) => Value,
  user?: string,
): Value {
  const store = useStoreApi(user);
  return useSyncExternalStore(
    store.subscribe,
    () => selector(store.getState()),
    // zustand's own hook gives the server the initial state, and would miss a host's later changes.
    () => selector(servedStates.get(store) ?? store.getState()),
  );
}
