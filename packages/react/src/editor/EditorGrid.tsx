import { holeAt, type Game, type Hole, type Jump } from '@peg/core';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { HolePaints } from '../drawing/Hole.js';
import { holeAfterKey } from '../board/navigation.js';
import { editorMessages, type EditorTool } from '../messages/editor.js';
import { useMessages } from '../messages/useMessages.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';
import { tabStopOf } from '../ui/focus.js';
import { boxOf, viewBoxOf, type Box } from '../drawing/geometry.js';
import { HoleRing, JumpArrow } from '../drawing/marks.js';
import { MOST_SHADED_HOLES, PegPaints, usePaintId } from '../drawing/PegShape.js';
import { Surface } from '../drawing/Surface.js';
import { withSpaces } from './cells.js';
import { holesOn, type Edit, type Stroke } from './edits.js';
import { GridCells } from './GridCells.js';
import { cellOfEvent, usePainting } from './usePainting.js';

/** The outer spaces have no wood to make room for. */
const SPARE_MARGIN = 48;

function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

interface Props {
  game: Game;
  tool: EditorTool;
  /** Whether to take the focus on appearing. */
  takesFocus: boolean;
  /** A jump to draw. */
  jump?: Jump;
  /** Returns the edit, unless it was refused. */
  onStroke: (stroke: Stroke) => Edit | undefined;
}

/** The board that is painted on, by pointer or keyboard. */
export function EditorGrid({ game, tool, takesFocus, jump, onStroke }: Props): ReactElement {
  const messages = useMessages(editorMessages);
  const { board } = game.start;
  const shaping = tool === 'holes';
  const cells = useMemo(() => (shaping ? withSpaces(board) : board), [board, shaping]);
  const box = useMemo(() => inset(boxOf(cells), shaping ? SPARE_MARGIN : 0), [cells, shaping]);
  const id = usePaintId();
  const drawing = useRef<SVGSVGElement>(null);
  const frame = useRef<SVGRectElement>(null);

  // Kept as coordinates, since a cell's id changes when it gains or loses its hole.
  const [place, setPlace] = useState<Omit<Hole, 'id'>>();
  const tabStop = ((place && holeAt(cells, place.column, place.row)) ?? board.holes[0]).id;
  const hadFocus = useRef(takesFocus);

  // The focused cell may have been replaced or renamed by the last key.
  useBrowserLayoutEffect(() => {
    if (hadFocus.current) tabStopOf(drawing.current)?.focus();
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
      const next = holeAfterKey(cells, cell.id, key);
      if (!next) return;
      drawing.current
        ?.querySelector<SVGElement>(`[data-hole="${next}"], [data-space="${next}"]`)
        ?.focus();
    }
    event.preventDefault();
  }

  return (
    <div
      className="peg-editor-grid"
      data-part="board"
      // `application` makes screen readers pass the arrow keys through.
      role="application"
      aria-label={messages.editorGridLabel}
      aria-describedby={`${id}-keys`}
    >
      <Surface board={board} view={box} />
      <svg
        ref={drawing}
        className="peg-pieces"
        viewBox={viewBoxOf(box)}
        role="none"
        {...handlers}
        onKeyDown={onKeyDown}
        onBlur={() => (hadFocus.current = false)}
        onFocus={(event) => setPlace(cellOfEvent(cells, event))}
      >
        <PegPaints paintId={id} />
        <HolePaints paintId={id} />
        <rect ref={frame} {...box} fill="none" />
        <GridCells
          game={game}
          cells={cells}
          stroke={stroke}
          tabStop={tabStop}
          paintId={cells.holes.length <= MOST_SHADED_HOLES ? id : undefined}
        />
        {jump && !stroke && (
          <g className="peg-overlay" aria-hidden>
            <HoleRing board={board} hole={jump.from} />
            <JumpArrow board={board} jump={jump} />
          </g>
        )}
      </svg>
      <div id={`${id}-keys`} hidden>
        {messages.editorGridInstructions}
      </div>
    </div>
  );
}
