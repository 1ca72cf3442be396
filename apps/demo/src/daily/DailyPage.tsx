import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { rename } from '../routing/navigation.ts';
import { hrefOf, type PageProps } from '../routing/routes.ts';
import { Loading } from '../site/Page.tsx';
import { Problem } from '../site/Problem.tsx';
import { readKept, watchGames } from '../storage/games.ts';
import { useResults } from '../storage/results.ts';
import type { Place } from '../table/keeping.ts';
import { Table } from '../table/Table.tsx';
import { hasBegun, isDate, longDate } from './calendar.ts';
import { DailyResult, ShareResult } from './DailyResult.tsx';
import { streakOn } from './progress.ts';
import { dailyPlace, recipeFor } from './schedule.ts';
import { useToday } from './useToday.ts';
import { Week } from './Week.tsx';

export default function DailyPage({ argument }: PageProps): ReactElement {
  const { site, daily } = useWords();
  const today = useToday();
  const date = argument ?? today;
  const href = hrefOf('daily', date);
  const isBegun = useSyncExternalStore(watchGames, () => !argument && readKept(href) !== undefined);

  // Once play begins the address names the date, so that midnight does not swap the puzzle.
  useEffect(() => {
    if (isBegun) rename(href);
  }, [isBegun, href]);

  if (!isDate(date)) {
    return <Problem title={site.damagedLinkTitle} detail={date} reason={daily.notADate} />;
  }
  if (!hasBegun(date)) {
    return (
      <Problem title={daily.notYetTitle} reason={daily.notYetReason({ date: longDate(date) })} />
    );
  }
  return <Puzzle key={date} date={date} today={today} />;
}

function Puzzle({ date, today }: { date: string; today: string }): ReactElement {
  const { site, daily } = useWords();
  const [made, setMade] = useState<{ place?: Place; error?: unknown }>({});
  const streak = useResults((results) => streakOn(results, today));
  const { difficulty } = recipeFor(date);

  useEffect(() => {
    const leaving = new AbortController();
    dailyPlace(date, leaving.signal).then(
      (place) => setMade({ place }),
      (error: unknown) => leaving.signal.aborted || setMade({ error }),
    );
    return () => leaving.abort();
  }, [date]);

  if (made.error) throw made.error;
  if (!made.place) return <Loading text={daily.loading} />;
  return (
    <Table
      place={made.place}
      title={daily.title}
      subtitle={`${longDate(date)} · ${site.levels[difficulty]}`}
      action={<ShareResult date={date} />}
      note={<DailyResult date={date} />}
    >
      <Week current={date} />
      <p className="quiet">
        {streak > 0 && <strong>{`${daily.streak({ count: streak })} `}</strong>}
        <span>{daily.about}</span>
      </p>
      {date < today && (
        <p className="quiet">
          <span>{`${daily.dayIsOver} `}</span>
          <a href={hrefOf('daily')}>{daily.playToday}</a>
        </p>
      )}
    </Table>
  );
}
