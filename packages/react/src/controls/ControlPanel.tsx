import { forwardRef, useState, type ReactElement, type ReactNode } from 'react';
import { controlMessages } from '../messages/controls.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useGameKeys } from '../ui/useGameKeys.js';
import { ActionButton, isAction } from './ActionButton.js';
import { BoardChooser } from './BoardChooser.js';
import { BoardSize } from './BoardSize.js';
import { checkControls, CONTROL_NAMES, type ControlOptions } from './controlOptions.js';
import { PlaybackControls } from './PlaybackControls.js';
import { RuleSwitches } from './RuleSwitches.js';

/** The props of `<ControlPanel>`. */
export interface ControlPanelProps extends ControlOptions, PartProps {
  /** The host's own controls, shown last. */
  children?: ReactNode;
}

/** The game's buttons, and the choice of board. */
export const ControlPanel = /* @__PURE__ */ forwardRef<HTMLDivElement, ControlPanelProps>(
  function ControlPanel(props, ref): ReactElement {
    const { controls = CONTROL_NAMES, boards, variants, children, ...host } = props;
    useStoreApi('<ControlPanel>');
    checkControls(controls, CONTROL_NAMES, boards, variants);
    const { controlsLabel } = useMessages(controlMessages);
    const onKeyDown = useGameKeys();
    const actions = controls.filter(isAction);
    // Playback's row keeps its room afterwards, or one more press of Step would land on a board.
    const playing = useInternal((state) => state.playback !== null);
    const [hasPlayed, setHasPlayed] = useState(false);
    if (playing && !hasPlayed) setHasPlayed(true);

    return (
      <Part
        ref={ref}
        component="ControlPanel"
        host={host}
        className="peg-controls"
        role="group"
        aria-label={controlsLabel}
        onKeyDown={onKeyDown}
      >
        {actions.length > 0 && (
          <div className="peg-actions">
            {actions.map((name) => (
              <ActionButton key={name} name={name} />
            ))}
          </div>
        )}
        {(playing || hasPlayed) && (
          <div className="peg-playback-room">
            <PlaybackControls />
          </div>
        )}
        <RuleSwitches variants={variants} />
        {controls.includes('boards') && <BoardChooser boards={boards} variants={variants} />}
        {controls.includes('size') && <BoardSize variants={variants} />}
        {children}
      </Part>
    );
  },
);
