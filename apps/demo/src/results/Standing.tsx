import { positionOf, statusOf, type Game } from '@peg/core';
import { useSyncExternalStore, type ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { readKept, watchGames } from '../storage/games.ts';
import { useResults, type Result } from '../storage/results.ts';
import { bestAt, describeResult } from './ranking.ts';

export function ResultBadge({ result }: { result: Result }): ReactElement {
  return (
    <span className={statusOf(result.game) === 'won' ? 'badge badge-won' : 'badge'}>
      {describeResult(result)}
    </span>
  );
}

/** How the player stands at an address: a game to go on with, and their best result. */
export function Standing({ href, fresh }: { href: string; fresh: Game }): ReactElement {
  const { results } = useWords();
  const best = bestAt(useResults(), fresh);
  const game = useSyncExternalStore(watchGames, () => readKept(href)?.game) ?? fresh;
  const isUnderWay = game.cursor > 0 && statusOf(game) === 'playing';
  return (
    <>
      {isUnderWay && (
        <span className="badge">{results.underWay({ pegs: positionOf(game).pegs.length })}</span>
      )}
      {best && <ResultBadge result={best} />}
    </>
  );
}
