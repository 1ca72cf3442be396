import type { BoardOrId } from '@peg/core';
import { forwardRef, useState, type ReactElement, type ReactNode } from 'react';
import { controlMessages } from '../messages/controls.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { checkChoice, propError } from '../provider/gameProps.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useGameKeys } from '../ui/useGameKeys.js';
import { ActionButton, isAction } from './ActionButton.js';
import { BoardChooser } from './BoardChooser.js';
import { PlaybackControls } from './PlaybackControls.js';
import { TriangleSize } from './TriangleSize.js';

/** A control that the panel can show. Later releases may add values. */
export type ControlName =
  'undo' | 'redo' | 'reset' | 'start' | 'hint' | 'solve' | 'quit' | 'boards' | 'size';

/** What the panel offers. */
export interface ControlOptions {
  /** The controls to show. Buttons keep the order given. Default: all. */
  controls?: readonly ControlName[];
  /** The boards to choose from. Default: the catalogue. */
  boards?: readonly BoardOrId[];
}

/** The props of `<ControlPanel>`. */
export interface ControlPanelProps extends ControlOptions, PartProps {
  /** The host's own controls, shown last. */
  children?: ReactNode;
}

export const CONTROL_NAMES: ControlName[] = [
  'undo',
  'redo',
  'reset',
  'start',
  'hint',
  'solve',
  'quit',
  'boards',
  'size',
];

export function checkControls(
  controls: readonly string[],
  allowed: string[],
  boards: unknown = [],
): void {
  if (!Array.isArray(boards)) throw propError('"boards" must be an array.');
  if (!Array.isArray(controls)) throw propError('"controls" must be an array.');
  for (const name of controls) checkChoice('controls', name ?? null, allowed);
}

/** The game's buttons, and the choice of board. */
export const ControlPanel = /* @__PURE__ */ forwardRef<HTMLDivElement, ControlPanelProps>(
  function ControlPanel(props, ref): ReactElement {
    const { controls = CONTROL_NAMES, boards, children, ...host } = props;
    useStoreApi('<ControlPanel>');
    checkControls(controls, CONTROL_NAMES, boards);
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
        {controls.includes('boards') && <BoardChooser boards={boards} />}
        {controls.includes('size') && <TriangleSize />}
        {children}
      </Part>
    );
  },
);
