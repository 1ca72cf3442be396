import { usePegStore, type PegState } from '@peg/react';
import { useEffect, useState } from 'react';

/** Calls some of the game's actions, once. */
export function OnMount({ run }: { run: (state: PegState) => unknown }) {
  const state = usePegStore((everything) => everything);
  const [runOnce] = useState(() => () => void run(state));
  useEffect(runOnce, [runOnce]);
  return null;
}
