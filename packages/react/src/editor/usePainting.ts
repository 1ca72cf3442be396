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

export function cellOfEvent(cells: Grid, { target }: { target: EventTarget }): Hole | undefined {
  const element = (target as Element).closest('[data-hole], [data-space]');
  const id = element?.getAttribute('data-hole') ?? element?.getAttribute('data-space');
  return cells.holes.find((cell) => cell.id === id);
}

/** Turns taps and drags into strokes. */
export function usePainting({ cells, frame, strokeFrom, onStroke }: Options): Painting {
  const [stroke, setStroke] = useState<Stroke>();
  // Pointer events can outrun renders, so the drag keeps its own copy of the stroke.
  const drag = useRef<{ pointerId: number; cells: Grid; stroke: Stroke; at?: Point }>(undefined);
  const liftedAt = useRef(-Infinity);

  // Left unclaimed, a quick stroke ends in an unseen fling, and Chromium spends the next tap on it.
  useEffect(() => {
    const drawing = frame.current?.ownerSVGElement;
    if (drawing) return claimTouches(drawing, ({ touches }) => touches.length === 1);
  }, [frame]);

  const pointOf = ({ clientX: x, clientY: y }: PointerEvent): Point | undefined =>
    fromScreen(frame.current, { x, y, scale: 1 });

  function cancel(): void {
    drag.current = undefined;
    setStroke(undefined);
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || drag.current) return;
    const at = pointOf(event);
    const cell = cellOfEvent(cells, event) ?? (at && cellNear(cells, at, TAP_REACH));
    if (!cell) return;
    event.currentTarget.setPointerCapture?.(event.pointerId);
    drag.current = { pointerId: event.pointerId, cells, stroke: strokeFrom(cell), at };
    setStroke(drag.current.stroke);
  }

  function onPointerMove(event: PointerEvent): void {
    const { current } = drag;
    if (current?.pointerId !== event.pointerId) return;
    const at = pointOf(event);
    const passed = at && current.at ? cellsAlong(current.cells, current.at, at) : [];
    const reached = [...new Set([...current.stroke.cells, ...passed])];
    const grew = reached.length > current.stroke.cells.length;
    const stroke = grew ? { ...current.stroke, cells: reached } : current.stroke;
    drag.current = { ...current, at, stroke };
    setStroke(stroke);
  }

  function onPointerUp(event: PointerEvent): void {
    liftedAt.current = event.timeStamp;
    const { current } = drag;
    if (current?.pointerId !== event.pointerId) return;
    cancel();
    // An undo in mid-stroke may have taken the board away.
    if (current.cells === cells) onStroke(current.stroke);
  }

  /** Some screen readers send a click with no press before it. */
  function onClick(event: MouseEvent): void {
    const cell = cellOfEvent(cells, event);
    const wasPressed = event.timeStamp - liftedAt.current < CLICK_FOLLOWS_MS;
    if (cell && !wasPressed) onStroke(strokeFrom(cell));
  }

  return {
    stroke,
    cancel,
    handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: cancel, onClick },
  };
}
