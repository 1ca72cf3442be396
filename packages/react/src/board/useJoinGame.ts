import type { RefObject } from 'react';
import { useStoreApi } from '../store/context.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';
import { drawingsOf } from '../ui/drawingsOf.js';

/** Lets the game's other parts find this board. Of several boards, a playable one comes first. */
export function useJoinGame(frame: RefObject<SVGRectElement | null>, readOnly: boolean): void {
  const store = useStoreApi();
  useBrowserLayoutEffect(() => {
    const own = frame.current;
    if (!own) return;
    const drawings = drawingsOf(store);
    const count = (change: number): void => {
      if (!readOnly) store.setState((state) => ({ playableBoards: state.playableBoards + change }));
    };
    drawings.boards[readOnly ? 'push' : 'unshift'](own);
    count(1);
    return () => {
      drawings.boards = drawings.boards.filter((other) => other !== own);
      count(-1);
    };
  }, [store, frame, readOnly]);
}
