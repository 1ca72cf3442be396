import type { Point } from '@peg/core';
import Board from './board.tsx';

/** A large board with a ring on c3 and, at a point, some SVG of the host's own. */
export default function Zoom({ board, at }: { board: string; at?: Point }) {
  return (
    <Board setup={{ board }} marks={[{ kind: 'ring', hole: 'c3' }]}>
      {at && <circle id="own" cx={at.x} cy={at.y} r="0.2" fill="gold" />}
    </Board>
  );
}
