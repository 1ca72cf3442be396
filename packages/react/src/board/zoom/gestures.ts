// Pinching, and panning with a mouse. One finger and the wheel pan by the browser's own scrolling.
import type { Point } from '@peg/core';
import type { Viewport } from './viewport.js';

/** Pixels that a press may wander and still be a click. */
const CLICK_SLOP = 5;
/** A trackpad's pinch comes as small turns of the wheel. A mouse's notch counts as no more than this. */
const LARGEST_TURN = 30;
const TURN_TO_DOUBLE = 70;

const spotOf = ({ clientX, clientY }: Touch | MouseEvent): Point => ({ x: clientX, y: clientY });

export function listenForPinches(view: Viewport, onPinch: () => void, signal: AbortSignal): void {
  const { element } = view;
  let start: { zoom: number; spread: number; point?: Point } | undefined;

  function onTouch(event: TouchEvent): void {
    const [a, b] = [...event.touches]
      .filter(({ target }) => element.contains(target as Node))
      .map(spotOf);
    // A finger that comes or goes begins the pinch again, from where it is.
    if (event.type !== 'touchmove') start = undefined;
    if (!b) return;
    if (event.cancelable) event.preventDefault();
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    const spread = Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1);
    if (start) return view.show((start.zoom * spread) / start.spread, start.point, middle);
    start = { zoom: view.zoom(), spread, point: view.pointAt(middle) };
    onPinch();
  }

  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const turn = Math.max(-LARGEST_TURN, Math.min(-event.deltaY, LARGEST_TURN));
    const spot = spotOf(event);
    view.show(view.zoom() * 2 ** (turn / TURN_TO_DOUBLE), view.pointAt(spot), spot);
  }

  const options = { signal, passive: false };
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
    element.addEventListener(type, onTouch, options);
  }
  element.addEventListener('wheel', onWheel, options);
}

/** A mouse drags the board by anything but a peg that can jump. */
export function listenForMousePans(view: Viewport, signal: AbortSignal): void {
  const { element } = view;
  let grip: { spot: Point; point?: Point } | undefined;
  let hasPanned = false;

  function onPress(event: PointerEvent): void {
    const isOnPeg = (event.target as Element).closest('[data-movable]');
    const grips = event.pointerType === 'mouse' && event.button === 0 && !isOnPeg;
    const spot = spotOf(event);
    grip = grips && view.zoom() > 1 ? { spot, point: view.pointAt(spot) } : undefined;
    hasPanned = false;
  }

  function onMove(event: PointerEvent): void {
    if (event.buttons !== 1) grip = undefined;
    if (!grip) return;
    const spot = spotOf(event);
    if (!hasPanned && Math.hypot(spot.x - grip.spot.x, spot.y - grip.spot.y) < CLICK_SLOP) return;
    hasPanned = true;
    // The click that ends the pan then comes here, and not to a hole.
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    view.show(view.zoom(), grip.point, spot);
  }

  element.addEventListener('pointerdown', onPress, { signal });
  element.addEventListener('pointermove', onMove, { signal });
}
