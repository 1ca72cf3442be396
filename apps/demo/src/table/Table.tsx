import { PegSolitaire } from '@peg/react';
import type { ReactElement, ReactNode } from 'react';
import { bestAt } from '../results/ranking.ts';
import { ResultBadge } from '../results/Standing.tsx';
import { absoluteUrl } from '../routing/routes.ts';
import { CopyButton } from '../site/CopyButton.tsx';
import { Title } from '../site/Page.tsx';
import { useResults } from '../storage/results.ts';
import { Credit } from './Credit.tsx';
import { EarlierGames } from './EarlierGames.tsx';
import type { Place } from './keeping.ts';
import { linkTo } from './links.ts';
import { Rules } from './Rules.tsx';
import { SolveOnArrival } from './solveOnArrival.ts';
import { useTable } from './useTable.ts';

interface Props {
  place: Place;
  title: string;
  subtitle: string;
  /** Shown under the board, inside the game's provider. */
  underBoard?: ReactNode;
  /** Notes, shown beside the game. */
  children?: ReactNode;
}

/** A game that is saved as it goes, with its rules, its link and the player's best result. */
export function Table(props: Props): ReactElement {
  const { place, title, subtitle } = props;
  const { game, showAsSent, gameProps } = useTable(place);
  const best = useResults((results) => bestAt(results, game));

  return (
    <div className="table">
      <div className="table-heading">
        <Title>{title}</Title>
        <p className="quiet">{subtitle}</p>
      </div>
      <Rules goal={game.goal} />
      <PegSolitaire className="on-table table-game" {...gameProps}>
        <SolveOnArrival />
        <Credit />
        {props.underBoard}
      </PegSolitaire>
      <div className="table-record">
        {best && (
          <p className="quiet">
            Your best <ResultBadge result={best} />
          </p>
        )}
        <CopyButton label="Copy link" text={() => absoluteUrl(linkTo(game, place.daily))} />
        <EarlierGames store={gameProps.store} />
      </div>
      {props.children && (
        <div className="table-notes">
          {props.children}
          {showAsSent && (
            <button type="button" className="button" onClick={showAsSent}>
              Show as it was sent
            </button>
          )}
        </div>
      )}
    </div>
  );
}
