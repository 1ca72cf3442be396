import type { Board, HoleId } from '@peg/core';
import { useState, type FocusEvent, type KeyboardEvent, type RefObject } from 'react';
import { useStoreApi } from '../store/context.js';
import type { pressGameKey } from '../ui/useGameKeys.js';
import { activateHole, holeOfEvent, type InputOptions } from './activateHole.js';
import { holeForKey } from './navigation.js';

interface Keyboard {
  /** The one hole that Tab stops at. */
  tabStop: HoleId;
  onFocus: (event: FocusEvent) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

export function focusHole(frame: SVGElement | null, hole: HoleId, options?: FocusOptions): void {
  frame?.ownerSVGElement?.querySelector<SVGGElement>(`[data-hole="${hole}"]`)?.focus(options);
}

export function useKeyboard(
  board: Board,
  frame: RefObject<SVGRectElement | null>,
  events: InputOptions,
  onGameKey?: typeof pressGameKey,
): Keyboard {
  const store = useStoreApi();
  const [last, setLast] = useState<{ board: string; hole: HoleId }>();
  const tabStop = last?.board === board.id ? last.hole : board.holes[0].id;

  function onFocus(event: FocusEvent): void {
    const hole = holeOfEvent(event);
    if (hole) setLast({ board: board.id, hole });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const hole = holeOfEvent(event);
    if (!hole || event.altKey) return;
    const { key } = event;
    if (event.ctrlKey || event.metaKey || key === 'Escape')
      return onGameKey?.(store.getState(), event);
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
