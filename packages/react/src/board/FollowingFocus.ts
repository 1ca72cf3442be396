import type { Board } from '@peg/core';
import { useEffect, useRef, type RefObject } from 'react';
import { useStoreApi } from '../store/context.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';
import { hasFocus, isFocusLost } from '../ui/focus.js';
import { focusHole } from './useKeyboard.js';

interface Props {
  board: Board;
  frame: RefObject<SVGRectElement | null>;
}

/** Keeps the focus in a useful hole as the game changes. It draws nothing. */
export function FollowingFocus({ board, frame }: Props): null {
  const store = useStoreApi();
  const focusedAtChange = useRef(false);

  // Focus follows the peg, but never comes in from outside the board.
  useEffect(
    () =>
      store.subscribe(({ lastChange }, before) => {
        if (lastChange === before.lastChange) return;
        focusedAtChange.current = hasFocus(frame.current?.ownerSVGElement ?? null);
        if (!focusedAtChange.current || !lastChange?.step) return;
        const { jump, undone } = lastChange.step;
        focusHole(frame.current, undone ? jump.from : jump.to, { preventScroll: true });
      }),
    [store, frame],
  );

  // A new board may lack the hole that had the focus. Suspense and Activity run this again as they
  // show the board, so it acts once a change, and never takes the focus from elsewhere.
  const drawnBoard = useRef(board.id);
  useBrowserLayoutEffect(() => {
    const drawing = frame.current?.ownerSVGElement;
    const isOurs =
      focusedAtChange.current && drawing && (hasFocus(drawing) || isFocusLost(drawing));
    if (isOurs && drawnBoard.current !== board.id) {
      focusHole(frame.current, board.holes[0].id, { preventScroll: true });
    }
    drawnBoard.current = board.id;
  }, [board, frame]);

  return null;
}
