import { memoize } from '../store/memoize.js';
import type { ScreenSpot } from './screen.js';

interface Drawings {
  /** The frames of the game's boards, a playable one first. */
  boards: SVGRectElement[];
  locateCupSlot?: (slot: number) => ScreenSpot | undefined;
}

/** Where a store's game is on the page, so that pegs and the focus can pass between its parts. */
export const drawingsOf = /* @__PURE__ */ memoize<object, Drawings>(() => ({ boards: [] }));
