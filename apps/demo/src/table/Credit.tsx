import { statusOf } from '@peg/core';
import { usePegStore } from '@peg/react';
import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { isOwn } from '../storage/results.ts';

/** Says why a finished line is no result, if it is not. */
export function Credit(): ReactElement | null {
  const { table } = useWords();
  const isBorrowed = usePegStore(({ game }) => statusOf(game) !== 'playing' && !isOwn(game));
  if (!isBorrowed) return null;
  return <p className="quiet">{table.notOwn}</p>;
}
