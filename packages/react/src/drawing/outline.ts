import { holeAt, type Board, type Hole } from '@peg/core';
import { centreOf, repeatAt } from './geometry.js';

type Offset = [columns: number, rows: number];

function segment(board: Board, from: Hole, to: Hole): string {
  const [a, b] = [centreOf(board, from.id), centreOf(board, to.id)];
  return `M${a.x} ${a.y}L${b.x} ${b.y}`;
}

/** One segment for each unbroken run of two or more holes in a direction. */
function runs(board: Board, [columns, rows]: Offset): string {
  const next = (hole: Hole, sign: number): Hole | undefined =>
    holeAt(board, hole.column + sign * columns, hole.row + sign * rows);
  return board.holes
    .filter((hole) => !next(hole, -1) && next(hole, 1))
    .map((first) => {
      let last = first;
      for (let hole = next(first, 1); hole; hole = next(hole, 1)) last = hole;
      return segment(board, first, last);
    })
    .join('');
}

/** The lines along which pegs jump. */
export function latticePath(board: Board): string {
  const steps: Offset[] = [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ];
  const directions = steps.slice(0, { square: 2, triangular: 3, diagonal: 4 }[board.lattice]);
  const isAlone = ({ column, row }: Hole): boolean =>
    !directions.some(
      ([x, y]) => holeAt(board, column + x, row + y) ?? holeAt(board, column - x, row - y),
    );
  // WebKit paints a segment of no length twice over, so a lone hole gets a very short one.
  const lone = board.holes.filter(isAlone).map(({ id }) => id);
  return directions.map((step) => runs(board, step)).join('') + repeatAt(board, lone, 'h.5');
}

/** A path that, under a stroke wider than the pitch, covers exactly the board's shape. */
export function outlinePath(board: Board): string {
  const fillers = board.holes.flatMap((hole) =>
    [-1, 1].map((x) => {
      const at = (columns: number, rows: number): Hole | undefined =>
        holeAt(board, hole.column + columns, hole.row + rows);
      const across = at(x, 1);
      // Diagonals across the rim's steps give the European and diamond boards straight edges.
      // On a triangular lattice, one covers the speck that a missing inner hole would leave.
      const isNeeded =
        board.lattice === 'square'
          ? !at(x, 0) !== !at(0, 1)
          : !at(0, 1) && at(0, 2) && at(1, 1) && at(1, 2) && at(-1, 0);
      return across && isNeeded ? segment(board, hole, across) : '';
    }),
  );
  return latticePath(board) + fillers.join('');
}
