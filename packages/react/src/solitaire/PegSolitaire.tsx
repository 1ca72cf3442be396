import { triangleSide } from '@peg/core';
import { forwardRef, type ReactElement, type ReactNode } from 'react';
import { BoardView, type BoardOptions } from '../board/BoardView.js';
import { CountLine, WinComparison } from '../coach/MoveCount.js';
import { ActionButton, isAction } from '../controls/ActionButton.js';
import {
  checkControls,
  CONTROL_NAMES,
  type ControlName,
  type ControlOptions,
} from '../controls/controlOptions.js';
import { ICONS } from '../controls/icons.js';
import { checkSheets, Sheets, type PlacedSheet, type Sheet } from '../controls/Sheets.js';
import { PegCup } from '../cup/PegCup.js';
import { controlMessages } from '../messages/controls.js';
import { screenMessages } from '../messages/screen.js';
import { useMessages } from '../messages/useMessages.js';
import { splitGameProps } from '../provider/gameProps.js';
import { checkChoice } from '../provider/propChecks.js';
import { PegProvider, type PegProviderProps } from '../provider/PegProvider.js';
import { useInternal } from '../store/context.js';
import { loadQuietly } from '../ui/loadQuietly.js';
import { OneScreen } from '../ui/OneScreen.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useGameKeys } from '../ui/useGameKeys.js';
import { CoachSwitch, useCoachSetting, type CoachOptions } from './CoachSwitch.js';
import { PegsOnBoard } from './PegsOnBoard.js';
import { useExtras, type Extras } from './useExtras.js';

/**
 * The move count, the coach's switch, the review, the guide to starts, "Back to my game" and the
 * move list. May gain values.
 */
export type PanelName = 'count' | 'coach' | 'review' | 'guide' | 'back' | 'moves';

/** The props of `<PegSolitaire>`. Its children appear under the game, inside its provider. */
export interface PegSolitaireProps
  extends
    PegProviderProps,
    Omit<BoardOptions, 'readOnly'>,
    Omit<ControlOptions, 'controls'>,
    CoachOptions,
    PartProps {
  /** The controls and panels to show. Buttons keep the order given. Default: all. */
  controls?: readonly (ControlName | PanelName)[];
  /** Shows the time played since the first jump. */
  showTimer?: boolean;
  /** The host's own sheets, such as its rules or settings. Each gets a button. */
  sheets?: readonly Sheet[];
  /** A few words or a button to show with the message. Unlike children, it adds no height. */
  note?: ReactNode;
}

export const EVERYTHING: (ControlName | PanelName)[] = [
  ...CONTROL_NAMES,
  'count',
  'coach',
  'review',
  'guide',
  'back',
  'moves',
];

/** Hydration leaves the inside of this alone, so the server's message stays until the extras come. */
const SERVED_MESSAGE = (
  <div
    className="peg-part peg-message"
    data-part="message"
    dangerouslySetInnerHTML={{ __html: '' }}
    suppressHydrationWarning
  />
);

const Timer = /* @__PURE__ */ loadQuietly(async () => (await import('./Timer.js')).Timer);

/** The game's own sheets, then the host's. */
function useSheets(
  { controls = EVERYTHING, boards, variants = [], sheets = [] }: PegSolitaireProps,
  extras?: Extras,
): PlacedSheet[] {
  checkSheets(sheets);
  const messages = useMessages(screenMessages);
  const isTriangle = useInternal((state) => triangleSide(state.game.start.board) !== undefined);
  const all: PlacedSheet[] = sheets.map((sheet) => ({
    ...sheet,
    key: `host ${sheet.id ?? sheet.title}`,
  }));
  const hasVariants = variants.length > 0;
  if (controls.includes('boards') || (controls.includes('size') && isTriangle) || hasVariants) {
    all.unshift({
      key: 'boards',
      title: messages.sheetBoards,
      icon: ICONS.boards,
      content: ({ close }) =>
        extras && <extras.BoardSheet {...{ controls, boards, variants, close }} />,
      // With the families, it would leave the moves no room.
      rests: variants.includes('families') ? undefined : 'lower',
      setsUp: hasVariants,
    });
  }
  if (controls.includes('moves')) {
    const content = extras && <extras.MoveList />;
    all.unshift({
      key: 'moves',
      title: messages.sheetMoves,
      icon: ICONS.moves,
      content,
      rests: 'upper',
    });
  }
  return all;
}

const Table = /* @__PURE__ */ forwardRef<HTMLDivElement, PegSolitaireProps>(function Table(
  {
    controls = EVERYTHING,
    boards,
    variants,
    sheets,
    showTimer,
    note,
    showHoleNames,
    marks,
    surface,
    renderPeg,
    renderHole,
    onHolePress,
    onJumpRefused,
    sound,
    vibration,
    jumpRuns,
    defaultCoach,
    coach,
    onCoachChange,
    children,
    ...host
  },
  ref,
): ReactElement {
  checkControls(controls, EVERYTHING, boards, variants);
  checkChoice('showTimer', showTimer, [true, false]);
  const { controlsLabel } = useMessages(controlMessages);
  const coachSetting = useCoachSetting({ defaultCoach, coach, onCoachChange });
  const extras = useExtras();
  const allSheets = useSheets({ controls, boards, variants, sheets }, extras);
  const onKeyDown = useGameKeys();
  const look = { showHoleNames, marks, surface, renderPeg, renderHole, sound, vibration, jumpRuns };
  const actions = controls.filter(isAction);
  return (
    <Part
      ref={ref}
      component="PegSolitaire"
      host={host}
      className="peg-solitaire peg-fluid peg-one-screen"
      onKeyDown={onKeyDown}
    >
      <OneScreen layout="peg-table" below={children}>
        <div className="peg-stage">
          <BoardView {...look} onHolePress={onHolePress} onJumpRefused={onJumpRefused} />
          {extras && <extras.Celebration />}
        </div>
        <div className="peg-tools">
          {controls.includes('coach') && <CoachSwitch {...coachSetting} />}
          <div className="peg-tally">
            {controls.includes('count') && <CountLine className="peg-count" />}
            {showTimer && <Timer />}
          </div>
        </div>
        <Sheets sheets={allSheets} />
        <div className="peg-status">
          {coachSetting.on && extras && <extras.Coach />}
          {extras ? (
            <extras.OffersStart.Provider value={controls.includes('start')}>
              <extras.GameMessage />
            </extras.OffersStart.Provider>
          ) : (
            SERVED_MESSAGE
          )}
          <div className="peg-note">{note}</div>
          {controls.includes('count') && <WinComparison />}
          {controls.includes('guide') && extras && <extras.StartGuide />}
          {controls.includes('count') && <PegsOnBoard />}
          {extras && <extras.ReverseAim />}
        </div>
        <div className="peg-offers">
          {controls.includes('back') && extras && <extras.BackToMyGame />}
          {controls.includes('review') && extras && <extras.GameReview />}
        </div>
        <PegCup renderPeg={renderPeg} />
        {actions.length > 0 && (
          <div className="peg-actions peg-bar" role="group" aria-label={controlsLabel}>
            {actions.map((name) => (
              <ActionButton key={name} name={name} />
            ))}
          </div>
        )}
        {extras && <extras.PlaybackControls />}
      </OneScreen>
    </Part>
  );
});

/** The whole game on one screen: board, message, coach, cup and buttons. */
export const PegSolitaire = /* @__PURE__ */ forwardRef<HTMLDivElement, PegSolitaireProps>(
  function PegSolitaire(props, ref): ReactElement {
    const [gameProps, { onQuit, ...tableProps }] = splitGameProps(props);
    return (
      <PegProvider {...gameProps} onQuit={onQuit}>
        <Table ref={ref} {...tableProps} />
      </PegProvider>
    );
  },
);
