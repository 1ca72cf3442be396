import { createPatternGame, patternIds, remainingOf, statusOf } from '@peg/core';
import type { ReactElement } from 'react';
import { longDate } from '../daily/calendar.ts';
import { streakOn } from '../daily/progress.ts';
import { useToday } from '../daily/useToday.ts';
import { Week } from '../daily/Week.tsx';
import { getWords, useWords } from '../messages/words.ts';
import { CardList, GameCard } from '../site/GameCard.tsx';
import { problemName } from '../site/names.ts';
import { Page } from '../site/Page.tsx';
import { useResults, type Result } from '../storage/results.ts';
import { linkTo } from '../table/links.ts';
import { bestOf, problemOf } from './ranking.ts';
import { ResultBadge } from './Standing.tsx';

const SECTIONS = ['boards', 'patterns', 'daily', 'others'] as const;

interface Entry {
  section: (typeof SECTIONS)[number];
  title: string;
  best: Result;
  plays: number;
}

function placeOf({ game, daily }: Result): Pick<Entry, 'section' | 'title'> {
  if (daily) return { section: 'daily', title: longDate(daily) };
  const pattern = patternIds.find((id) => problemOf(createPatternGame(id)) === problemOf(game));
  if (pattern) return { section: 'patterns', title: getWords().patterns.names[pattern] };
  const { start } = game;
  const section =
    remainingOf(start, game).length === start.board.holes.length - 1 ? 'boards' : 'others';
  return { section, title: problemName(game) };
}

/** One entry a problem, the most recently played first. */
function entriesOf(results: Result[]): Entry[] {
  const groups = new Map<string, Result[]>();
  for (const result of results.toReversed()) {
    const key = result.daily ?? problemOf(result.game);
    groups.set(key, [result, ...(groups.get(key) ?? [])]);
  }
  return [...groups.values()].map((group) => {
    const best = bestOf(group) as Result;
    return { ...placeOf(best), best, plays: group.length };
  });
}

function Cards({ entries }: { entries: Entry[] }): ReactElement {
  const { results, format } = useWords();
  return (
    <CardList items={entries}>
      {({ title, best, plays }) => (
        <GameCard
          key={best.daily ?? problemOf(best.game)}
          href={linkTo(best.game, best.daily)}
          game={best.game}
          title={title}
          detail={results.bestOf({
            games: plays,
            date: format.date(new Date(best.finishedAt), { dateStyle: 'medium' }),
          })}
        >
          <ResultBadge result={best} />
        </GameCard>
      )}
    </CardList>
  );
}

export default function ResultsPage(): ReactElement {
  const { results: words, format } = useWords();
  const results = useResults();
  const entries = entriesOf(results);
  const figures = {
    [words.finished]: results.length,
    [words.won]: results.filter(({ game }) => statusOf(game) === 'won').length,
    [words.streak]: streakOn(results, useToday()),
  };
  return (
    <Page title={words.title} lead={words.lead}>
      <div className="card summary">
        <dl className="figures">
          {Object.entries(figures).map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{format.number(figure)}</dd>
            </div>
          ))}
        </dl>
        <Week />
      </div>
      {results.length === 0 && (
        <div className="empty">
          <p>{words.none}</p>
          <a className="button primary" href="#/">
            {words.play}
          </a>
        </div>
      )}
      {SECTIONS.map((section) => {
        const own = entries.filter((entry) => entry.section === section);
        return (
          own.length > 0 && (
            <section key={section}>
              <h2>{words.sections[section]}</h2>
              <Cards entries={own} />
            </section>
          )
        );
      })}
    </Page>
  );
}
