import type { Game } from '@peg/core';
import { useEffect, useInsertionEffect, useState, type ReactElement, type ReactNode } from 'react';
import { MessageOverrides } from '../messages/useMessages.js';
import { servedStates, StoreContext, useHydrated } from '../store/context.js';
import type { PegStoreOptions } from '../store/createPegStore.js';
import { hostsOf } from '../store/hosts.js';
import { checkGameSource, type GameProps } from './gameProps.js';
import { useSaving } from '../saving/useSaving.js';
import type { InternalStore, PegStore } from '../store/state.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';

/** The props of `<PegProvider>`. */
export interface PegProviderProps extends GameProps {
  /** Called when the player quits, after the game has closed. */
  onQuit?: (event: { readonly game: Game }) => void;
  children?: ReactNode;
}

/** Wraps the children in their game. Unless the props have a store, it makes one with `createStore`. */
export function useProvider(
  props: PegProviderProps,
  createStore: (options: PegStoreOptions) => PegStore,
): ReactElement {
  checkGameSource(props);
  const { onQuit, children, ...gameProps } = props;
  const { defaultGame, game, onGameChange, storageKey, onStorageProblem, messages } = gameProps;

  const { keepLines, searchLimits } = gameProps;
  const [ownStore] = useState(() => createStore({ defaultGame: game ?? defaultGame, keepLines }));
  const store = (gameProps.store ?? ownStore) as InternalStore;
  const controlled = game !== undefined;

  const hydrated = useHydrated();
  useInsertionEffect(() => {
    if (!hydrated && !servedStates.has(store)) servedStates.set(store, store.getState());
  }, [store, hydrated]);

  // An insertion effect runs before any child's effect can call an action.
  useInsertionEffect(() => {
    const hosts = hostsOf(store);
    const host = { controlled, defaultGame, searchLimits, onGameChange, onStorageProblem, onQuit };
    hosts.add(host);
    return () => void hosts.delete(host);
  }, [store, controlled, defaultGame, searchLimits, onGameChange, onStorageProblem, onQuit]);

  useBrowserLayoutEffect(() => {
    // A host's own store keeps its option, unless the prop is given.
    const wanted = keepLines ?? (store !== ownStore && store.getInitialState().keepLines);
    if (wanted !== store.getState().keepLines) store.setState({ keepLines: wanted });
  }, [store, ownStore, keepLines]);

  useBrowserLayoutEffect(() => {
    if (game) store.getState().accept(game);
  }, [store, game]);

  // After the effect above, so that a game and a key that change together stay together.
  useSaving(store, storageKey);

  useEffect(() => () => ownStore.getState().stop(), [ownStore]);

  return (
    <StoreContext.Provider value={store}>
      <MessageOverrides.Provider value={messages}>{children}</MessageOverrides.Provider>
    </StoreContext.Provider>
  );
}
