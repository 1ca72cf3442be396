// The ways back to kept games from the Boards page.
import { linesOf, patternIds, type Game } from '@peg/core';
import { useSyncExternalStore, type ReactElement } from 'react';
import { longDate } from '../daily/calendar.ts';
import { getWords, useWords } from '../messages/words.ts';
import { Standing } from '../results/Standing.tsx';
import { navigate } from '../routing/navigation.ts';
import { parseRoute } from '../routing/routes.ts';
import { everyKept, hasJumps, watchGames } from '../storage/games.ts';
import { isLike, lastQuit } from '../table/keeping.ts';
import { CardList, GameCard } from './GameCard.tsx';
import { problemName } from './names.ts';

function titleOf(href: string, game: Game): string {
  const { page, argument = '' } = parseRoute(href) ?? {};
  const { daily, patterns } = getWords();
  if (page === 'daily') return daily.titleOn({ date: longDate(argument) });
  const pattern = page === 'patterns' && patternIds.find((id) => id === argument);
  return pattern ? patterns.names[pattern] : problemName(game);
}

/** Takes back a Quit. */
export function BackAfterQuit(): ReactElement | null {
  const { library } = useWords();
  useSyncExternalStore(watchGames, everyKept);
  const quit = lastQuit();
  if (!quit) return null;
  const { href, game, takeBack } = quit;
  function goBack(): void {
    takeBack();
    navigate(href);
  }
  return (
    <p className="row">
      <button type="button" className="button" onClick={goBack}>
        {library.backToMyGame}
      </button>
      <span className="quiet">{titleOf(href, game)}</span>
    </p>
  );
}

/** A card for every address that has been played at, but for those that have one already. */
export function OtherGames({ except }: { except: string[] }): ReactElement | null {
  const { boards, table } = useWords();
  const others = useSyncExternalStore(watchGames, everyKept).filter(
    ({ href, game, earlier }) =>
      !except.includes(href) && [game, ...earlier].filter(isLike(game)).some(hasJumps),
  );
  if (others.length === 0) return null;
  return (
    <section>
      <h2>{boards.otherGames}</h2>
      <CardList items={others}>
        {({ href, game, earlier }) => (
          <GameCard
            key={href}
            href={href}
            game={game}
            title={titleOf(href, game)}
            detail={
              hasJumps(game)
                ? boards.lines({ count: linesOf(game).length })
                : table.earlierGames({ count: earlier.length })
            }
          >
            <Standing href={href} fresh={game} />
          </GameCard>
        )}
      </CardList>
    </section>
  );
}
