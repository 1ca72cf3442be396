import type { MouseEvent } from 'react';

const DOUBLE_TAP_MS = 400;
/** In pixels. The middles of two buttons are further apart than this. */
const DOUBLE_TAP_REACH = 20;

/**
 * When a press puts something new under the finger, this keeps the second half of a double tap
 * from landing on it. It listens on the window, since Play may replace the whole editor.
 */
export function ignoreSecondTap(first: MouseEvent): void {
  const button = (first.target as Element).closest('button');
  if (!button || !first.isTrusted || first.detail === 0) return;
  window.addEventListener(
    'click',
    (second) => {
      // A mouse counts its clicks, but not every phone counts taps.
      const isDouble =
        (second.detail > 1 || matchMedia('(pointer: coarse)').matches) &&
        second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) <
          DOUBLE_TAP_REACH;
      if (!isDouble || second.composedPath().includes(button)) return;
      second.preventDefault();
      second.stopPropagation();
    },
    { capture: true, once: true },
  );
}
