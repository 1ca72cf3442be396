// Zooming scales a board's drawings inside their parent, which then scrolls. So the browser does the
// panning, nothing is drawn again, and whatever reads the frame's place on the screen stays right.
import type { Point } from '@peg/core';
import { PITCH } from '../../drawing/geometry.js';
import { fromScreen, toScreen } from '../../ui/screen.js';

/** Zooming in ends when neighbouring holes are this many pixels apart, or at twice the size. */
const WIDEST_PITCH = 56;
const LEAST_RANGE = 2;

const SCROLLING = { overflow: 'auto', scrollbarWidth: 'none', direction: 'ltr', outline: 'none' };

export interface ZoomLevel {
  /** 1 shows the whole board. */
  zoom: number;
  isClosest: boolean;
}

/** A `point` is in the drawing's units, and a `spot` is in the screen's pixels. */
export interface Viewport {
  element: HTMLElement;
  zoom: () => number;
  pointAt: (spot: Point) => Point | undefined;
  middle: () => Point;
  /** Zooms, within the limits, and brings `point` as near to `spot` as the edges allow. */
  show: (zoom: number, point: Point | undefined, spot: Point) => void;
  /** Whether a point is in view, with `margin` units to spare if the view has room for them. */
  shows: (point: Point, margin?: number) => boolean;
  /** Leaves the drawings as they were found. */
  close: () => void;
}

export function openViewport(frame: SVGRectElement, onZoom: (level: ZoomLevel) => void): Viewport {
  const element = frame.closest('.peg-layers') as HTMLElement;
  let zoom = 1;
  // The browser's own pinch would zoom the page.
  element.style.touchAction = 'pan-x pan-y';

  function scaleTo(next: number): void {
    zoom = next;
    const isZoomed = zoom > 1;
    for (const [name, value] of Object.entries(SCROLLING)) {
      Object.assign(element.style, { [name]: isZoomed ? value : '' });
    }
    // Firefox makes a tab stop of anything that scrolls.
    if (isZoomed) element.tabIndex = -1;
    else element.removeAttribute('tabindex');
    for (const drawing of element.children as Iterable<SVGElement>) {
      Object.assign(drawing.style, {
        transform: isZoomed ? `scale(${zoom})` : '',
        transformOrigin: isZoomed ? '0 0' : '',
        // With the hint, Chromium would stretch the picture that it already has.
        willChange: isZoomed ? 'auto' : '',
      });
    }
  }

  return {
    element,
    zoom: () => zoom,
    pointAt: (spot) => fromScreen(frame, { ...spot, scale: 1 }),

    middle() {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    },

    show(wanted, point, spot) {
      const before = point && toScreen(frame, point);
      if (!point || !before) return;
      const closest = Math.max(LEAST_RANGE, (WIDEST_PITCH * zoom) / (PITCH * before.scale));
      // The slack keeps rounding from leaving a last step that is too small to see.
      const isClosest = wanted > closest * 0.99;
      if (wanted !== zoom) {
        scaleTo(isClosest ? closest : wanted < 1.01 ? 1 : wanted);
        onZoom({ zoom, isClosest });
      }
      const now = toScreen(frame, point) ?? spot;
      // The host may have scaled the whole board too.
      const { width, height } = element.getBoundingClientRect();
      element.scrollBy({
        left: ((now.x - spot.x) * element.offsetWidth) / width,
        top: ((now.y - spot.y) * element.offsetHeight) / height,
        behavior: 'instant',
      });
    },

    shows(point, margin = 0) {
      const spot = toScreen(frame, point);
      if (!spot) return false;
      const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
      const room = Math.min(spot.x - left, right - spot.x, spot.y - top, bottom - spot.y);
      return room >= Math.min(margin * spot.scale, width / 4, height / 4);
    },

    close() {
      scaleTo(1);
      element.style.touchAction = '';
      onZoom({ zoom, isClosest: false });
    },
  };
}
