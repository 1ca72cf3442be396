// Shapes to draw on a board. Each has a pale halo under it, so that it reads on any theme.
import { defineBoard, type Board, type HoleId, type JumpEnds } from '@peg/core';
import { useMemo, type ReactElement } from 'react';
import { centreOf, translateTo } from './geometry.js';
import { outlinePath } from './outline.js';
import { usePaintId } from './PegShape.js';

interface MarkProps {
  board: Board;
  /** Sets `color`, which is the accent by default. */
  className?: string;
}

/** How much to enlarge a mark, so that it still shows when the holes are tiny. */
const boldness = (board: Board): number =>
  Math.max(1, Math.round(Math.sqrt(board.holes.length)) / 10);

const classes = (className?: string): string => `peg-mark ${className ?? ''}`;

export function HoleRing({ board, hole, className }: MarkProps & { hole: HoleId }): ReactElement {
  return (
    <g
      className={classes(className)}
      transform={`${translateTo(centreOf(board, hole))} scale(${boldness(board)})`}
    >
      <circle className="peg-mark-halo" r="44" />
      <circle r="44" />
    </g>
  );
}

const ARROW = 'M30 0H184M162 -20L186 0L162 20';

export function JumpArrow({
  board,
  jump,
  className,
}: MarkProps & { jump: JumpEnds }): ReactElement {
  const [from, to] = [centreOf(board, jump.from), centreOf(board, jump.to)];
  const degrees = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  return (
    <g className={classes(className)} transform={`${translateTo(from)} rotate(${degrees})`}>
      <path className="peg-mark-halo" d={ARROW} />
      <path d={ARROW} />
    </g>
  );
}

/** A line round a block of holes, over a faint tint. */
export function BlockOutline(props: MarkProps & { holes: HoleId[] }): ReactElement {
  const { board, holes, className } = props;
  const maskId = usePaintId();
  const path = useMemo(
    () => outlinePath(defineBoard({ lattice: board.lattice, holes })),
    [board.lattice, holes],
  );
  const first = centreOf(board, holes[0]);
  const width = 86 + 18 * boldness(board);
  const reach = 100 * holes.length + width;
  const area = { x: first.x - reach, y: first.y - reach, width: 2 * reach, height: 2 * reach };
  return (
    <g className={classes(className)}>
      <mask id={maskId} maskUnits="userSpaceOnUse" {...area}>
        <path d={path} stroke="#fff" strokeWidth={width} />
        <path d={path} stroke="#1c1c1c" strokeWidth="86" />
      </mask>
      <path d={path} strokeWidth={width} mask={`url(#${maskId})`} />
    </g>
  );
}
