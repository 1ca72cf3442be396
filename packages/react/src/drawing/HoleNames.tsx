import { hasPeg, type Position } from '@peg/core';
import type { ReactElement } from 'react';
import { centreOf } from './geometry.js';

export function HoleNames({ position }: { position: Position }): ReactElement {
  return (
    <g className="peg-hole-names" aria-hidden>
      {position.board.holes.map(({ id }) => (
        <text
          key={id}
          {...centreOf(position.board, id)}
          dy=".35em"
          className={hasPeg(position, id) ? 'peg-on-peg' : undefined}
        >
          {id}
        </text>
      ))}
    </g>
  );
}
