import { pointOf, type Board, type HoleId, type Point } from '@peg/core';

/** Drawing units between neighbouring holes. */
export const PITCH = 100;
/** Room round the outer holes, for the wood and its shadow. */
const MARGIN = 104;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A hole's centre in drawing units, rounded so that server and browser print the same. */
export function centreOf(board: Board, hole: HoleId): Point {
  const { x, y } = pointOf(board, hole);
  return { x: x * PITCH, y: Math.round(y * PITCH * 10) / 10 };
}

export function translateTo({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

export function boxOf(board: Board): Box {
  const centres = board.holes.map(({ id }) => centreOf(board, id));
  const xs = centres.map(({ x }) => x);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [centres[0].y, centres[centres.length - 1].y];
  return {
    x: left - MARGIN,
    y: top - MARGIN,
    width: right - left + 2 * MARGIN,
    height: Math.round(bottom - top) + 2 * MARGIN,
  };
}

export function viewBoxOf({ x, y, width, height }: Box): string {
  return `${x} ${y} ${width} ${height}`;
}
