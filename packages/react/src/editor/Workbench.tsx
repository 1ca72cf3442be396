import { namedBoardIds, PegError, type Game } from '@peg/core';
import { useState, type ReactElement } from 'react';
import { BoardChooser } from '../controls/BoardChooser.js';
import { TriangleSize } from '../controls/TriangleSize.js';
import { editorMessages, type EditorTool } from '../messages/editor.js';
import { useMessages } from '../messages/useMessages.js';
import { Button } from '../ui/Button.js';
import { EditorGrid } from './EditorGrid.js';
import { applyStroke, holesOn, withPegs, type Edit, type Stroke } from './edits.js';
import { Steps } from './Steps.js';
import { TextPanel } from './TextPanel.js';
import { ToolActions } from './ToolActions.js';
import type { Draft } from './useDraft.js';
import { useErrorWords } from './useErrorWords.js';
import { useFollowing } from './useFollowing.js';
import { useRoom } from './useRoom.js';
import { useVerdict } from './useVerdict.js';
import { VerdictCard } from './VerdictCard.js';

/** Strokes on a 20 by 20 grid. */
const TOOL_ICONS: Record<EditorTool, string> = {
  pegs: 'M10 3.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13M7 9a3.2 3.2 0 012.2-2.2',
  holes: 'M10 3.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13M7.5 10h5M10 7.5v5',
  goal: 'M10 2.5l7.5 7.5-7.5 7.5L2.5 10z',
};

interface Props {
  draft: Draft;
  showHoleNames?: boolean;
  takesFocus: boolean;
  onPlay: (game: Game) => void;
  onSolve: (game: Game) => void;
}

/** Arranges the editor's parts round its draft. */
export function Workbench({
  draft,
  showHoleNames,
  takesFocus,
  onPlay,
  onSolve,
}: Props): ReactElement {
  const messages = useMessages(editorMessages);
  const explain = useErrorWords();
  const { game, change } = draft;
  const [tool, setTool] = useState<EditorTool>('pegs');
  const [lastStroke, setLastStroke] = useState<{ game: Game; said: string; refused?: boolean }>();
  const judge = useVerdict(game);
  const following = useFollowing(game, judge);
  const { route } = following;
  const room = useRoom(game, tool === 'holes');

  function onStroke(stroke: Stroke): Edit | undefined {
    try {
      const edit = applyStroke(game, stroke);
      const count = Math.abs(holesOn(edit.game, tool).length - holesOn(game, tool).length);
      setLastStroke({
        game: edit.game,
        said: messages.editorPainted({ tool, on: stroke.on, count }),
      });
      room.keepFor(edit);
      change(edit.game);
      return edit;
    } catch (error) {
      if (!(error instanceof PegError)) throw error;
      const said = error.code === 'invalid-board' ? messages.editorKeepOneHole : explain(error);
      setLastStroke({ game, said, refused: true });
      return undefined;
    }
  }

  function showJump(): void {
    setTool('pegs');
    following.start?.();
  }

  const stroke = lastStroke?.game === game ? lastStroke : undefined;
  const pegs = holesOn(game, 'pegs');
  const summary = messages.editorSummary({
    pegs: pegs.length,
    holes: game.start.board.holes.length,
    goal: game.goal ?? [],
    jumpsReady: game.jumps.length - game.cursor,
  });

  return (
    <div className="peg-editor-layout">
      <div className="peg-stack">
        <BoardChooser boards={['triangle-5', ...namedBoardIds]} resets />
        <div className="peg-editor-row" role="group" aria-label={messages.editorToolsLabel}>
          {(['pegs', 'holes', 'goal'] as const).map((name) => (
            <Button
              key={name}
              icon={TOOL_ICONS[name]}
              aria-pressed={name === tool}
              onClick={() => setTool(name)}
            >
              {messages.editorTool({ tool: name })}
            </Button>
          ))}
        </div>
        <ToolActions tool={tool} draft={draft} onMoreRoom={room.widen} />
      </div>
      <div className="peg-editor-stage peg-stack">
        <div className="peg-detail">{messages.editorToolHelp({ tool })}</div>
        <EditorGrid
          takesFocus={takesFocus}
          game={game}
          tool={tool}
          room={room.area}
          showHoleNames={showHoleNames}
          jump={route?.jumps[game.cursor]}
          onStroke={onStroke}
        />
        <div className="peg-detail" aria-live="polite" aria-atomic>
          <span className={stroke?.refused ? undefined : 'peg-spoken'}>
            {stroke && `${stroke.said} `}
          </span>
          <span>{summary}</span>
        </div>
        {route ? (
          <Steps
            game={game}
            route={route}
            judge={judge}
            showHoleNames={showHoleNames}
            onStep={change}
            onDone={following.stop}
          />
        ) : (
          <VerdictCard judge={judge} goal={game.goal} onShowJump={following.start && showJump} />
        )}
        <div className="peg-editor-row">
          <Button primary disabled={pegs.length === 0} onClick={() => onPlay(game)}>
            {messages.editorPlay}
          </Button>
          {/* A store solves from its game's start, so the position shown becomes the start. */}
          <Button
            disabled={pegs.length === 0}
            onClick={() => onSolve(game.cursor > 0 ? withPegs(game, pegs) : game)}
          >
            {messages.editorSolve}
          </Button>
        </div>
      </div>
      <div className="peg-stack">
        <TriangleSize />
        <TextPanel game={game} onRead={change} />
      </div>
    </div>
  );
}
