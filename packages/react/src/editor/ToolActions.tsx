import { reshape, withGoal, type Game } from '@peg/core';
import type { ReactElement } from 'react';
import { editorMessages, type EditorTool } from '../messages/editor.js';
import { useMessages } from '../messages/useMessages.js';
import { Button } from '../ui/Button.js';
import { holesOn, withPegs } from './edits.js';
import type { Draft } from './useDraft.js';

/** Strokes on a 20 by 20 grid. */
const ICONS = {
  fill: 'M10 3a7 7 0 100 14 7 7 0 000-14M7 10h6M10 7v6',
  clear: 'M10 3a7 7 0 100 14 7 7 0 000-14M7 10h6',
  anywhere: 'M10 2.5l7.5 7.5-7.5 7.5L2.5 10zM3.5 16.5l13-13',
  markAll: 'M10 2.5l7.5 7.5-7.5 7.5L2.5 10zM7 10h6M10 7v6',
  square: 'M4 4h12v12H4z',
  triangular: 'M10 3.5L17 16H3z',
  room: 'M3 8V3h5M12 3h5v5M17 12v5h-5M8 17H3v-5',
};

interface Props {
  tool: EditorTool;
  draft: Draft;
  onMoreRoom: () => void;
}

/** The buttons that go with a tool, and act on the whole board. */
export function ToolActions({ tool, draft: { game, change }, onMoreRoom }: Props): ReactElement {
  const messages = useMessages(editorMessages);
  const { board } = game.start;
  const [holes, pegs] = [holesOn(game, 'holes'), holesOn(game, 'pegs')];

  const button = (
    icon: string,
    label: string,
    disabled: boolean,
    edit: () => Game,
  ): ReactElement => (
    <Button icon={icon} disabled={disabled} onClick={() => change(edit())}>
      {label}
    </Button>
  );

  if (tool === 'goal') {
    const isAllMarked = game.goal?.length === holes.length;
    return (
      <>
        {game.direction === 'reverse' &&
          button(ICONS.markAll, messages.editorMarkAll, isAllMarked, () => withGoal(game, holes))}
        {button(ICONS.anywhere, messages.editorClearGoal, !game.goal, () => withGoal(game, []))}
      </>
    );
  }
  if (tool === 'pegs') {
    return (
      <>
        {button(ICONS.fill, messages.editorFill, pegs.length === holes.length, () =>
          withPegs(game, holes),
        )}
        {button(ICONS.clear, messages.editorClear, pegs.length === 0, () => withPegs(game, []))}
      </>
    );
  }
  // Diagonal jumps are a rule of the squares, and have their switch beside the boards.
  const shown = board.lattice === 'triangular' ? 'triangular' : 'square';
  return (
    <>
      {(['square', 'triangular'] as const).map((lattice) => (
        <Button
          key={lattice}
          icon={ICONS[lattice]}
          aria-pressed={lattice === shown}
          onClick={() => lattice !== shown && change(reshape(game, board.holes, lattice).game)}
        >
          {messages.editorLattice({ lattice })}
        </Button>
      ))}
      <Button icon={ICONS.room} onClick={onMoreRoom}>
        {messages.editorMoreRoom}
      </Button>
    </>
  );
}
