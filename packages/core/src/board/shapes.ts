// Which holes each id of the catalogue stands for.
import { MAX_SIDE, MIN_TRIANGLE_SIDE } from '../model/limits.js';
import type { Lattice } from '../model/types.js';

export interface Shape {
  lattice: Lattice;
  /** How many rows and columns to ask `has` about. */
  extent: number;
  has: (column: number, row: number) => boolean;
}

/** A kind of board that comes in many sizes. Later releases may add values. */
export type FamilyName =
  | 'triangle'
  | 'square'
  | 'rectangle'
  | 'diamond'
  | 'cross'
  | 'uneven-cross'
  | 'hexagon'
  | 'rhombus'
  | 'star'
  | 'truncated-triangle';

type Family = [
  /** The shortest and longest side. Every board in this range is within the limits. */
  least: number,
  most: number,
  /** Takes one side for each number in the id. */
  shapeOf: (...sides: number[]) => Shape,
  /** Given if the id counts holes: a board of side n has growth × n × (n − 1) + 1. */
  growth?: number,
];

const { abs, max, min } = Math;

const square = (extent: number, has: Shape['has']): Shape => ({ lattice: 'square', extent, has });

const triangular = (extent: number, has: Shape['has']): Shape => ({
  lattice: 'triangular',
  extent,
  has,
});

const rectangle = (width: number, height: number): Shape =>
  square(max(width, height), (x, y) => x < width && y < height);

/** Arms of these lengths, three holes wide, round a block of nine. */
const cross = (top: number, right: number, bottom: number, left: number): Shape =>
  square(
    max(left + right, top + bottom) + 3,
    (x, y) =>
      (abs(x - left - 1) < 2 && y < top + bottom + 3) ||
      (abs(y - top - 1) < 2 && x < left + right + 3),
  );

/** Two triangles with one centre, one pointing up and one down. */
const star = (side: number): Shape =>
  triangular(4 * side - 3, (x, y) => {
    const centre = 2 * side - 2;
    const distances = [centre - x, y - centre, x - y];
    return max(...distances) < side || min(...distances) > -side;
  });

export const FAMILIES: Record<FamilyName, Family> = {
  triangle: [MIN_TRIANGLE_SIDE, MAX_SIDE, (n) => triangular(n, (x, y) => x <= y)],
  square: [3, 141, (n) => rectangle(n, n)],
  rectangle: [3, 141, rectangle],
  diamond: [3, 100, (n) => square(2 * n, (x, y) => abs(x + 1 - n) + abs(y + 1 - n) < n), 2],
  cross: [1, 98, (n) => cross(n, n, n, n)],
  'uneven-cross': [0, 98, cross],
  hexagon: [3, 82, (n) => triangular(2 * n - 1, (x, y) => abs(x - y) < n), 3],
  rhombus: [3, 141, (n) => triangular(n, () => true)],
  star: [2, 50, star, 6],
  'truncated-triangle': [
    5,
    MAX_SIDE,
    (n) => triangular(n - 1, (x, y) => x < y + 2 && y - x < n - 2),
  ],
};

/** The boards that have a name of their own. */
export const NAMED_SHAPES: Record<string, Shape> = {
  english: cross(2, 2, 2, 2),
  european: square(7, (x, y) => abs(x - 3) + abs(y - 3) <= 4),
  wiegleb: cross(3, 3, 3, 3),
  asymmetric: cross(3, 3, 2, 2),
};

/** The numbers that a family's ids may have, in ascending order. */
export function sizesOf(family: FamilyName): number[] {
  const [least, most, , growth] = FAMILIES[family];
  const sizes = [];
  for (let n = least; n <= most; n++) sizes.push(growth ? growth * n * (n - 1) + 1 : n);
  return sizes;
}

export const familyId = (family: string, size: readonly number[]): string =>
  `${family}-${size.join(size.length === 2 ? 'x' : '-')}`;

/** The family and the numbers of an id that is spelt like a family's, whether or not it exists. */
export function readFamilyId(id: string): [family: FamilyName, size: number[]] | undefined {
  const [, family, numbers] = /^(\D+)-(\d.*)/.exec(id) ?? [];
  if (!Object.hasOwn(FAMILIES, family)) return undefined;
  const size = numbers.split(/[x-]/).map(Number);
  const isSpeltRight =
    id === familyId(family, size) && size.length === FAMILIES[family as FamilyName][2].length;
  return isSpeltRight ? [family as FamilyName, size] : undefined;
}

export const withoutDiagonal = (id: string): string => id.replace(/-diagonal$/, '');

export function findShape(id: string): Shape | undefined {
  const plainId = withoutDiagonal(id);
  const shape = Object.hasOwn(NAMED_SHAPES, plainId) ? NAMED_SHAPES[plainId] : familyShape(plainId);
  if (id === plainId) return shape;
  return shape?.lattice === 'square' ? { ...shape, lattice: 'diagonal' } : undefined;
}

function familyShape(id: string): Shape | undefined {
  const [family, size = []] = readFamilyId(id) ?? [];
  if (!family) return undefined;
  const [least, , shapeOf] = FAMILIES[family];
  const sides = size.map((number) => least + sizesOf(family).indexOf(number));
  return min(...sides) < least ? undefined : shapeOf(...sides);
}
