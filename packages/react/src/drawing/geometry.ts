import {
  latticePoint,
  pointOf,
  type Board,
  type Cell,
  type HoleId,
  type Lattice,
  type Point,
} from '@peg/core';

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

/** Places on a lattice, in reading order: a board's holes, or those and the spaces round them. */
export type Grid = Pick<Board, 'lattice' | 'holes'>;

/** Rounded, so that the server and the browser print the same. */
export const rounded = (value: number): number => Math.round(value * 10) / 10;

const inUnits = ({ x, y }: Point): Point => ({ x: x * PITCH, y: rounded(y * PITCH) });

/** A hole's centre in drawing units. Throws for a hole off the board. */
export function centreOf(board: Board, hole: HoleId): Point {
  return inUnits(pointOf(board, hole));
}

export function centreOfCell(lattice: Lattice, cell: Cell): Point {
  return inUnits(latticePoint(lattice, cell));
}

/** One path that repeats `shape` at every hole, so that thousands cost a single element. */
export function repeatAt(board: Board, holes: readonly HoleId[], shape: string): string {
  return holes
    .map((hole) => centreOf(board, hole))
    .map(({ x, y }) => `M${x} ${y}${shape}`)
    .join('');
}

export function translateTo({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

export function boxOf({ lattice, holes }: Grid): Box {
  return boxAround(holes.map((cell) => centreOfCell(lattice, cell)));
}

export function boxAround(centres: Point[]): Box {
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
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

/** The width that a board takes where its parent sets none, as in a dialog. */
const NATURAL_WIDTH = 420;

/** The attributes of an SVG that shows this area. */
export function sizeOf(view: Box): { viewBox: string; width: number; height: number } {
  const height = Math.round((NATURAL_WIDTH * view.height) / view.width);
  return { viewBox: viewBoxOf(view), width: NATURAL_WIDTH, height };
}
