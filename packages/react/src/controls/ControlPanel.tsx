import { namedBoardIds, type BoardOrId } from '@peg/core';
import { forwardRef, type ReactElement, type ReactNode } from 'react';
import { controlMessages } from '../messages/controls.js';
import { useMessages } from '../messages/useMessages.js';
import { useStoreApi } from '../store/context.js';
import { checkChoice, propError } from '../provider/gameProps.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useGameKeys } from '../ui/useGameKeys.js';
import { ActionButton, type ActionName } from './ActionButton.js';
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

export function checkControls(controls: readonly string[], allowed: string[]): void {
  if (!Array.isArray(controls)) throw propError('"controls" must be an array.');
  for (const name of controls) checkChoice('controls', name ?? null, allowed);
}

const isAction = (name: ControlName): name is ActionName => name !== 'boards' && name !== 'size';

/** The game's buttons, and the choice of board. */
export const ControlPanel = /* @__PURE__ */ forwardRef<HTMLDivElement, ControlPanelProps>(
  function ControlPanel(props, ref): ReactElement {
    const {
      controls = CONTROL_NAMES,
      boards = ['triangle-5', ...namedBoardIds],
      children,
      ...host
    } = props;
    useStoreApi('<ControlPanel>');
    if (!Array.isArray(boards)) throw propError('"boards" must be an array.');
    checkControls(controls, CONTROL_NAMES);
    const { controlsLabel } = useMessages(controlMessages);
    const onKeyDown = useGameKeys();
    const actions = controls.filter(isAction);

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
        <PlaybackControls />
        {controls.includes('boards') && <BoardChooser boards={boards} />}
        {controls.includes('size') && <TriangleSize />}
        {children}
      </Part>
    );
  },
);
