import { useEffect, useState } from 'react';
import type { Extras } from './useExtras.js';

let loaded: Extras | undefined;

/** Fetches the board's extras once it is painted. If they never come, clicks and Enter still work. */
export function useExtras(): Extras | undefined {
  const [extras, setExtras] = useState(loaded);
  useEffect(() => {
    import('./extras.js').then((all) => setExtras((loaded = all)), console.error);
  }, []);
  return extras;
}
