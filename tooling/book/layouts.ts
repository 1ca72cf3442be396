// Handsome sets of pegs: symmetric ones drawn at random, and pictures set in the middle of a board.
import { holeAt, pointOf, type Board, type Cell, type HoleId } from '@peg/core';
import { symmetriesOf } from '../../packages/core/src/board/symmetry.ts';
import { memoize } from '../../packages/core/src/model/memoize.ts';
import { mirrorOf } from '../../packages/core/src/puzzles/grow.ts';
import type { Random } from '../../packages/core/src/puzzles/random.ts';

const DRAWS = 400;
/** How far the middle of the pegs may lie from the middle of the board, in holes. */
const MOST_OFF_CENTRE = 0.75;

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
  items[random(items.length)];

/** For each hole, those that it touches to the eye, which on a square lattice includes corners. */
const touchingOn = memoize((board: Board): number[][] => {
  const points = board.holes.map((hole) => pointOf(board, hole));
  return points.map((a) =>
    points.flatMap((b, hole) => (a !== b && Math.hypot(a.x - b.x, a.y - b.y) < 1.5 ? hole : [])),
  );
});

function isInOnePiece(board: Board, pegs: Set<number>): boolean {
  const reached = new Set([...pegs].slice(0, 1));
  for (const peg of reached) {
    for (const next of touchingOn(board)[peg]) if (pegs.has(next)) reached.add(next);
  }
  return reached.size === pegs.size;
}

/** How far the middle of some holes lies from the middle of the board. */
export function offCentre(board: Board, holes: readonly HoleId[]): number {
  const [a, b] = [holes, board.holes].map((some) => {
    const points = some.map((hole) => pointOf(board, hole));
    const mean = (axis: 'x' | 'y'): number =>
      points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    return { x: mean('x'), y: mean('y') };
  });
  // Rounded, so that equal distances compare as equal.
  return Math.round(1000 * Math.hypot(a.x - b.x, a.y - b.y)) / 1000;
}

/** How many of the board's turns and reflections leave the pegs as they are. */
export function symmetryOf(board: Board, pegs: readonly HoleId[]): number {
  const filled = board.holes.map(({ id }) => pegs.includes(id));
  return symmetriesOf(board).filter((images) => images.every((to, at) => filled[to] === filled[at]))
    .length;
}

/** The holes on the board's upright axis, from the middle outwards. */
export function axisOf(board: Board): HoleId[] {
  const axis = board.holes.filter((_, hole) => mirrorOf(board)?.[hole] === hole);
  return fromTheMiddle(
    board,
    axis.map(({ id }) => id),
  );
}

export function fromTheMiddle(board: Board, holes: readonly HoleId[]): HoleId[] {
  return holes.toSorted((a, b) => offCentre(board, [a]) - offCentre(board, [b]));
}

/** Adds holes at random, each with all its images, until there are at least `size`. */
function drawPegs(board: Board, size: number, random: Random): Set<number> {
  const any = (): ArrayLike<number> => pick(symmetriesOf(board), random);
  const mirror = mirrorOf(board) ?? any();
  const maps = pick([[mirror], [mirror], [mirror, any()], [mirror, any(), any()], [any()]], random);
  const pegs = new Set<number>();
  while (pegs.size < size) {
    const near = [...pegs].flatMap((peg) => touchingOn(board)[peg]);
    const isLeap = near.length === 0 || random(4) === 0;
    const orbit = new Set([isLeap ? random(board.holes.length) : pick(near, random)]);
    for (const hole of orbit) for (const images of maps) orbit.add(images[hole]);
    for (const hole of orbit) pegs.add(hole);
  }
  return pegs;
}

/**
 * Sets of about `size` pegs in one piece near the middle, the most symmetric first. Each is its own
 * image in an upright mirror, or on a triangular lattice has at least three turns and reflections.
 */
export function symmetricLayouts(board: Board, size: number, random: Random): HoleId[][] {
  const mirror = mirrorOf(board);
  const found = new Map<string, { pegs: HoleId[]; symmetry: number }>();
  for (let draws = 0; draws < DRAWS; draws++) {
    const drawn = drawPegs(board, Math.min(size, board.holes.length - 1), random);
    if (drawn.size > size + 1 || drawn.size === board.holes.length) continue;
    const pegs = board.holes.flatMap(({ id }, hole) => (drawn.has(hole) ? id : []));
    if (found.has(String(pegs)) || !isInOnePiece(board, drawn)) continue;
    const symmetry = symmetryOf(board, pegs);
    const isUpright = mirror && [...drawn].every((peg) => drawn.has(mirror[peg]));
    // On a square lattice, a quarter turn with no mirror tends to draw a hooked cross.
    const isPinwheel = board.lattice === 'triangular' && symmetry >= 3;
    if ((isUpright || isPinwheel) && offCentre(board, pegs) <= MOST_OFF_CENTRE) {
      found.set(String(pegs), { pegs, symmetry });
    }
  }
  return [...found.values()].sort((a, b) => b.symmetry - a.symmetry).map(({ pegs }) => pegs);
}

/** The ways to set a picture near the middle of a board. A symmetric picture stays on the axis. */
export function placingsOf(cells: readonly Cell[], board: Board): HoleId[][] {
  const placings = board.holes.flatMap(({ column, row }) => {
    const [right, down] = [column - cells[0].column, row - cells[0].row];
    const pegs = cells.flatMap((cell) => holeAt(board, cell.column + right, cell.row + down) ?? []);
    return pegs.length === cells.length ? [pegs.map(({ id }) => id)] : [];
  });
  const across = (holes: readonly (HoleId | Board['holes'][number])[]): number => {
    const xs = holes.map((hole) => pointOf(board, hole).x);
    return Math.min(...xs) + Math.max(...xs);
  };
  return placings
    .filter((pegs) => across(pegs) === across(board.holes))
    .filter((pegs) => offCentre(board, pegs) <= MOST_OFF_CENTRE)
    .sort((a, b) => offCentre(board, a) - offCentre(board, b));
}
