import { useMemo, type RefObject } from 'react';
import { useInternal, useStoreApi } from '../store/context.js';
import type { Mark } from '../store/Mark.js';
import { currentPurge } from '../store/selectors.js';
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

/**
 * The board's own marks, then those of Hint, Solve and the game's other parts. A read-only board
 * beside a playable one shows only its own.
 */
export function useShownMarks(own: readonly Mark[], readOnly: boolean): readonly Mark[] {
  const shares = useInternal((state) => !readOnly || state.playableBoards === 0);
  const boardId = useInternal((state) => state.game.start.board.id);
  const layers = useInternal((state) => state.markLayers);
  const hinted = useInternal((state) => state.hinted);
  const purge = useInternal(currentPurge);
  return useMemo(() => {
    if (!shares) return own;
    // The game's message says these in words.
    const solvers: Mark[] = [];
    if (hinted) solvers.push({ kind: 'ring', hole: hinted.from });
    if (hinted?.to) solvers.push({ kind: 'arrow', from: hinted.from, to: hinted.to });
    if (purge) solvers.push({ kind: 'region', holes: purge.holes });
    // A layer lags a change of board by one render.
    const current = Object.values(layers).filter(({ board }) => board === boardId);
    return [
      ...own,
      ...current.flatMap(({ marks }) => marks),
      ...solvers.map((mark) => ({ ...mark, description: '' })),
    ];
  }, [own, shares, boardId, layers, hinted, purge]);
}
