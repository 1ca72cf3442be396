import type { Cell, Game, Hole, HoleId, Jump } from '@peg/core';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { holeAfterKey } from '../board/navigation.js';
import { useJoinGame } from '../board/useJoinGame.js';
import { Grain } from '../drawing/Grain.js';
import { HoleNames, Holes } from '../drawing/Holes.js';
import { Layers } from '../drawing/Layers.js';
import { Marks } from '../drawing/Marks.js';
import { Paints } from '../drawing/Paints.js';
import { shadingFor, Pegs, standingPegs } from '../drawing/Pegs.js';
import { editorMessages, type EditorTool } from '../messages/editor.js';
import { withRules } from '../messages/rules.js';
import { useMessages } from '../messages/useMessages.js';
import type { Mark } from '../store/Mark.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';
import { tabStopOf } from '../ui/focus.js';
import { usePaintId } from '../ui/usePaintId.js';
import { areaOf, boxOfArea, cellAt, withSpaces, type Area } from './cells.js';
import { holesOn, type Edit, type Stroke } from './edits.js';
import { Spaces } from './Spaces.js';
import { cellOfEvent, usePainting } from './usePainting.js';

/** Just enough for the wood and its edge, since a phone has no room to spare. */
const MARGIN = 88;

interface Props {
  game: Game;
  tool: EditorTool;
  /** The part of the lattice to offer for holes, while the board is being shaped. */
  room?: Area;
  showHoleNames?: boolean;
  /** Whether to take the focus on appearing. */
  takesFocus: boolean;
  /** A jump to draw. */
  jump?: Jump;
  /** Returns the edit, unless it was refused. */
  onStroke: (stroke: Stroke) => Edit | undefined;
}

/** The board that is painted on, by pointer or keyboard. */
export function EditorGrid(props: Props): ReactElement {
  const { game, tool, room, showHoleNames, takesFocus, jump, onStroke } = props;
  const messages = useMessages(editorMessages);
  const { board } = game.start;
  const shaping = tool === 'holes';
  const cells = useMemo(() => (room ? withSpaces(board, room) : board), [board, room]);
  const box = useMemo(() => boxOfArea(board, room ?? areaOf(board), MARGIN), [board, room]);
  const id = usePaintId();
  const frame = useRef<SVGRectElement>(null);
  // A button that goes away then hands the focus to this board.
  useJoinGame(frame, true);

  // Kept as coordinates, since a cell's id changes when it gains or loses its hole.
  const [place, setPlace] = useState<Cell>();
  const tabStop = ((place && cellAt(cells, place)) ?? board.holes[0]).id;
  const hadFocus = useRef(takesFocus);

  // The focused cell may have been replaced or renamed by the last key.
  useBrowserLayoutEffect(() => {
    if (hadFocus.current) tabStopOf(frame.current)?.focus();
    hadFocus.current = false;
  });

  const strokeFrom = (cell: Hole): Stroke => ({
    tool,
    on: !holesOn(game, tool).includes(cell.id),
    cells: [cell],
  });

  function finish(stroke: Stroke): void {
    const { columns = 0, rows = 0 } = onStroke(stroke)?.shift ?? {};
    const { column, row } = stroke.cells[0];
    setPlace({ column: column + columns, row: row + rows });
  }

  const { stroke, cancel, handlers } = usePainting({ cells, frame, strokeFrom, onStroke: finish });

  function onKeyDown(event: KeyboardEvent): void {
    const cell = cellOfEvent(cells, event);
    if (!cell || event.altKey) return;
    const { key } = event;
    if (event.ctrlKey || event.metaKey) {
      hadFocus.current = /^[yz]$/i.test(key);
      return;
    }
    if (key === 'Escape' && stroke) {
      cancel();
      event.stopPropagation();
    } else if (key === 'Enter' || key === ' ') {
      hadFocus.current = !event.repeat;
      if (!event.repeat) finish(strokeFrom(cell));
    } else {
      const next = holeAfterKey(cells, cell.id, key, shaping || board.id.startsWith('custom'));
      if (!next) return;
      event.currentTarget
        .querySelector<SVGElement>(`[data-hole="${next}"], [data-space="${next}"]`)
        ?.focus();
    }
    event.preventDefault();
  }

  /** What a tool will find turned on when the stroke ends. */
  function afterStroke(tool: EditorTool): Set<HoleId> {
    const on = new Set(holesOn(game, tool));
    if (stroke?.tool === tool)
      for (const { id } of stroke.cells) on[stroke.on ? 'add' : 'delete'](id);
    return on;
  }

  // A cell keeps its element until the stroke ends, since the finger may be on it.
  const holes = afterStroke('holes');
  const pegs = [...afterStroke('pegs')].filter((hole) => holes.has(hole));
  const removed = holesOn(game, 'holes').filter((hole) => !holes.has(hole));
  const marks: Mark[] = [];
  if (removed.length > 0) marks.push({ kind: 'badge', sign: 'cross', tone: 'bad', holes: removed });
  if (jump && !stroke) marks.push({ kind: 'ring', hole: jump.from }, { kind: 'arrow', ...jump });
  const shading = shadingFor(cells.holes.length, id);

  return (
    <div
      className="peg-editor-grid peg-stage"
      data-part="board"
      data-direction={game.direction}
      // `application` makes screen readers pass the arrow keys through.
      role="application"
      aria-label={withRules(messages.editorGridLabel, board, game, messages)}
      aria-describedby={id && `${id}-keys`}
    >
      <Layers
        Grain={Grain}
        board={board}
        view={box}
        paintId={id}
        frame={frame}
        {...handlers}
        onKeyDown={onKeyDown}
        onBlur={() => (hadFocus.current = false)}
        onFocus={(event) => setPlace(cellOfEvent(cells, event))}
      >
        {id && <Paints paintId={id} />}
        <Holes
          position={{ board, pegs }}
          goal={[...afterStroke('goal')]}
          // The goal tool shows a sign on every hole of the goal, since a tap changes just that.
          direction={tool === 'goal' ? undefined : game.direction}
          tabStop={tabStop}
          labelOf={messages.editorHoleLabel}
          paintId={shading.paintId}
        />
        {shaping && <Spaces board={board} cells={cells} drilled={holes} tabStop={tabStop} />}
        <Pegs board={board} places={standingPegs(pegs)} look={shading} />
        {showHoleNames && <HoleNames position={{ board, pegs }} />}
        <Marks board={board} marks={marks} />
      </Layers>
      <div id={id && `${id}-keys`} hidden>
        {messages.editorGridInstructions}
      </div>
    </div>
  );
}
