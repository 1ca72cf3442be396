import { getBoard, type BoardOrId } from '@peg/core';
import { useMemo, type ReactElement } from 'react';
import { boxOf, centreOf, viewBoxOf } from './geometry.js';
import { outlinePath } from './outline.js';

interface Props {
  board: BoardOrId;
}

/** A board's shape and holes, and any diagonal lines, small enough for a button. */
export function BoardPicture({ board: boardOrId }: Props): ReactElement {
  const board = getBoard(boardOrId);
  return useMemo(() => {
    const dots = board.holes.map(({ id }) => centreOf(board, id)).map(({ x, y }) => `M${x} ${y}h0`);
    return (
      <svg className="peg-picture" viewBox={viewBoxOf(boxOf(board))} aria-hidden>
        <path className="peg-picture-wood" d={outlinePath(board)} />
        {board.lattice === 'diagonal' && (
          <path className="peg-picture-lines" d={outlinePath(board)} />
        )}
        <path className="peg-picture-holes" d={dots.join('')} />
      </svg>
    );
  }, [board]);
}
