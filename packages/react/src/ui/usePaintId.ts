import { useState } from 'react';
import { useHydrated } from '../store/context.js';

/**
 * A prefix for the ids of one drawing, or undefined in the server's markup, which has no ids.
 * `useId` repeats across roots, and a gradient in a hidden root would then paint nothing in another.
 */
export function usePaintId(): string | undefined {
  const [id] = useState(() => `peg${Math.random().toString(36).slice(2)}`);
  return useHydrated() ? id : undefined;
}
