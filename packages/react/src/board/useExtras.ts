// On a server and in tests, the extras are there at once. The field `imports` in package.json has
// a browser's bundle take `useExtras.browser.ts` in place of this file.
import * as extras from './extras.js';

export type Extras = typeof extras;

/** The board's extras, or undefined until they have loaded. */
export function useExtras(): Extras | undefined {
  return extras;
}
