import { usePegStore } from '@peg/react';
import { useEffect, useState, type ReactElement } from 'react';

/** Par and the par line of a classic start. It fetches the book, so it belongs in a closed sheet. */
export function ClassicPar({ isPattern = false }: { isPattern?: boolean }): ReactElement | null {
  const isClassic = usePegStore(
    ({ game: { start } }) => isPattern || start.board.holes.length === start.pegs.length + 1,
  );
  const [parts, setParts] = useState<typeof import('./ParLine.tsx')>();

  useEffect(() => {
    // The game goes on without it if it cannot be fetched.
    if (isClassic) import('./ParLine.tsx').then(setParts, () => undefined);
  }, [isClassic]);

  return parts ? <parts.ParFacts /> : null;
}
