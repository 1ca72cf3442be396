import { PegError, quote, shown } from '../model/errors.js';
import { MAX_SIDE } from '../model/limits.js';
import { memoize } from '../model/memoize.js';
import type { Board, BoardOrId, Hole, HoleId, Point } from '../model/types.js';
import { getBoard } from './catalogue.js';
import { latticePoint } from './lattice.js';

const indexesByName = /* @__PURE__ */ memoize(
  (board: Board) => new Map(board.holes.map((hole, index) => [hole.id, index])),
);

const holesByCell = /* @__PURE__ */ memoize(
  (board: Board) => new Map(board.holes.map((hole) => [hole.row * MAX_SIDE + hole.column, hole])),
);

/** A hole's place in `board.holes`, or undefined off the board. */
export function findHoleIndex(board: Board, hole: HoleId): number | undefined {
  return indexesByName(board).get(hole);
}

/** A hole's place in `board.holes`. Throws off the board. */
export function holeIndex(board: Board, hole: HoleId): number {
  const index = findHoleIndex(board, hole);
  if (index === undefined) {
    const [first, last] = [board.holes[0].id, board.holes[board.holes.length - 1].id];
    throw new PegError(
      'unknown-hole',
      `There is no hole ${quote(hole)} on ${board.id}. Its holes run from ${first} to ${last}.`,
      { hole: shown(hole), board: board.id, first, last },
    );
  }
  return index;
}

/** The hole at these lattice coordinates, or undefined off the board. */
export function holeAt(board: BoardOrId, column: number, row: number): Hole | undefined {
  const hole = holesByCell(getBoard(board)).get(row * MAX_SIDE + column);
  // A column out of range would otherwise wrap into another row.
  return hole?.column === column ? hole : undefined;
}

/** Where to draw a hole: neighbours are 1 apart, and y grows downwards. */
export function pointOf(board: BoardOrId, hole: HoleId | Hole): Point {
  const known = getBoard(board);
  const id = typeof hole === 'object' ? hole?.id : hole;
  return latticePoint(known.lattice, known.holes[holeIndex(known, id)]);
}
