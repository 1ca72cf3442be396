import { usePegStore } from '@peg/react';
import { useEffect } from 'react';

// Not part of the address, so that a reload or a shared link never starts the solver.
let requested = false;

/** Makes the next game that opens begin by solving itself. */
export function requestSolve(): void {
  requested = true;
}

export function SolveOnArrival(): null {
  const solve = usePegStore((state) => state.solve);
  useEffect(() => {
    // The provider stops any search as it unmounts, which Strict Mode rehearses straight away.
    const timer = setTimeout(() => {
      if (requested) void solve();
      requested = false;
    });
    return () => clearTimeout(timer);
  }, [solve]);
  return null;
}
