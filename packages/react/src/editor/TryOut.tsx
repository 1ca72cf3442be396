import { useContext, useEffect, type ReactElement } from 'react';
import { PegBoard } from '../board/PegBoard.js';
import { ActionButton } from '../controls/ActionButton.js';
import { GameMessage } from '../controls/GameMessage.js';
import { PlaybackControls } from '../controls/PlaybackControls.js';
import { controlMessages } from '../messages/controls.js';
import { editorMessages } from '../messages/editor.js';
import { MessageOverrides, useMessages } from '../messages/useMessages.js';
import { BackToMyGame } from '../history/BackToMyGame.js';
import type { PegStore } from '../store/state.js';
import { PegProvider } from '../provider/PegProvider.js';
import { Button } from '../ui/Button.js';
import { focusBoard, useFocusOnMount } from '../ui/focus.js';
import { useGameKeys } from '../ui/useGameKeys.js';

export interface Trial {
  store: PegStore;
  solve: boolean;
}

interface Props extends Trial {
  showHoleNames?: boolean;
  onBack: () => void;
}

const ACTIONS = ['undo', 'redo', 'reset', 'hint', 'solve'] as const;
const EDIT_ICON = 'M3.5 16.5l1-4 9-9 3 3-9 9z';

function TryOutActions({ onBack }: Pick<Props, 'onBack'>): ReactElement {
  const { editorBack } = useMessages(editorMessages);
  const { controlsLabel } = useMessages(controlMessages);
  const onKeyDown = useGameKeys();
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Keys bubble here.
    <div
      className="peg-try-out-actions peg-bar"
      role="group"
      aria-label={controlsLabel}
      onKeyDown={onKeyDown}
    >
      {ACTIONS.map((name) => (
        <ActionButton key={name} name={name} />
      ))}
      <Button icon={EDIT_ICON} onClick={onBack}>
        {editorBack}
      </Button>
    </div>
  );
}

/** Plays or solves the position in the editor's place, for a host that has no game of its own. */
export function TryOut({ store, solve, showHoleNames, onBack }: Props): ReactElement {
  const messages = useContext(MessageOverrides);

  // The button that led here has gone.
  useFocusOnMount(() => focusBoard(store));

  useEffect(() => {
    if (solve) void store.getState().solve();
    return store.getState().stop;
  }, [store, solve]);

  return (
    <PegProvider store={store} messages={messages}>
      <div className="peg-stage">
        <PegBoard showHoleNames={showHoleNames} />
      </div>
      <div className="peg-verdict">
        <div className="peg-status">
          <GameMessage />
        </div>
        <BackToMyGame />
      </div>
      <PlaybackControls />
      <TryOutActions onBack={onBack} />
    </PegProvider>
  );
}
