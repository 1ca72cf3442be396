import type { Game } from '@peg/core';
import { PegSolitaire } from '@peg/react';
import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../messages/words.ts';
import { absoluteUrl } from '../routing/routes.ts';
import { CopyButton } from '../site/CopyButton.tsx';
import { Icon, ICONS } from '../site/Icon.tsx';
import { Screen } from '../site/Page.tsx';
import { Credit } from './Credit.tsx';
import { GameSheet } from './GameSheet.tsx';
import type { Place } from './keeping.ts';
import { linkTo } from './links.ts';
import { FirstJump, Rules } from './Rules.tsx';
import { SettingsSheet } from './SettingsSheet.tsx';
import { SolveOnArrival } from './solveOnArrival.ts';
import { useTable } from './useTable.ts';

interface Props {
  place: Place;
  title: string;
  subtitle: string;
  /** A button or link to go before Rules and Copy link. */
  action?: ReactNode;
  /** Shown with the game's message, inside its provider. */
  note?: ReactNode;
  /** Whether the note has buttons at this point, which take the room of Review and Back to my game. */
  noteLeadsOn?: (game: Game) => boolean;
  /** Shown in the sheet "This game", inside the provider too. */
  children?: ReactNode;
}

/** A game that is saved as it goes, with its rules, its link and the settings. */
export function Table(props: Props): ReactElement {
  const { place, title, subtitle, action, note, noteLeadsOn, children } = props;
  const { table, settings, library } = useWords();
  const { game, showAsSent, gameProps } = useTable(place);
  const controls = noteLeadsOn?.(game)
    ? gameProps.controls?.filter((name) => name !== 'review' && name !== 'back')
    : gameProps.controls;
  const actions = (
    <>
      {action}
      <Rules game={game} />
      <CopyButton
        className="tool"
        icon={<Icon name="link" />}
        label={table.copyLink}
        text={() => absoluteUrl(linkTo(game, place.daily))}
      />
    </>
  );
  return (
    <Screen title={title} subtitle={subtitle} actions={actions}>
      <PegSolitaire
        {...gameProps}
        controls={controls}
        messages={library}
        sheets={[
          { title: table.thisGame, content: <GameSheet>{children}</GameSheet> },
          {
            id: 'settings',
            title: settings.title,
            icon: ICONS.settings,
            content: <SettingsSheet />,
          },
        ]}
        note={
          <>
            <FirstJump isDrawn={Boolean(place.isBoard)} />
            <Credit />
            {note}
            {showAsSent && (
              <button type="button" className="button small" onClick={showAsSent}>
                {table.showAsSent}
              </button>
            )}
          </>
        }
      >
        <SolveOnArrival />
      </PegSolitaire>
    </Screen>
  );
}
