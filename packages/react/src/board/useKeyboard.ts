import type { Board, HoleId } from '@peg/core';
import {
  useEffect,
  useRef,
  useState,
  type FocusEvent,
  type KeyboardEvent,
  type RefObject,
} from 'react';
import { useStoreApi } from '../store/context.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';
import { hasFocus, isFocusLost } from '../ui/focus.js';
import { useGameKeys } from '../ui/useGameKeys.js';
import { activateHole, holeOfEvent, type InputOptions } from './activateHole.js';
import { holeForKey } from './navigation.js';

interface Keyboard {
  /** The one hole that Tab stops at. */
  tabStop: HoleId;
  onFocus: (event: FocusEvent) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

function focusHole(frame: SVGElement | null, hole: HoleId, options?: FocusOptions): void {
  frame?.ownerSVGElement?.querySelector<SVGGElement>(`[data-hole="${hole}"]`)?.focus(options);
}

export function useKeyboard(
  board: Board,
  frame: RefObject<SVGRectElement | null>,
  events: InputOptions,
): Keyboard {
  const store = useStoreApi();
  const onGameKey = useGameKeys();
  const [last, setLast] = useState<{ board: string; hole: HoleId }>();
  const tabStop = last?.board === board.id ? last.hole : board.holes[0].id;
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

  function onFocus(event: FocusEvent): void {
    const hole = holeOfEvent(event);
    if (hole) setLast({ board: board.id, hole });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const hole = holeOfEvent(event);
    if (!hole || event.altKey) return;
    const { key } = event;
    if (event.ctrlKey || event.metaKey || key === 'Escape') return onGameKey(event);
    if (key === 'Enter' || key === ' ') {
      if (!event.repeat) activateHole(store.getState, hole, events);
    } else {
      const next = holeForKey(store.getState().game, hole, event);
      if (!next) return;
      focusHole(frame.current, next);
    }
    event.preventDefault();
  }

  return { tabStop, onFocus, onKeyDown };
}
