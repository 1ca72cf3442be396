import { useId, useMemo } from 'react';
import { checkMarks } from '../drawing/markRules.js';
import { useInternal, useStoreApi } from '../store/context.js';
import type { Mark } from '../store/Mark.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';

/** Draws marks on the nearest provider's board, for as long as the calling component is mounted. */
export function useMarks(marks: readonly Mark[]): void {
  const store = useStoreApi('useMarks()');
  const board = useInternal((state) => state.game.start.board);
  const layer = useId();
  // Compared by content, so that a list written inline does not draw on every render.
  const content = useMemo(() => {
    checkMarks(board, marks);
    return JSON.stringify(marks);
  }, [board, marks]);

  // A layer keeps its place while it is mounted, even when empty, so layers never change order.
  useBrowserLayoutEffect(() => {
    const own = { board: board.id, marks: JSON.parse(content) as Mark[] };
    store.setState(({ markLayers }) => ({ markLayers: { ...markLayers, [layer]: own } }));
  }, [store, layer, board.id, content]);

  useBrowserLayoutEffect(
    () => () =>
      store.setState(({ markLayers }) => ({
        markLayers: Object.fromEntries(Object.entries(markLayers).filter(([id]) => id !== layer)),
      })),
    [store, layer],
  );
}
