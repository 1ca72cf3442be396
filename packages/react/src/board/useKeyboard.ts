import { landingsOf, type Board, type HoleId } from '@peg/core';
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
import { hasFocus } from '../ui/focus.js';
import { letterOf, useGameKeys } from '../ui/useGameKeys.js';
import { activateHole, holeOfEvent } from './activateHole.js';
import { holeAfterKey, nextAmong } from './navigation.js';

interface Keyboard {
  /** The one hole that Tab stops at. */
  tabStop: HoleId;
  onFocus: (event: FocusEvent) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

function focusHole(drawing: Element | null, hole: HoleId, options?: FocusOptions): void {
  drawing?.querySelector<SVGGElement>(`[data-hole="${hole}"]`)?.focus(options);
}

export function useKeyboard(board: Board, drawing: RefObject<SVGSVGElement | null>): Keyboard {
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
        focusedAtChange.current = hasFocus(drawing.current);
        if (!focusedAtChange.current || !lastChange?.step) return;
        const { jump, undone } = lastChange.step;
        focusHole(drawing.current, undone ? jump.from : jump.to, { preventScroll: true });
      }),
    [store, drawing],
  );

  // A new board may lack the hole that had the focus.
  const firstHole = board.holes[0].id;
  useBrowserLayoutEffect(() => {
    if (focusedAtChange.current) focusHole(drawing.current, firstHole, { preventScroll: true });
  }, [board.id, firstHole, drawing]);

  function onFocus(event: FocusEvent): void {
    const hole = holeOfEvent(event);
    if (hole) setLast({ board: board.id, hole });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const hole = holeOfEvent(event);
    if (!hole || event.altKey) return;
    const { key } = event;
    if (event.ctrlKey || event.metaKey || key === 'Escape') return onGameKey(event);
    const state = store.getState();
    if (key === 'Enter' || key === ' ') {
      if (!event.repeat) activateHole(state, hole);
    } else {
      const next =
        letterOf(event) === 'm'
          ? nextAmong(board, hole, [...landingsOf(state.game).keys()], event.shiftKey)
          : holeAfterKey(board, hole, key);
      if (!next) return;
      focusHole(drawing.current, next);
    }
    event.preventDefault();
  }

  return { tabStop, onFocus, onKeyDown };
}
