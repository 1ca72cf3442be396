import { reshape, withGoal, type Game } from '@peg/core';
import type { ReactElement } from 'react';
import { ICONS } from '../controls/icons.js';
import { controlMessages } from '../messages/controls.js';
import { editorMessages, type EditorTool } from '../messages/editor.js';
import { useMessages } from '../messages/useMessages.js';
import { Button } from '../ui/Button.js';
import { holesOn, withPegs } from './edits.js';
import type { Draft } from './useDraft.js';

interface Props {
  tool: EditorTool;
  draft: Draft;
  onMoreRoom: () => void;
}

/** The edits to the whole board that go with a tool, and undo and redo. */
export function ToolActions({ tool, draft, onMoreRoom }: Props): ReactElement {
  const messages = { ...useMessages(controlMessages), ...useMessages(editorMessages) };
  const { game, change } = draft;
  const [holes, pegs] = [holesOn(game, 'holes'), holesOn(game, 'pegs')];

  const button = (label: string, disabled: boolean, edit: () => Game): ReactElement => (
    <Button disabled={disabled} onClick={() => change(edit())}>
      {label}
    </Button>
  );

  return (
    <div className="peg-editor-row">
      {tool === 'pegs' &&
        button(messages.editorFill, pegs.length === holes.length, () => withPegs(game, holes))}
      {tool === 'pegs' && button(messages.editorClear, pegs.length === 0, () => withPegs(game, []))}
      {tool === 'goal' && button(messages.editorClearGoal, !game.goal, () => withGoal(game, []))}
      {tool === 'holes' &&
        (['square', 'triangular'] as const).map((lattice) => (
          <Button
            key={lattice}
            aria-pressed={lattice === game.start.board.lattice}
            onClick={() =>
              lattice !== game.start.board.lattice &&
              change(reshape(game, game.start.board.holes, lattice).game)
            }
          >
            {messages.editorLattice({ lattice })}
          </Button>
        ))}
      {tool === 'holes' && <Button onClick={onMoreRoom}>{messages.editorMoreRoom}</Button>}
      {(['undo', 'redo'] as const).map((name) => (
        <Button
          key={name}
          className="peg-editor-step"
          icon={ICONS[name]}
          aria-label={messages[name]}
          title={messages[name]}
          disabled={!draft[name]}
          onClick={() => draft[name]?.()}
        />
      ))}
    </div>
  );
}
