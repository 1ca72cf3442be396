import { memoize } from '../model/memoize.js';
import type { Board, BoardOrId, HoleId, Lattice } from '../model/types.js';
import { getBoard } from './catalogue.js';
import { holeAt, holeIndex } from './holes.js';
import type { Step } from './lattice.js';

/** The smallest turn of each lattice, and how many make a full circle. */
const TURNS: Record<Lattice, { count: number; turn: (cell: Step) => Step }> = {
  square: { count: 4, turn: ([x, y]) => [-y, x] },
  diagonal: { count: 4, turn: ([x, y]) => [-y, x] },
  triangular: { count: 6, turn: ([x, y]) => [x - y, x] },
};

/**
 * Every turn and reflection that maps the board onto itself, the identity first.
 * Each is a list that gives, for a hole's index, the index of its image.
 */
export const symmetriesOf = /* @__PURE__ */ memoize((board: Board): Int32Array[] => {
  const { count, turn } = TURNS[board.lattice];
  const upright = board.holes.map(({ column, row }): Step => [column, row]);
  const mirrored = upright.map(([x, y]): Step => [y, x]);
  const found = new Map<string, Int32Array>();
  for (let cells of [upright, mirrored]) {
    for (let turns = 0; turns < count; turns++, cells = cells.map(turn)) {
      const images = fitOnto(board, cells);
      if (images) found.set(images.join(), images);
    }
  }
  return [...found.values()];
});

/** The holes, in groups that a turn or a reflection of the board carries into each other. */
export function equivalentHoles(board: BoardOrId): HoleId[][] {
  const known = getBoard(board);
  return known.holes.flatMap((_, hole) => {
    const group = [...new Set(symmetriesOf(known).map((images) => images[hole]))];
    group.sort((a, b) => a - b);
    return group[0] === hole ? [group.map((image) => known.holes[image].id)] : [];
  });
}

/** Slides the cells so that their first in reading order lies on the board's first hole. */
function fitOnto(board: Board, cells: Step[]): Int32Array | undefined {
  const [firstX, firstY] = cells.reduce((a, b) => ((b[1] - a[1] || b[0] - a[0]) < 0 ? b : a));
  const { column, row } = board.holes[0];
  const images = new Int32Array(cells.length);
  for (const [index, [x, y]] of cells.entries()) {
    const image = holeAt(board, x - firstX + column, y - firstY + row);
    if (!image) return undefined;
    images[index] = holeIndex(board, image.id);
  }
  return images;
}
