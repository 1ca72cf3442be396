import type { Board, Game, HoleId } from '@peg/core';
import { memo, type ReactElement } from 'react';
import { Hole } from '../drawing/Hole.js';
import { editorMessages, type EditorTool } from '../messages/editor.js';
import { useMessages } from '../messages/useMessages.js';
import { centreOf, translateTo } from '../drawing/geometry.js';
import { PegShape } from '../drawing/PegShape.js';
import { holesOn, type Stroke } from './edits.js';

/** Marks a hole that the stroke will remove. */
const CROSS = 'M-26 -26L26 26M26 -26L-26 26';

interface CellProps {
  cells: Board;
  id: HoleId;
  paintId?: string;
}

const Peg = /* @__PURE__ */ memo(function Peg({ cells, id, paintId }: CellProps): ReactElement {
  return (
    <g transform={translateTo(centreOf(cells, id))} data-part="peg">
      <PegShape paintId={paintId} />
    </g>
  );
});

/** A place where a hole could be. */
const Space = /* @__PURE__ */ memo(function Space(
  props: CellProps & { label: string; tabStop: boolean; drilled: boolean },
): ReactElement {
  const { cells, id, label, tabStop, drilled } = props;
  return (
    <g
      className="peg-hole"
      transform={translateTo(centreOf(cells, id))}
      role="button"
      tabIndex={tabStop ? 0 : -1}
      aria-label={label}
      data-space={id}
    >
      <path className="peg-space" d="M-12 0h24M0 -12v24" />
      {drilled && <circle className="peg-hole-socket" r="24" />}
      <circle className="peg-hole-focus" r="50" />
    </g>
  );
});

interface Props {
  game: Game;
  cells: Board;
  stroke?: Stroke;
  tabStop: HoleId;
  paintId?: string;
}

/** The holes, spaces and pegs, as they will be when the stroke ends. */
export function GridCells({ game, cells, stroke, tabStop, paintId }: Props): ReactElement {
  const messages = useMessages(editorMessages);

  function afterStroke(tool: EditorTool): Set<HoleId> {
    const on = new Set(holesOn(game, tool));
    if (stroke?.tool === tool)
      for (const { id } of stroke.cells) on[stroke.on ? 'add' : 'delete'](id);
    return on;
  }

  const [holes, pegs, goals] = [afterStroke('holes'), afterStroke('pegs'), afterStroke('goal')];
  const named = new Set(holesOn(game, 'holes'));
  return (
    <>
      {cells.holes.map(({ id, column, row }) => {
        // A cell keeps its element until the stroke ends, since the finger may be on it.
        if (!named.has(id)) {
          const label = messages.editorSpaceLabel({ column: column + 1, row: row + 1 });
          return (
            <Space
              key={id}
              cells={cells}
              id={id}
              label={label}
              tabStop={id === tabStop}
              drilled={holes.has(id)}
            />
          );
        }
        const facts = { hole: id, filled: pegs.has(id), goal: goals.has(id) };
        return (
          <Hole
            key={id}
            {...facts}
            {...centreOf(cells, id)}
            label={messages.editorHoleLabel(facts)}
            paintId={paintId}
            tabStop={id === tabStop}
            readOnly={false}
            movable={false}
            selected={false}
            target={false}
          />
        );
      })}
      <g className="peg-pegs" aria-hidden>
        {[...named].map(
          (id) =>
            !holes.has(id) && (
              <path
                key={id}
                className="peg-mark"
                d={CROSS}
                transform={translateTo(centreOf(cells, id))}
              />
            ),
        )}
        {[...pegs].map(
          (id) => holes.has(id) && <Peg key={id} cells={cells} id={id} paintId={paintId} />,
        )}
      </g>
    </>
  );
}
