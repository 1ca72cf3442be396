import { landingsOf, type Board, type HoleId } from '@peg/core';
import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { centreOf, PITCH } from '../../drawing/geometry.js';
import { useStoreApi } from '../../store/context.js';
import type { InternalState } from '../../store/state.js';
import { holeOfEvent } from '../activateHole.js';
import type { DragHandlers } from '../useDrag.js';
import { listenForMousePans, listenForPinches } from './gestures.js';
import { openViewport, type ZoomLevel } from './viewport.js';

/** What one press of a button or a key multiplies the zoom by. */
export const ZOOM_STEP = 2;
const KEYS: Record<string, number | undefined> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
};

export interface ZoomOptions {
  board: Board;
  frame: RefObject<SVGRectElement | null>;
  drag: RefObject<DragHandlers | null>;
  /** Told the nearest power of two, so that a pinch renders the board only now and then. */
  onZoom: (zoom: number) => void;
}

/** The hole that a change of state draws the eye to, and the room in units that it needs round it. */
function subjectOf(now: InternalState, before: InternalState): [HoleId, number] | undefined {
  const { lastChange, hinted } = now;
  if (hinted && hinted !== before.hinted) return [hinted.from, 2.5 * PITCH];
  if (!lastChange || lastChange === before.lastChange) return undefined;
  const { game, cause, step } = lastChange;
  const jump = step?.jump ?? game.jumps[game.cursor - 1];
  // The player's own jump is in view already, and the board must not move under their hand.
  return jump && (cause === 'play' ? [jump.to, -PITCH] : [jump.over, 1.5 * PITCH]);
}

/** Lets the player zoom and pan a board, and keeps the focus, hints and jumps in view. */
export function useZoom({
  board,
  frame,
  drag,
  onZoom,
}: ZoomOptions): [ZoomLevel, (factor: number) => void] {
  const store = useStoreApi();
  const [level, setLevel] = useState<ZoomLevel>({ zoom: 1, isClosest: false });
  const zoomBy = useRef<(factor: number) => void>(undefined);

  useLayoutEffect(() => {
    if (!frame.current) return;
    const view = openViewport(frame.current, (next) => {
      setLevel(next);
      onZoom(2 ** Math.round(Math.log2(next.zoom)));
    });
    let subject: HoleId | undefined;

    function follow(hole: HoleId, margin: number): void {
      subject = hole;
      const point = centreOf(board, hole);
      if (view.zoom() > 1 && !view.shows(point, margin))
        view.show(view.zoom(), point, view.middle());
    }

    // It closes in on the play, unless the player has panned away from that.
    zoomBy.current = (factor) => {
      const { game, selected } = store.getState();
      const [movable] = landingsOf(game).keys();
      const hole = selected ?? subject ?? movable;
      const point = hole ? centreOf(board, hole) : undefined;
      const middle = view.middle();
      view.show(
        view.zoom() * factor,
        point && view.shows(point) ? point : view.pointAt(middle),
        middle,
      );
    };

    function onFocus(event: FocusEvent): void {
      const target = event.target as Element;
      const hole = holeOfEvent({ target });
      // A press of the mouse also moves the focus.
      if (hole && target.matches(':focus-visible')) follow(hole, PITCH);
    }

    function onKeyDown(event: KeyboardEvent): void {
      const factor = KEYS[event.key];
      if (!factor || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      zoomBy.current?.(factor);
    }

    const listening = new AbortController();
    const { signal } = listening;
    listenForPinches(view, () => drag.current?.cancelPress(), signal);
    listenForMousePans(view, signal);
    view.element.addEventListener('focusin', onFocus, { signal });
    view.element.addEventListener('keydown', onKeyDown, { signal });
    const unsubscribe = store.subscribe((now, before) => {
      const next = now.game.start.board.id === board.id && subjectOf(now, before);
      if (next) follow(...next);
    });
    return () => {
      unsubscribe();
      listening.abort();
      view.close();
    };
    // A host may give an equal board on every render, which must not end the zoom.
    // eslint-disable-next-line react-hooks/exhaustive-deps
  }, [store, board.id, frame, drag, onZoom]);

  return [level, (factor) => zoomBy.current?.(factor)];
}
