import type { Hole, Point } from '@peg/core';
import {
  useEffect,
  useRef,
  useState,
  type DOMAttributes,
  type MouseEvent,
  type PointerEvent,
  type RefObject,
} from 'react';
import type { Grid } from '../drawing/geometry.js';
import { claimTouches } from '../ui/claimTouches.js';
import { fromScreen } from '../ui/screen.js';
import { cellNear, cellsAlong } from './cells.js';
import type { Stroke } from './edits.js';

/** Reaches the corners between holes, so that no tap on the board is wasted. */
const TAP_REACH = 0.71;

/** A click this soon after a pointer lifts is that same tap. */
const CLICK_FOLLOWS_MS = 500;

/** A finger that rests this long means to paint, whichever way it goes next. */
const HOLD_MS = 350;

/** How far a finger may wander, in pixels, and still be at rest. */
const SLOP = 8;

interface Options {
  cells: Grid;
  frame: RefObject<SVGRectElement | null>;
  /** The stroke that begins at a cell. */
  strokeFrom: (cell: Hole) => Stroke;
  onStroke: (stroke: Stroke) => void;
}

interface Painting {
  /** The stroke being drawn. It becomes one edit when the pointer lifts. */
  stroke?: Stroke;
  cancel: () => void;
  handlers: DOMAttributes<SVGSVGElement>;
}

interface Drag {
  readonly pointerId: number;
  readonly cells: Grid;
  readonly stroke: Stroke;
  /** The last point reached, in the drawing. */
  readonly at?: Point;
  /** Where on the screen a finger came down, and when. Absent once it has set off. */
  readonly rest?: Point & { readonly since: number };
  /** False while a finger may yet mean to scroll. */
  readonly paints: boolean;
}

export function cellOfEvent(cells: Grid, { target }: { target: EventTarget }): Hole | undefined {
  const element = (target as Element).closest('[data-hole], [data-space]');
  const id = element?.getAttribute('data-hole') ?? element?.getAttribute('data-space');
  return cells.holes.find((cell) => cell.id === id);
}

/** A page scrolls up and down, and any way at all once it is magnified. */
function isScroll(right: number, down: number): boolean {
  return Math.abs(right) < 1.5 * Math.abs(down) || (window.visualViewport?.scale ?? 1) > 1.01;
}

/**
 * Turns taps and drags into strokes. A mouse paints at once. A finger paints if it sets off
 * sideways or rests first, and is otherwise left to the browser, which scrolls or reports a tap.
 */
export function usePainting({ cells, frame, strokeFrom, onStroke }: Options): Painting {
  const [stroke, setStroke] = useState<Stroke>();
  // Pointer events can outrun renders, so the drag keeps its own copy of the stroke.
  const drag = useRef<Drag>(undefined);
  const holdTimer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const lifted = useRef<{ time: number; tap?: Drag }>({ time: -Infinity });

  useEffect(() => {
    const drawing = frame.current?.ownerSVGElement;
    if (drawing) return claimTouches(drawing, () => drag.current?.paints ?? false);
  }, [frame]);

  const pointOf = ({ clientX: x, clientY: y }: PointerEvent): Point | undefined =>
    fromScreen(frame.current, { x, y, scale: 1 });

  function update(next?: Drag): void {
    clearTimeout(holdTimer.current);
    drag.current = next;
    setStroke(next?.paints ? next.stroke : undefined);
  }

  const cancel = (): void => update(undefined);

  function finish(ended: Drag): void {
    // An undo in mid-stroke may have taken the board away.
    if (ended.cells === cells) onStroke(ended.stroke);
  }

  function onPointerDown(event: PointerEvent): void {
    const isMouse = !['touch', 'pen'].includes(event.pointerType);
    lifted.current.tap = undefined;
    // A second finger begins a pinch.
    if (drag.current || (!isMouse && !event.isPrimary)) return cancel();
    const at = pointOf(event);
    const cell = cellOfEvent(cells, event) ?? (at && cellNear(cells, at, TAP_REACH));
    if (event.button !== 0 || !cell) return;
    event.currentTarget.setPointerCapture?.(event.pointerId);
    const begun = { pointerId: event.pointerId, cells, stroke: strokeFrom(cell), at, paints: true };
    if (isMouse) return update(begun);
    const rest = { x: event.clientX, y: event.clientY, since: event.timeStamp };
    update({ ...begun, rest, paints: false });
    holdTimer.current = setTimeout(() => update({ ...begun, rest }), HOLD_MS);
  }

  function onPointerMove(event: PointerEvent): void {
    const { current } = drag;
    if (current?.pointerId !== event.pointerId) return;
    if (current.rest) {
      const right = event.clientX - current.rest.x;
      const down = event.clientY - current.rest.y;
      if (Math.hypot(right, down) < SLOP) return;
      // The events' own times decide, since on a busy page the timer can overtake them.
      if (event.timeStamp - current.rest.since < HOLD_MS && isScroll(right, down)) {
        // The browser allows more wander than this, so it may still report a tap.
        lifted.current = { time: event.timeStamp, tap: current };
        return cancel();
      }
    }
    const at = pointOf(event);
    const passed = at && current.at ? cellsAlong(current.cells, current.at, at) : [];
    const reached = [...new Set([...current.stroke.cells, ...passed])];
    const grew = reached.length > current.stroke.cells.length;
    const stroke = grew ? { ...current.stroke, cells: reached } : current.stroke;
    update({ ...current, at, stroke, rest: undefined, paints: true });
  }

  function onPointerUp(event: PointerEvent): void {
    const { current } = drag;
    if (current?.pointerId !== event.pointerId) {
      lifted.current.time = event.timeStamp;
      return;
    }
    cancel();
    // A tap waits for its click, since a touch that only stops the page scrolling gets none.
    lifted.current = { time: event.timeStamp, tap: current.paints ? undefined : current };
    if (current.paints) finish(current);
  }

  function onClick(event: MouseEvent): void {
    const { time, tap } = lifted.current;
    lifted.current.tap = undefined;
    if (event.timeStamp - time < CLICK_FOLLOWS_MS) return tap && finish(tap);
    // Some screen readers send a click with no press before it.
    const cell = cellOfEvent(cells, event);
    if (cell) onStroke(strokeFrom(cell));
  }

  return {
    stroke,
    cancel,
    handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: cancel, onClick },
  };
}
