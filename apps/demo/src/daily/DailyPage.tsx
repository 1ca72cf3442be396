import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { rename } from '../routing/navigation.ts';
import { hrefOf, type PageProps } from '../routing/routes.ts';
import { Loading } from '../site/Page.tsx';
import { Problem } from '../site/Problem.tsx';
import { capitalised, counted } from '../site/words.ts';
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
  const today = useToday();
  const date = argument ?? today;
  const href = hrefOf('daily', date);
  const isBegun = useSyncExternalStore(watchGames, () => !argument && readKept(href) !== undefined);

  // Once play begins the address names the date, so that midnight does not swap the puzzle.
  useEffect(() => {
    if (isBegun) rename(href);
  }, [isBegun, href]);

  if (!isDate(date)) {
    return (
      <Problem
        title="This link is damaged"
        detail={date}
        reason="It should end in a date, as in 2026-01-31."
      />
    );
  }
  if (!hasBegun(date)) {
    return (
      <Problem title="Not yet" reason={`The puzzle for ${longDate(date)} opens on that day.`} />
    );
  }
  return <Puzzle key={date} date={date} today={today} />;
}

function Puzzle({ date, today }: { date: string; today: string }): ReactElement {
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
  if (!made.place) return <Loading text="Setting out the pegs…" />;
  return (
    <Table
      place={made.place}
      title="Daily puzzle"
      subtitle={`${longDate(date)} · ${capitalised(difficulty)}`}
      action={<ShareResult date={date} />}
      note={<DailyResult date={date} />}
    >
      <Week current={date} />
      <p className="quiet">
        {streak > 0 && <strong>{`${counted(streak, 'puzzle')} in a row. `}</strong>}
        <span>
          Everyone gets the same puzzle, and it can always be won. They grow harder from Monday to
          Sunday. After Hint, Solve, the coach or a review, a try counts as “with help”.
        </span>
      </p>
      {date < today && (
        <p className="quiet">
          <span>This puzzle’s day is over, so it adds nothing to a streak. </span>
          <a href={hrefOf('daily')}>Play today’s</a>
        </p>
      )}
    </Table>
  );
}
