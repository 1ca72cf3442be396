import type { Board, BoardOrId, Hole, HoleId, Point } from '../model/types.js';
import { getBoard, triangleSide } from './catalogue.js';
import { pointOf } from './holes.js';
import { jumpsOf } from './jumpsOf.js';
import { findShape } from './shapes.js';

/** The boards whose start is not the one that the rule below would give. */
const VACANCIES = new Map([
  ['european', 'c1'],
  ['diamond-41', 'd2'],
  ['hexagon-37', 'd3'],
  ['cross-5', 'f3'],
]);

/** With three arms of length 1 and one of 0 or 3, only a start at the edge can be solved. */
const CRAMPED_CROSS = /^uneven-cross-(1-)*[03](-1)*$/;

/** The hole that starts empty. On a custom board, the most central one that a peg can land in. */
export function usualVacancy(board: BoardOrId): HoleId {
  const known = getBoard(board);
  const side = triangleSide(known);
  // The position class rules out a corner start when the side is 1 modulo 3.
  if (side) return side % 3 === 1 ? 'a2' : 'a1';
  if (CRAMPED_CROSS.test(known.id)) return known.holes[0].id;
  const holes = findShape(known.id) ? likelyVacancies(known) : known.holes;
  return VACANCIES.get(known.id) ?? centralLanding(known, holes);
}

/**
 * Leaves out the middle line of a board three holes wide, and the vacancies that a colouring rules
 * out. With colours 1, 2 and 3, no jump changes the XOR of the pegs' colours, so it must not be 0.
 */
function likelyVacancies({ lattice, holes }: Board): Hole[] {
  const narrow = (['column', 'row'] as const).find((axis) => holes.every((hole) => hole[axis] < 3));
  const slopes = { square: [1, 2], triangular: [1], diagonal: [] }[lattice];
  return slopes.reduce(
    (allowed, slope) => {
      const colourOf = ({ column, row }: Hole): number => ((column + slope * row) % 3) + 1;
      const total = holes.reduce((sum, hole) => sum ^ colourOf(hole), 0);
      return allowed.filter((hole) => colourOf(hole) !== total);
    },
    narrow ? holes.filter((hole) => hole[narrow] !== 1) : holes,
  );
}

function centralLanding(board: Board, candidates: Hole[]): HoleId {
  const landings = new Set(jumpsOf(board).map((jump) => jump.to));
  const place = (hole: Hole): Point & { id: HoleId } => ({ id: hole.id, ...pointOf(board, hole) });
  const points = board.holes.map(place);
  const mean = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const [centreX, centreY] = [mean('x'), mean('y')];
  const distances = candidates
    .map(place)
    .filter(({ id }) => landings.size === 0 || landings.has(id))
    .map(({ id, x, y }) => ({ id, distance: (x - centreX) ** 2 + (y - centreY) ** 2 }));
  // The margin keeps rounding from breaking a tie, which goes to the first in reading order.
  return distances.reduce((best, next) => (next.distance < best.distance - 1e-9 ? next : best)).id;
}
