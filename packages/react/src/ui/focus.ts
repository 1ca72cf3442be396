import { useEffect, useRef } from 'react';
import { drawingsOf } from './drawingsOf.js';

/** Whether the focus is on or inside an element, in a document or in shadow DOM. */
export function hasFocus(element: Element | null): boolean {
  return Boolean(element?.contains((element.getRootNode() as Document).activeElement));
}

/** The hole that Tab stops at, given any element of a board's drawing. */
export function tabStopOf(inBoard?: Element | null): SVGElement | null | undefined {
  return inBoard?.closest('svg')?.querySelector<SVGElement>('[tabindex="0"]');
}

/** Whether the focus has fallen to the page, as it does when its element is removed. */
export function isFocusLost(near: Element): boolean {
  return near.ownerDocument.activeElement === near.ownerDocument.body;
}

/** For a button that hands the turn to the player. */
export function focusBoard(store: object, options?: FocusOptions): void {
  tabStopOf(drawingsOf(store).boards[0])?.focus(options);
}

/** For an element about to be removed: if the focus falls to the page, it goes to the board. */
export function passFocusToBoard(leaving: Element | null, store: object | null): void {
  if (!leaving || !store || !hasFocus(leaving)) return;
  queueMicrotask(() => {
    if (isFocusLost(leaving)) focusBoard(store, { preventScroll: true });
  });
}

/** Moves the focus as a part first appears, and not when Suspense or Activity shows it again. */
export function useFocusOnMount(focus: () => void): void {
  const done = useRef(false);
  useEffect(() => {
    if (!done.current) focus();
    done.current = true;
  });
}
