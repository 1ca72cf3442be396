import { holeAt, type Board } from '@peg/core';
import type { ReactNode } from 'react';
import { centreOfCell, translateTo, type Grid } from '../drawing/geometry.js';
import { inBatches } from '../drawing/inBatches.js';
import { editorMessages } from '../messages/editor.js';
import { useMessages } from '../messages/useMessages.js';

interface Props {
  board: Board;
  cells: Grid;
  /** The ids of the cells that will have a hole when the stroke ends. */
  drilled: ReadonlySet<string>;
  tabStop: string;
}

/** The places round a board where a hole could be. */
export function Spaces({ board, cells, drilled, tabStop }: Props): ReactNode {
  const { editorSpaceLabel } = useMessages(editorMessages);
  return inBatches(
    cells.holes.filter(({ column, row }) => !holeAt(board, column, row)),
    [cells, editorSpaceLabel],
    ({ id }) => `${drilled.has(id)}${id === tabStop}`,
    (batch) =>
      batch.map((cell) => (
        <g
          key={cell.id}
          className="peg-hole"
          transform={translateTo(centreOfCell(cells.lattice, cell))}
          role="button"
          tabIndex={cell.id === tabStop ? 0 : -1}
          aria-label={editorSpaceLabel({ column: cell.column + 1, row: cell.row + 1 })}
          data-space={cell.id}
        >
          <path className="peg-space" d="M-12 0h24M0 -12v24" />
          {drilled.has(cell.id) && <circle className="peg-hole-socket" r="24" />}
          <circle className="peg-hole-focus" r="50" />
        </g>
      )),
  );
}
