import type { Board, HoleId, JumpVerdict } from '@peg/core';
import { memo, type ReactElement } from 'react';
import { centreOf } from '../../drawing/geometry.js';

/** `dimmed` is a quieter `losing`, for where a whole board of pegs is marked. */
export type Badge = JumpVerdict | 'dimmed';

const CROSS = 'm-8-8l16 16m0-16l-16 16';

/** A plate and a sign for each badge, drawn from a hole's centre. */
const BADGES: Record<Badge, { plate: string; sign: string }> = {
  winning: { plate: 'm-21 0a21 21 0 1 0 42 0a21 21 0 1 0-42 0', sign: 'm-10 1l7 7 13-15' },
  losing: { plate: 'm-18-18h36v36h-36z', sign: CROSS },
  dimmed: { plate: 'm-35 0a35 35 0 1 0 70 0a35 35 0 1 0-70 0', sign: CROSS },
  unknown: {
    plate: 'm-22 0l11-19h22l11 19-11 19h-22z',
    sign: 'm-6-6a6 6 0 1 1 9 5q-3 2-3 4m0 9v.1',
  },
};

/** One path that repeats `shape` at every hole, so that thousands cost a single element. */
export function repeatAt(board: Board, holes: HoleId[], shape: string): string {
  return holes
    .map((hole) => centreOf(board, hole))
    .map(({ x, y }) => `M${x} ${y}${shape}`)
    .join('');
}

function Badges({
  verdict,
  place,
}: {
  verdict: Badge;
  place: (shape: string) => string;
}): ReactElement {
  return (
    <g className={`peg-badge peg-${verdict}`}>
      <path d={place(BADGES[verdict].plate)} />
      <path d={place(BADGES[verdict].sign)} />
    </g>
  );
}

/** A badge on each hole. Verdicts differ in shape and sign as well as in colour. */
export const VerdictMarks = /* @__PURE__ */ memo(function VerdictMarks(props: {
  board: Board;
  verdicts: ReadonlyMap<HoleId, Badge>;
}): ReactElement[] {
  const { board, verdicts } = props;
  return [...new Set(verdicts.values())].map((verdict) => {
    const holes = [...verdicts.keys()].filter((hole) => verdicts.get(hole) === verdict);
    return (
      <Badges key={verdict} verdict={verdict} place={(shape) => repeatAt(board, holes, shape)} />
    );
  });
});

/** The same badge, for a legend. */
export function VerdictKey({ verdict }: { verdict: Badge }): ReactElement {
  return (
    <svg
      className="peg-key"
      viewBox={verdict === 'dimmed' ? '-36 -36 72 72' : '-25 -25 50 50'}
      aria-hidden
    >
      <Badges verdict={verdict} place={(shape) => `M0 0${shape}`} />
    </svg>
  );
}

/** The badges in words, as notes for the holes. */
export function verdictNotes<Shown extends Badge>(
  verdicts: ReadonlyMap<HoleId, Shown>,
  words: Record<Shown, string>,
): Record<HoleId, string> {
  return Object.fromEntries([...verdicts].map(([hole, verdict]) => [hole, words[verdict]]));
}
