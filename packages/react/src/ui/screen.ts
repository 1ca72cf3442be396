import type { Point } from '@peg/core';
import { memoize } from '../store/memoize.js';

/** Where a peg is drawn, in the viewport's pixels. `scale` is pixels to a unit of the drawing. */
export interface ScreenSpot extends Point {
  readonly scale: number;
}

interface Drawings {
  /** The frames of the game's boards, a playable one first. */
  boards: SVGRectElement[];
  locateCupSlot?: (slot: number) => ScreenSpot | undefined;
}

/** Where a store's game is on the page, so that pegs and the focus can pass between its parts. */
export const drawingsOf = /* @__PURE__ */ memoize<object, Drawings>(() => ({ boards: [] }));

// A drawing's frame is an invisible <rect> that fills its viewBox. Its place on the screen is
// read afresh each time, so scrolling, scaling and layout shifts need no handling of their own.

function measure(frame: SVGRectElement): { screen: DOMRect; origin: Point; scale: Point } {
  const screen = frame.getBoundingClientRect();
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) =>
    Number(frame.getAttribute(name)),
  );
  return {
    screen,
    origin: { x, y },
    scale: { x: screen.width / width, y: screen.height / height },
  };
}

/** Where a point of the drawing is on the screen, or undefined while the drawing is hidden. */
export function toScreen(
  frame: SVGRectElement | null | undefined,
  point: Point,
): ScreenSpot | undefined {
  if (!frame) return undefined;
  const { screen, origin, scale } = measure(frame);
  if (screen.width === 0) return undefined;
  return {
    x: screen.left + (point.x - origin.x) * scale.x,
    y: screen.top + (point.y - origin.y) * scale.y,
    scale: scale.x,
  };
}

/** A spot on the screen in the drawing's own units, or undefined while the drawing is hidden. */
export function fromScreen(
  frame: SVGRectElement | null,
  spot?: ScreenSpot,
): ScreenSpot | undefined {
  if (!frame || !spot) return undefined;
  const { screen, origin, scale } = measure(frame);
  if (screen.width === 0) return undefined;
  return {
    x: origin.x + (spot.x - screen.left) / scale.x,
    y: origin.y + (spot.y - screen.top) / scale.y,
    scale: spot.scale / scale.x,
  };
}
