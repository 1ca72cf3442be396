// The ways back to kept games from the Boards page.
import { linesOf, type Game } from '@peg/core';
import { useSyncExternalStore, type ReactElement } from 'react';
import { longDate } from '../daily/calendar.ts';
import { Standing } from '../results/Standing.tsx';
import { navigate } from '../routing/navigation.ts';
import { parseRoute } from '../routing/routes.ts';
import { everyKept, hasJumps, watchGames } from '../storage/games.ts';
import { lastQuit } from '../table/keeping.ts';
import { CardList, GameCard } from './GameCard.tsx';
import { capitalised, counted, problemName } from './words.ts';

function titleOf(href: string, game: Game): string {
  const { page, argument = '' } = parseRoute(href) ?? {};
  if (page === 'daily') return `Daily puzzle, ${longDate(argument)}`;
  return page === 'patterns' ? capitalised(argument) : problemName(game);
}

/** Takes back a Quit. */
export function BackAfterQuit(): ReactElement | null {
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
        Back to my game
      </button>
      <span className="quiet">{titleOf(href, game)}</span>
    </p>
  );
}

/** A card for every address that has been played at, but for those that have one already. */
export function OtherGames({ except }: { except: string[] }): ReactElement | null {
  const others = useSyncExternalStore(watchGames, everyKept).filter(
    ({ href, game, earlier }) =>
      !except.includes(href) &&
      [game, ...earlier].some((it) => it.start.board.id === game.start.board.id && hasJumps(it)),
  );
  if (others.length === 0) return null;
  return (
    <section>
      <h2>Your other games</h2>
      <CardList items={others}>
        {({ href, game, earlier }) => (
          <GameCard
            key={href}
            href={href}
            game={game}
            title={titleOf(href, game)}
            detail={
              hasJumps(game)
                ? counted(linesOf(game).length, 'line')
                : counted(earlier.length, 'earlier game')
            }
          >
            <Standing href={href} fresh={game} />
          </GameCard>
        )}
      </CardList>
    </section>
  );
}
