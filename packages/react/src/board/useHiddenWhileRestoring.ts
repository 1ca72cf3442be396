import type { RefObject } from 'react';
import { useStoreApi } from '../store/context.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';

/** On a slow connection, the default game is better than no board at all. */
const LONGEST_WAIT_MS = 1000;

/** Hides the board that `inside` is in, while a saved game is about to replace its game. */
export function useHiddenWhileRestoring(inside: RefObject<Element | null>): void {
  const store = useStoreApi();
  // The flag is set during the first commit. A render in answer to it would come a frame late.
  useBrowserLayoutEffect(() => {
    let hiding: Animation | undefined;
    function hide(hidden?: boolean): void {
      hiding?.cancel();
      const board = hidden ? inside.current?.closest('.peg-board') : undefined;
      hiding = board?.animate?.({ opacity: [0, 0] }, LONGEST_WAIT_MS);
    }
    hide(store.getState().restoring);
    const unsubscribe = store.subscribe(({ restoring }, before) => {
      if (restoring !== before.restoring) hide(restoring);
    });
    return () => {
      unsubscribe();
      hide(false);
    };
  }, [store, inside]);
}
