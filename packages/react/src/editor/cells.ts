import { holeAt, latticePoint, type Board, type Cell, type Hole, type Point } from '@peg/core';
import { PITCH, rounded, type Box, type Grid } from '../drawing/geometry.js';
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

/** A rectangle of the lattice: `left` and `right` in pitches, `top` and `bottom` as rows. */
export interface Area {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** The least area that holds every hole. */
export function areaOf({ lattice, holes }: Board): Area {
  const xs = holes.map((hole) => latticePoint(lattice, hole).x);
  const [top, bottom] = [holes[0].row, holes[holes.length - 1].row];
  return { left: Math.min(...xs), right: Math.max(...xs), top, bottom };
}

/** A small board is given room for this many holes each way, which a finger can still tell apart. */
const ROOMY = 9;

export function widened({ left, right, top, bottom }: Area, across: number, down: number): Area {
  return { left: left - across, right: right + across, top: top - down, bottom: bottom + down };
}

/** The board's area with at least one more place on every side. */
export function areaRound(board: Board): Area {
  const area = areaOf(board);
  const spare = (from: number, to: number): number =>
    Math.max(1, Math.floor((ROOMY - (to - from + 1)) / 2));
  return widened(area, spare(area.left, area.right), spare(area.top, area.bottom));
}

/** The board's holes with the spaces among them. A space's id is its place, as in "-1,3". */
export function withSpaces(board: Board, area = areaRound(board)): Grid {
  const { left, right, top, bottom } = area;
  const cells: Hole[] = [];
  for (let row = top; row <= bottom; row++) {
    const slant = row * rowStepOf(board)[0];
    for (let column = Math.ceil(left + slant); column <= right + slant; column++) {
      cells.push(holeAt(board, column, row) ?? { id: placeOf({ column, row }), column, row });
    }
  }
  const isNearHole = ({ column, row }: Hole): boolean =>
    [-1, 0, 1].some((x) => [-1, 0, 1].some((y) => holeAt(board, column + x, row + y)));
  const holes = cells.length > MOST_CELLS ? cells.filter(isNearHole) : cells;
  return { lattice: board.lattice, holes };
}

/** An area in the drawing's units, with `margin` round it. */
export function boxOfArea(grid: Grid, { left, right, top, bottom }: Area, margin: number): Box {
  const rowHeight = rowStepOf(grid)[1] * PITCH;
  return {
    x: left * PITCH - margin,
    y: rounded(top * rowHeight - margin),
    width: (right - left) * PITCH + 2 * margin,
    height: rounded((bottom - top) * rowHeight + 2 * margin),
  };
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
