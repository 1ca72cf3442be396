// As with the board's extras, a browser's bundle takes `useExtras.browser.ts` in place of this.
import * as extras from './extras.js';

/** The cup's extras, or undefined until they have loaded. */
export function useExtras(): typeof extras | undefined {
  return extras;
}
