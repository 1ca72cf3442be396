import { useContext, useEffect, type ReactElement } from 'react';
import { PegBoard } from '../board/PegBoard.js';
import { ControlPanel } from '../controls/ControlPanel.js';
import { GameMessage } from '../controls/GameMessage.js';
import { editorMessages } from '../messages/editor.js';
import { MessageOverrides, useMessages } from '../messages/useMessages.js';
import { BackToMyGame } from '../history/BackToMyGame.js';
import type { PegStore } from '../store/state.js';
import { PegProvider } from '../provider/PegProvider.js';
import { Button } from '../ui/Button.js';
import { focusBoard, useFocusOnMount } from '../ui/focus.js';

export interface Trial {
  store: PegStore;
  solve: boolean;
}

interface Props extends Trial {
  showHoleNames?: boolean;
  onBack: () => void;
}

/** Plays or solves the position in the editor's place, for a host that has no game of its own. */
export function TryOut({ store, solve, showHoleNames, onBack }: Props): ReactElement {
  const { editorBack } = useMessages(editorMessages);
  const messages = useContext(MessageOverrides);

  // The button that led here has gone.
  useFocusOnMount(() => focusBoard(store));

  useEffect(() => {
    if (solve) void store.getState().solve();
    return store.getState().stop;
  }, [store, solve]);

  return (
    <PegProvider store={store} messages={messages}>
      <div className="peg-editor-layout">
        <div className="peg-editor-stage peg-stack">
          <PegBoard showHoleNames={showHoleNames} />
          <GameMessage />
        </div>
        <ControlPanel controls={['undo', 'redo', 'reset', 'hint', 'solve']}>
          <BackToMyGame />
          <Button onClick={onBack}>{editorBack}</Button>
        </ControlPanel>
      </div>
    </PegProvider>
  );
}
