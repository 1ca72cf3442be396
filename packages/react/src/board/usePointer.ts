import { landingsOf, type HoleId } from '@peg/core';
import {
  useEffect,
  useRef,
  useState,
  type MouseEvent,
  type PointerEvent,
  type RefObject,
} from 'react';
import { useStoreApi } from '../store/context.js';
import { claimTouches } from '../ui/claimTouches.js';
import { activateHole, holeOfEvent, type BoardEvents } from './activateHole.js';
import { followPress, type Drop } from './drag.js';

interface PointerHandlers {
  onPointerDown: (event: PointerEvent) => void;
  onClick: (event: MouseEvent) => void;
}

const isOnMovablePeg = ({ target }: TouchEvent): boolean =>
  (target as Element).closest('[data-movable]') !== null;

export function usePointer(
  frame: RefObject<SVGRectElement | null>,
  onDrop: (drop: Drop) => void,
  readOnly: boolean,
  events: BoardEvents,
): [handlers: PointerHandlers, dragged: HoleId | undefined] {
  const store = useStoreApi();
  const cancelPress = useRef<() => void>(undefined);
  const handled = useRef(false);
  const [dragged, onDrag] = useState<HoleId>();

  useEffect(() => {
    const drawing = frame.current?.ownerSVGElement;
    if (readOnly || !drawing) return;
    const release = claimTouches(drawing, isOnMovablePeg);
    return () => {
      release();
      cancelPress.current?.();
    };
  }, [frame, store, readOnly]);

  const handlers: PointerHandlers = {
    onPointerDown(event) {
      // A second finger leaves the first one's drag alone.
      if (event.button !== 0 || (event.pointerType === 'touch' && !event.isPrimary)) return;
      cancelPress.current?.();
      handled.current = false;
      const hole = holeOfEvent(event);
      const { game, mode } = store.getState();
      if (!hole || !frame.current || mode !== 'playing' || !landingsOf(game).has(hole)) return;
      // Capture keeps the events coming over an iframe. Only a real pointer can be captured.
      if (event.isTrusted) (event.target as Element).setPointerCapture?.(event.pointerId);
      cancelPress.current = followPress(event.nativeEvent, hole, {
        store,
        frame: frame.current,
        onHandled: () => (handled.current = true),
        onDrop,
        onDrag,
        events,
      });
    },

    // Clicks, rather than pointer events, select and jump, since a screen reader sends only those.
    onClick(event) {
      const endsPress = handled.current && event.detail > 0;
      handled.current = false;
      if (endsPress) return;
      const hole = holeOfEvent(event);
      if (hole) activateHole(store.getState, hole, events);
      else store.getState().select(null);
    },
  };
  return [handlers, dragged];
}
