import { forwardRef, type ReactElement } from 'react';
import { BoardView, type BoardOptions } from '../board/BoardView.js';
import {
  checkControls,
  CONTROL_NAMES,
  ControlPanel,
  type ControlName,
  type ControlOptions,
} from '../controls/ControlPanel.js';
import { GameMessage } from '../controls/GameMessage.js';
import { PegCup } from '../cup/PegCup.js';
import { splitGameProps } from '../provider/gameProps.js';
import { PegProvider, type PegProviderProps } from '../provider/PegProvider.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useGameKeys } from '../ui/useGameKeys.js';
import { CoachPanels, PANEL_NAMES, type CoachOptions, type PanelName } from './CoachPanels.js';

/** The props of `<PegSolitaire>`. Its children appear under the message, inside its provider. */
export interface PegSolitaireProps
  extends
    PegProviderProps,
    Omit<BoardOptions, 'readOnly'>,
    Omit<ControlOptions, 'controls'>,
    CoachOptions,
    PartProps {
  /** The controls and panels to show. Buttons keep the order given. Default: all. */
  controls?: readonly (ControlName | PanelName)[];
}

const EVERYTHING = [...CONTROL_NAMES, ...PANEL_NAMES];

const isControl = (name: string): name is ControlName => !PANEL_NAMES.includes(name as PanelName);

const Table = /* @__PURE__ */ forwardRef<HTMLDivElement, PegSolitaireProps>(function Table(
  {
    controls = EVERYTHING,
    boards,
    showHoleNames,
    marks,
    surface,
    renderPeg,
    renderHole,
    onHolePress,
    onJumpRefused,
    defaultCoach,
    coach,
    onCoachChange,
    children,
    ...host
  },
  ref,
): ReactElement {
  checkControls(controls, EVERYTHING);
  const onKeyDown = useGameKeys();
  const look = { showHoleNames, marks, surface, renderPeg, renderHole };
  return (
    <Part
      ref={ref}
      component="PegSolitaire"
      host={host}
      className="peg-solitaire peg-fluid"
      onKeyDown={onKeyDown}
    >
      <div>
        <div className="peg-table">
          <ControlPanel controls={controls.filter(isControl)} boards={boards} />
          <BoardView {...look} onHolePress={onHolePress} onJumpRefused={onJumpRefused} />
          <GameMessage />
          <div className="peg-extras">{children}</div>
          <CoachPanels
            names={controls}
            defaultCoach={defaultCoach}
            coach={coach}
            onCoachChange={onCoachChange}
          />
          <PegCup renderPeg={renderPeg} />
        </div>
      </div>
    </Part>
  );
});

/** The whole game: controls, board, message, coach and cup. */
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
