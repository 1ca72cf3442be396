import { createPatternGame, patternIds, statusOf } from '@peg/core';
import type { ReactElement } from 'react';
import { longDate } from '../daily/calendar.ts';
import { streakOn } from '../daily/progress.ts';
import { useToday } from '../daily/useToday.ts';
import { Week } from '../daily/Week.tsx';
import { CardList, GameCard } from '../site/GameCard.tsx';
import { Page } from '../site/Page.tsx';
import { capitalised, counted, problemName } from '../site/words.ts';
import { useResults, type Result } from '../storage/results.ts';
import { linkTo } from '../table/links.ts';
import { bestOf, problemOf } from './ranking.ts';
import { ResultBadge } from './Standing.tsx';

const SECTIONS = ['Boards', 'Patterns', 'Daily puzzles', 'Other positions'] as const;

interface Entry {
  section: (typeof SECTIONS)[number];
  title: string;
  best: Result;
  plays: number;
}

function placeOf({ game, daily }: Result): Pick<Entry, 'section' | 'title'> {
  if (daily) return { section: 'Daily puzzles', title: longDate(daily) };
  const pattern = patternIds.find((id) => problemOf(createPatternGame(id)) === problemOf(game));
  if (pattern) return { section: 'Patterns', title: capitalised(pattern) };
  const { board, pegs } = game.start;
  const section = pegs.length === board.holes.length - 1 ? 'Boards' : 'Other positions';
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
  return (
    <CardList items={entries}>
      {({ title, best, plays }) => (
        <GameCard
          key={best.daily ?? problemOf(best.game)}
          href={linkTo(best.game, best.daily)}
          game={best.game}
          title={title}
          detail={`Best of ${counted(plays, 'game')}, on ${new Date(best.finishedAt).toLocaleDateString('en-GB', { dateStyle: 'medium' })}`}
        >
          <ResultBadge result={best} />
        </GameCard>
      )}
    </CardList>
  );
}

export default function ResultsPage(): ReactElement {
  const results = useResults();
  const entries = entriesOf(results);
  const figures = {
    Finished: results.length,
    Won: results.filter(({ game }) => statusOf(game) === 'won').length,
    'Daily streak': streakOn(results, useToday()),
  };
  return (
    <Page
      title="Your best results"
      lead="A game counts when every jump in it is your own. Results stay in this browser."
    >
      <div className="card summary">
        <dl className="figures">
          {Object.entries(figures).map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        <Week />
      </div>
      {results.length === 0 && (
        <div className="empty">
          <p>Nothing here yet. Play until no jump is left, and your result will appear.</p>
          <a className="button primary" href="#/">
            Play a game
          </a>
        </div>
      )}
      {SECTIONS.map((section) => {
        const own = entries.filter((entry) => entry.section === section);
        return (
          own.length > 0 && (
            <section key={section}>
              <h2>{section}</h2>
              <Cards entries={own} />
            </section>
          )
        );
      })}
    </Page>
  );
}
