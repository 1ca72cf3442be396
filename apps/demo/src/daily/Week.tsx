import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { hrefOf } from '../routing/routes.ts';
import { useResults } from '../storage/results.ts';
import { addDays, formatDate, longDate } from './calendar.ts';
import { solvedDates } from './progress.ts';
import { useToday } from './useToday.ts';

/** The last seven puzzles as a row of holes, with a peg in each that is solved. */
export function Week({ current }: { current?: string }): ReactElement {
  const { daily } = useWords();
  const solved = solvedDates(useResults());
  const today = useToday();
  const dates = Array.from({ length: 7 }, (_, index) => addDays(today, index - 6));
  return (
    <ol className="week" aria-label={daily.weekLabel}>
      {dates.map((date) => (
        <li key={date}>
          <a
            href={hrefOf('daily', date)}
            aria-current={date === current ? 'date' : undefined}
            className={solved.has(date) ? 'solved' : undefined}
          >
            <span>{formatDate(date, { weekday: 'short' })}</span>
            <span className="spoken">{` ${solved.has(date) ? daily.dayWon({ date: longDate(date) }) : longDate(date)}`}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}
