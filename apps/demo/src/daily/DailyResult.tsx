import { statusOf } from '@peg/core';
import { usePegStore } from '@peg/react';
import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { CopyButton } from '../site/CopyButton.tsx';
import { Icon } from '../site/Icon.tsx';
import { useResults } from '../storage/results.ts';
import { describeTries, shareText, triesOn } from './progress.ts';

/** How the day's tries went, at the end of each. During one, the room belongs to the coach. */
export function DailyResult({ date }: { date: string }): ReactElement | null {
  const { daily } = useWords();
  const tries = triesOn(useResults(), date);
  const isPlaying = usePegStore(({ game }) => statusOf(game) === 'playing');
  if (tries.length === 0 || isPlaying) return null;
  return (
    <section className="daily-result" aria-label={daily.resultLabel}>
      {describeTries(tries).outcome}
    </section>
  );
}

export function ShareResult({ date }: { date: string }): ReactElement | null {
  const { daily } = useWords();
  const tries = triesOn(useResults(), date);
  if (tries.length === 0) return null;
  return (
    <CopyButton
      className="tool share"
      icon={<Icon name="share" />}
      offerShare
      label={daily.share}
      text={() => shareText(tries, date)}
    />
  );
}
