import { PegError, type Game } from '@peg/core';
import { useState, type ReactElement } from 'react';
import { BoardChooser } from '../controls/BoardChooser.js';
import { BoardSize } from '../controls/BoardSize.js';
import { ICONS } from '../controls/icons.js';
import { RuleSwitches } from '../controls/RuleSwitches.js';
import { Sheets, type PlacedSheet } from '../controls/Sheets.js';
import { controlMessages } from '../messages/controls.js';
import { editorMessages, type EditorTool } from '../messages/editor.js';
import { screenMessages } from '../messages/screen.js';
import { useMessages } from '../messages/useMessages.js';
import { Button } from '../ui/Button.js';
import { EditorGrid } from './EditorGrid.js';
import {
  applyStroke,
  holesOn,
  rulesOf,
  TOGGLES,
  withPegs,
  type Edit,
  type Stroke,
} from './edits.js';
import { PrintButton } from './PrintButton.js';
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
const TEXT_ICON = 'M7 4H4.5v13.5h11V4H13M7 2.5h6v3H7zM7.5 10h5M7.5 13.5h3';
const PLAY_ICON = 'M3 14C3 3 16 3 16 13M12.5 10.5L16 14l2.5-4M9.5 12a2 2 0 100 4 2 2 0 000-4';

const VARIANTS = ['families', 'diagonal', 'reverse'] as const;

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
  const controlWords = useMessages(controlMessages);
  const { sheetBoards } = useMessages(screenMessages);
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
    ...rulesOf(game),
  });
  const help =
    tool === 'goal' && game.direction === 'reverse'
      ? messages.editorFigureHelp
      : messages.editorToolHelp({ tool });

  const sheets: PlacedSheet[] = [
    {
      key: 'boards',
      title: sheetBoards,
      icon: ICONS.boards,
      rests: 'lower',
      setsUp: true,
      content: ({ close }) => (
        <>
          <RuleSwitches variants={VARIANTS} toggles={TOGGLES} />
          <BoardChooser variants={VARIANTS} resets onChosen={close} />
          <BoardSize variants={VARIANTS} />
        </>
      ),
    },
    {
      key: 'text',
      title: messages.editorText,
      icon: TEXT_ICON,
      lasts: true,
      content: <TextPanel game={game} onRead={change} />,
    },
  ];

  return (
    <>
      <EditorGrid
        takesFocus={takesFocus}
        game={game}
        tool={tool}
        room={room.area}
        showHoleNames={showHoleNames}
        jump={route?.jumps[game.cursor]}
        onStroke={onStroke}
      />
      {route ? (
        <Steps game={game} route={route} judge={judge} onStep={change} />
      ) : (
        <>
          <div className="peg-editor-help">{help}</div>
          <VerdictCard judge={judge} game={game} onShowJump={following.start && showJump}>
            <div className="peg-detail" aria-live="polite" aria-atomic>
              <span className={stroke?.refused ? undefined : 'peg-spoken'}>
                {stroke && `${stroke.said} `}
              </span>
              <span>{summary}</span>
            </div>
          </VerdictCard>
          <div className="peg-editor-tools" role="group" aria-label={messages.editorToolsLabel}>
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
        </>
      )}
      <Sheets sheets={sheets} />
      <div className="peg-editor-actions peg-bar">
        {(['undo', 'redo'] as const).map((name) => (
          <Button
            key={name}
            data-action={name}
            icon={ICONS[name]}
            disabled={!draft[name]}
            onClick={() => draft[name]?.()}
          >
            {controlWords[name]}
          </Button>
        ))}
        {route ? (
          <>
            <PrintButton
              game={game}
              jumps={route.jumps}
              disabled={route.judge.verdict.status === 'checking'}
            />
            <Button icon={ICONS.close} onClick={following.stop}>
              {messages.editorStopFollowing}
            </Button>
          </>
        ) : (
          <ToolActions tool={tool} draft={draft} onMoreRoom={room.widen} />
        )}
        {/* A store solves from its game's start, so the position shown becomes the start. */}
        <Button
          icon={ICONS.solve}
          disabled={pegs.length === 0}
          onClick={() => onSolve(game.cursor > 0 ? withPegs(game, pegs) : game)}
        >
          {messages.editorSolve}
        </Button>
        <Button
          primary={!route}
          icon={PLAY_ICON}
          disabled={pegs.length === 0}
          onClick={() => onPlay(game)}
        >
          {messages.editorPlay}
        </Button>
      </div>
    </>
  );
}
