import { createGame, sameGame, positionOf, type Game } from '@peg/core';
import {
  forwardRef,
  useContext,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { editorMessages } from '../messages/editor.js';
import type { Messages } from '../messages/Messages.js';
import { MessageOverrides } from '../messages/useMessages.js';
import { propError, type GameProps } from '../provider/gameProps.js';
import { checkGameProps, checkHandlers } from '../provider/propChecks.js';
import { PegProvider } from '../provider/PegProvider.js';
import { createPegStore } from '../store/createPegStore.js';
import type { PegStore } from '../store/state.js';
import { OneScreen } from '../ui/OneScreen.js';
import { Part, type PartProps } from '../ui/Part.js';
import { undoShortcutOf } from '../ui/useGameKeys.js';
import { ignoreSecondTap } from './ignoreSecondTap.js';
import { TryOut, type Trial } from './TryOut.js';
import { useDraft, type EditorHistory } from './useDraft.js';
import { Workbench } from './Workbench.js';

/** The props of `<PegEditor>`. */
export interface PegEditorProps
  extends Omit<PartProps, 'onChange' | 'onPlay'>, Pick<GameProps, 'searchLimits'> {
  /** The game to begin from, shown at its cursor. Read once. Default: the 15-hole triangle. */
  defaultGame?: Game;
  /** Called once for each edit. A whole drag is one edit. */
  onChange?: (event: { readonly game: Game }) => void;
  /** In place of `defaultGame`, a history to go on from, so that Undo outlasts the page. Read once. */
  defaultHistory?: EditorHistory;
  /** Called with `onChange`. Keep the history, and give it back as `defaultHistory`. */
  onHistoryChange?: (event: { readonly history: EditorHistory }) => void;
  /** Called by Play. Without it, the game is played in the editor's place. */
  onPlay?: (event: { readonly game: Game }) => void;
  /** Called by Solve. Without it, the solution is played in the editor's place. */
  onSolve?: (event: { readonly game: Game }) => void;
  /** Writes each hole's name on it. */
  showHoleNames?: boolean;
  /** Replaces any of the strings. */
  messages?: Partial<Messages>;
}

function firstHistory(game?: Game, history?: EditorHistory): EditorHistory {
  if (history === undefined) return { versions: [game ?? createGame()], index: 0 };
  if (game) {
    throw propError(
      '"defaultGame" and "defaultHistory" each supply the game. Keep only one of them.',
    );
  }
  try {
    [history.versions[history.index], ...history.versions].forEach((version) =>
      positionOf(version),
    );
  } catch {
    throw propError('"defaultHistory" must be a history that onHistoryChange gave.');
  }
  return history;
}

/** Sets up any position on any board, and says whether it can be solved. It needs no provider. */
export const PegEditor = /* @__PURE__ */ forwardRef<HTMLDivElement, PegEditorProps>(
  function PegEditor(props, ref): ReactElement {
    const inherited = useContext(MessageOverrides);
    const {
      defaultGame,
      defaultHistory,
      onChange,
      onHistoryChange,
      onPlay,
      onSolve,
      searchLimits,
      showHoleNames,
      messages = inherited,
      ...host
    } = props;
    checkGameProps({ defaultGame, messages });
    checkHandlers({ onChange, onHistoryChange, onPlay, onSolve });
    const draft = useDraft(
      () => firstHistory(defaultGame, defaultHistory),
      (history) => {
        onChange?.({ game: history.versions[history.index] });
        onHistoryChange?.({ history });
      },
    );
    // Null once the player has come back from one.
    const [trial, setTrial] = useState<Trial | null>();
    const tries = useRef<{ game: Game; store: PegStore }[]>([]);

    const handOn = (solve: boolean) => (game: Game) => {
      const handler = solve ? onSolve : onPlay;
      if (handler) return handler({ game });
      // Playing the same position again carries on with its game.
      const tried = tries.current.find((other) => sameGame(other.game, game));
      const store = tried?.store ?? createPegStore({ defaultGame: game, keepLines: true });
      if (!tried) tries.current.push({ game, store });
      setTrial({ store, solve });
    };

    function onKeyDown(event: KeyboardEvent): void {
      const shortcut = undoShortcutOf(event);
      if (!shortcut || trial) return;
      event.preventDefault();
      draft[shortcut]?.();
    }

    return (
      <Part
        ref={ref}
        component="PegEditor"
        host={host}
        messages={messages}
        className="peg-editor peg-fluid peg-one-screen"
        data-part="editor"
        role="group"
        aria-label={messages?.editorLabel ?? editorMessages.editorLabel}
        onKeyDown={onKeyDown}
        onClickCapture={ignoreSecondTap}
      >
        <OneScreen layout="peg-workbench">
          {/* The board chooser, its sizes and its switches change the draft through this provider. */}
          <PegProvider
            game={draft.game}
            onGameChange={({ game }) => draft.change(game)}
            searchLimits={searchLimits}
            messages={messages}
          >
            {trial ? (
              <TryOut {...trial} showHoleNames={showHoleNames} onBack={() => setTrial(null)} />
            ) : (
              <Workbench
                draft={draft}
                showHoleNames={showHoleNames}
                takesFocus={trial === null}
                onPlay={handOn(false)}
                onSolve={handOn(true)}
              />
            )}
          </PegProvider>
        </OneScreen>
      </Part>
    );
  },
);
