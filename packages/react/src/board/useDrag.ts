import { landingsOf, type HoleId } from '@peg/core';
import { useEffect, useRef, type MouseEvent, type PointerEvent, type RefObject } from 'react';
import { useStoreApi } from '../store/context.js';
import { claimTouches } from '../ui/claimTouches.js';
import { holeOfEvent, type InputOptions } from './activateHole.js';
import { followPress, type Drop } from './drag.js';

export interface DragHandlers {
  onPointerDown: (event: PointerEvent) => void;
  /** Whether this click only ends a press that has been dealt with. */
  takesClick: (event: MouseEvent) => boolean;
  /** Sends any held peg home. */
  cancelPress: () => void;
}

export interface DragOptions {
  frame: RefObject<SVGRectElement | null>;
  readOnly: boolean;
  events: InputOptions;
  /** Called with the peg's hole as a drag begins, and with nothing as it ends. */
  onDrag: (hole?: HoleId) => void;
}

const isOnMovablePeg = ({ target }: TouchEvent): boolean =>
  (target as Element).closest('[data-movable]') !== null;

export function useDrag(options: DragOptions, onDrop: (drop: Drop) => void): DragHandlers {
  const { frame, readOnly, events, onDrag } = options;
  const store = useStoreApi();
  const cancelPress = useRef<() => void>(undefined);
  const handled = useRef(false);

  useEffect(() => {
    const drawing = frame.current?.ownerSVGElement;
    if (readOnly || !drawing) return;
    const release = claimTouches(drawing, isOnMovablePeg);
    return () => {
      release();
      cancelPress.current?.();
    };
  }, [frame, store, readOnly]);

  return {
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

    cancelPress: () => cancelPress.current?.(),

    takesClick(event) {
      const endsPress = handled.current && event.detail > 0;
      handled.current = false;
      return endsPress;
    },
  };
}
