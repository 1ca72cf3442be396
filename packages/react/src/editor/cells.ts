import { holeAt, pointOf, type Board, type Hole, type Point } from '@peg/core';
import { PITCH } from '../drawing/geometry.js';

/** Past this many cells, only the spaces beside a hole are offered. */
const MOST_CELLS = 900;

const ROW_HEIGHT = { square: 1, triangular: 0.8660254 };
const SLANT = { square: 0, triangular: 0.5 };

/**
 * The board's holes with the spaces in and round it, for drawing and moving about in. It is not
 * a board to play on: spaces may lie at row or column -1, and their ids are not hole names.
 */
export function withSpaces(board: Board): Board {
  const { lattice, holes } = board;
  const xs = holes.map((hole) => pointOf(board, hole).x);
  const [left, right] = [Math.min(...xs) - 1, Math.max(...xs) + 1];
  const cells: Hole[] = [];
  for (let row = holes[0].row - 1; row <= holes[holes.length - 1].row + 1; row++) {
    const slant = row * SLANT[lattice];
    for (let column = Math.ceil(left + slant); column <= right + slant; column++) {
      cells.push(holeAt(board, column, row) ?? { id: `${column},${row}`, column, row });
    }
  }
  const isNearHole = ({ column, row }: Hole): boolean =>
    [-1, 0, 1].some((x) => [-1, 0, 1].some((y) => holeAt(board, column + x, row + y)));
  const kept = cells.length > MOST_CELLS ? cells.filter(isNearHole) : cells;
  return { id: `custom-round-${board.id}`, lattice, holes: kept };
}

/** The cell nearest to a point of the drawing, if it is within `reach` pitches. */
export function cellNear(cells: Board, point: Point, reach: number): Hole | undefined {
  const [x, y] = [point.x / PITCH, point.y / PITCH];
  const [height, slant] = [ROW_HEIGHT[cells.lattice], SLANT[cells.lattice]];
  let nearest: Hole | undefined;
  for (const row of [Math.floor(y / height), Math.ceil(y / height)]) {
    const column = Math.round(x + row * slant);
    const distance = Math.hypot(column - row * slant - x, row * height - y);
    const cell = holeAt(cells, column, row);
    if (cell && distance <= reach) [nearest, reach] = [cell, distance];
  }
  return nearest;
}

/** Narrow enough that a diagonal drag misses the holes on either side. */
const DRAG_REACH = 0.45;

/** The cells that a drag passes over between two of its points, however far apart. */
export function cellsAlong(cells: Board, from: Point, to: Point): Hole[] {
  const steps = Math.ceil((5 * Math.hypot(to.x - from.x, to.y - from.y)) / PITCH);
  return Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    return cellNear(cells, point, DRAG_REACH) ?? [];
  }).flat();
}
