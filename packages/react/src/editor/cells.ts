import { holeAt, latticePoint, type Board, type Cell, type Hole, type Point } from '@peg/core';
import { PITCH, type Grid } from '../drawing/geometry.js';
import { memoize } from '../store/memoize.js';

/** Past this many cells, only the spaces beside a hole are offered. */
const MOST_CELLS = 900;

const placeOf = ({ column, row }: Cell): string => `${column},${row}`;

const cellsByPlace = /* @__PURE__ */ memoize(
  (grid: Grid) => new Map(grid.holes.map((cell) => [placeOf(cell), cell])),
);

export function cellAt(grid: Grid, cell: Cell): Hole | undefined {
  return cellsByPlace(grid).get(placeOf(cell));
}

/** How far each row lies to the left of the one above, and how far below it. */
function rowStepOf({ lattice }: Grid): [slant: number, height: number] {
  const { x, y } = latticePoint(lattice, { column: 0, row: 1 });
  return [-x, y];
}

/** The board's holes with the spaces in and round it. A space's id is its place, as in "-1,3". */
export function withSpaces(board: Board): Grid {
  const { lattice, holes } = board;
  const xs = holes.map((hole) => latticePoint(lattice, hole).x);
  const [left, right] = [Math.min(...xs) - 1, Math.max(...xs) + 1];
  const cells: Hole[] = [];
  for (let row = holes[0].row - 1; row <= holes[holes.length - 1].row + 1; row++) {
    const slant = row * rowStepOf(board)[0];
    for (let column = Math.ceil(left + slant); column <= right + slant; column++) {
      cells.push(holeAt(board, column, row) ?? { id: placeOf({ column, row }), column, row });
    }
  }
  const isNearHole = ({ column, row }: Hole): boolean =>
    [-1, 0, 1].some((x) => [-1, 0, 1].some((y) => holeAt(board, column + x, row + y)));
  return { lattice, holes: cells.length > MOST_CELLS ? cells.filter(isNearHole) : cells };
}

/** The cell nearest to a point of the drawing, if it is within `reach` pitches. */
export function cellNear(cells: Grid, point: Point, reach: number): Hole | undefined {
  const [x, y] = [point.x / PITCH, point.y / PITCH];
  const [slant, height] = rowStepOf(cells);
  let nearest: Hole | undefined;
  for (const row of [Math.floor(y / height), Math.ceil(y / height)]) {
    const column = Math.round(x + row * slant);
    const distance = Math.hypot(column - row * slant - x, row * height - y);
    const cell = cellAt(cells, { column, row });
    if (cell && distance <= reach) [nearest, reach] = [cell, distance];
  }
  return nearest;
}

/** Narrow enough that a diagonal drag misses the holes on either side. */
const DRAG_REACH = 0.45;

/** The cells that a drag passes over between two of its points, however far apart. */
export function cellsAlong(cells: Grid, from: Point, to: Point): Hole[] {
  const steps = Math.ceil((5 * Math.hypot(to.x - from.x, to.y - from.y)) / PITCH);
  return Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    return cellNear(cells, point, DRAG_REACH) ?? [];
  }).flat();
}
