// As with the board's extras, a browser's bundle takes `useExtras.browser.ts` in place of this.
import { useHydrated } from '../store/context.js';
import * as extras from './extras.js';

export type Extras = typeof extras;

/** The game's extras. A server leaves them out, since a browser hydrates before it has them. */
export function useExtras(): Extras | undefined {
  return useHydrated() ? extras : undefined;
}
