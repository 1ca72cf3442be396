import { useRef, type RefObject } from 'react';
import { useStoreApi } from '../store/context.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';
import { centreOf } from '../drawing/geometry.js';
import { toScreen } from '../ui/screen.js';

/**
 * Offers this board as the one that other parts draw on and pegs fly from. Of several boards on
 * one game, a playable one comes first. Returns the ref for the group that they draw in.
 */
export function useMainBoard(
  frame: RefObject<SVGRectElement | null>,
  readOnly: boolean,
): RefObject<SVGGElement | null> {
  const store = useStoreApi();
  const group = useRef<SVGGElement>(null);

  useBrowserLayoutEffect(() => {
    const overlay = group.current;
    if (!overlay) return;
    const claim = (): void =>
      store.setState({
        overlay,
        locateHole: (hole) =>
          toScreen(frame.current, centreOf(store.getState().game.start.board, hole)),
      });
    if (!readOnly || !store.getState().overlay) claim();
    const unsubscribe = store.subscribe(() => store.getState().overlay === null && claim());
    return () => {
      unsubscribe();
      if (store.getState().overlay === overlay) {
        store.setState({ overlay: null, locateHole: undefined });
      }
    };
  }, [store, frame, readOnly]);

  return group;
}
