import { useRef, type DOMAttributes, type MouseEvent } from 'react';

const DOUBLE_TAP_MS = 400;
/** In pixels. The middles of two buttons are further apart than this. */
const DOUBLE_TAP_REACH = 24;

/**
 * Handlers for a part's root. When a button gives way to something else, they keep the second half
 * of a double tap from landing on that. Tapping one button twice still presses it twice.
 */
export function useDoubleTapGuard(): DOMAttributes<Element> {
  const last = useRef<{ button: Element; time: number; x: number; y: number }>(undefined);
  const swallowing = useRef(false);

  function isStray({ target, timeStamp, clientX, clientY, isTrusted }: MouseEvent): boolean {
    if (!last.current || !isTrusted) return false;
    const { button, time, x, y } = last.current;
    const isSecondTap =
      timeStamp - time < DOUBLE_TAP_MS && Math.hypot(clientX - x, clientY - y) < DOUBLE_TAP_REACH;
    const isGone = !button.isConnected || getComputedStyle(button).visibility === 'hidden';
    return isSecondTap && isGone && !button.contains(target as Element);
  }

  return {
    onPointerDownCapture(event) {
      swallowing.current = isStray(event);
      if (swallowing.current) event.stopPropagation();
    },
    onClickCapture(event) {
      // A click from the keyboard has no count.
      if (event.detail === 0) return;
      if (swallowing.current) return event.stopPropagation();
      const button = (event.target as Element).closest('button');
      const { timeStamp: time, clientX: x, clientY: y } = event;
      last.current = button ? { button, time, x, y } : undefined;
    },
  };
}
