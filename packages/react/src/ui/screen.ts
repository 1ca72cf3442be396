import type { Point } from '@peg/core';

/** Where a peg is drawn, in the viewport's pixels. `scale` is pixels to a unit of the drawing. */
export interface ScreenSpot extends Point {
  readonly scale: number;
}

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
