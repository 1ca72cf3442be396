import type { Board } from '@peg/core';
import type { ComponentType, ReactElement } from 'react';
import type { GrainProps } from './Grain.js';
import { latticePath, outlinePath } from './outline.js';

export interface SurfaceProps {
  board: Board;
  /** The prefix of the filters' ids. */
  paintId?: string;
  /** Without this and `paintId` the slab is plain, and its shadow has a hard edge. */
  Grain?: ComponentType<GrainProps>;
}

/** The slab of wood or stone, cut to the board's shape. */
export function Surface({ board, paintId, Grain }: SurfaceProps): ReactElement {
  const outline = outlinePath(board);
  const id = Grain && paintId;
  return (
    <g className="peg-surface">
      <g filter={id && `url(#${id}-blur)`} opacity={id ? undefined : 0.4}>
        <path
          className="peg-surface-shadow"
          d={outline}
          transform={`translate(0 ${id ? 17 : 15})`}
        />
      </g>
      <path className="peg-surface-side" d={outline} transform="translate(0 9)" />
      <path className="peg-surface-bevel" d={outline} />
      <path className="peg-surface-top" d={outline} transform="translate(0 1)" />
      {id && <Grain board={board} outline={outline} paintId={id} />}
      <path className="peg-surface-lines" data-lattice={board.lattice} d={latticePath(board)} />
    </g>
  );
}
