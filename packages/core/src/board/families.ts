// What a chooser needs: the families, and the way from a board to its family and back.
import { PegError, quote, shown } from '../model/errors.js';
import { memoize } from '../model/memoize.js';
import type { Board, BoardOrId, Hole, Lattice } from '../model/types.js';
import { getBoard, sameBoard } from './catalogue.js';
import { FAMILIES, familyId, findShape, NAMED_SHAPES, sizesOf, type FamilyName } from './shapes.js';

/** A kind of board that comes in many sizes. */
export interface BoardFamily {
  readonly family: FamilyName;
  /** Every board of a `square` family also comes with diagonal jumps. */
  readonly lattice: Lattice;
  /** The values that each number of a size may have, in ascending order. */
  readonly sizes: readonly number[];
  /** A size to offer first, which can be solved. Every size of the family has as many numbers. */
  readonly usualSize: readonly number[];
}

/** What the catalogue knows about a shape. */
export interface BoardDescription {
  /** The shape's first id in the catalogue: `english`, say, rather than `cross-2`. */
  readonly id: string;
  /** What to call it: its own name if it has one, or else its family's. */
  readonly name: FamilyName | 'english' | 'european' | 'wiegleb' | 'asymmetric';
  /** Absent for the European board, which is in no family. */
  readonly family?: FamilyName;
  /** The numbers of its id in that family. */
  readonly size: readonly number[];
  readonly diagonal: boolean;
}

const USUAL_SIZES: Record<FamilyName, number[]> = {
  triangle: [5],
  square: [6],
  rectangle: [6, 4],
  diamond: [41],
  cross: [2],
  'uneven-cross': [2, 3, 2, 3],
  hexagon: [37],
  rhombus: [6],
  star: [37],
  'truncated-triangle': [6],
};

const FAMILY_NAMES = /* @__PURE__ */ Object.keys(USUAL_SIZES) as FamilyName[];

/** Every family of the catalogue. */
export const boardFamilies: readonly BoardFamily[] = /* @__PURE__ */ FAMILY_NAMES.map((family) => {
  const usualSize = USUAL_SIZES[family];
  const { lattice } = findShape(familyId(family, usualSize))!;
  return { family, lattice, sizes: sizesOf(family), usualSize };
});

/** The boards that have long been played or studied. Each can be solved from its usual start. */
export const traditionalBoardIds: readonly string[] = /* @__PURE__ */ Object.freeze([
  'english',
  'european',
  'wiegleb',
  'asymmetric',
  'uneven-cross-2-3-2-3',
  'diamond-41',
  'square-6',
  'square-8',
  'square-9',
  'rectangle-6x4',
  'triangle-5',
  'triangle-6',
  'truncated-triangle-5',
  'truncated-triangle-6',
  'hexagon-37',
  'hexagon-61',
  'rhombus-6',
  'star-37',
]);

/** The id of a family's board. Throws for a size that the family lacks. */
export function boardIdOf(choice: {
  readonly family: FamilyName;
  readonly size: readonly number[];
  readonly diagonal?: boolean;
}): string {
  const { family, size, diagonal } = choice ?? {};
  if (!Object.hasOwn(FAMILIES, family) || !Array.isArray(size)) {
    throw new PegError(
      'unknown-board',
      `Expected a family and a size, as in { family: "square", size: [8] }. The family is ${quote(family)}, and the size ${quote(size)}.`,
      { family: shown(family), size: shown(size), allowed: [...FAMILY_NAMES] },
    );
  }
  return describeBoard(familyId(family, size) + (diagonal ? '-diagonal' : ''))!.id;
}

/** A board's family and size, which follow from its shape. Undefined if the catalogue lacks it. */
export function describeBoard(board: BoardOrId): BoardDescription | undefined {
  return describeShape(getBoard(board));
}

const describeShape = /* @__PURE__ */ memoize((board: Board): BoardDescription | undefined => {
  const diagonal = board.lattice === 'diagonal';
  const suffix = diagonal ? '-diagonal' : '';
  const fits = (id: string): boolean =>
    findShape(id + suffix)?.lattice === board.lattice && sameBoard(id + suffix, board);
  const sizes = likelySizes(board.holes);
  const family = FAMILY_NAMES.find((name) => fits(familyId(name, sizes[name])));
  const ownName = Object.keys(NAMED_SHAPES).find(fits) as BoardDescription['name'] | undefined;
  const name = ownName ?? family;
  if (!name) return undefined;
  const size = family ? sizes[family] : [];
  const id = (ownName ?? familyId(name, size)) + suffix;
  return { id, name, ...(family && { family }), size, diagonal };
});

/** For each family, the only size at which it could have these holes. */
function likelySizes(holes: Hole[]): Record<FamilyName, number[]> {
  const width = holes.reduce((most, { column }) => Math.max(most, column + 1), 0);
  const height = (holes.at(-1)?.row ?? 0) + 1;
  const firstInRow = (at: number): number => holes.find(({ row }) => row === at)?.column ?? 0;
  const firstInColumn = (at: number): number => holes.find(({ column }) => column === at)?.row ?? 0;
  // An arm may have no length, so each is measured from both ends of the other axis.
  const left = Math.max(firstInRow(0), firstInRow(height - 1));
  const top = Math.max(firstInColumn(0), firstInColumn(width - 1));
  return {
    triangle: [height],
    square: [height],
    rectangle: [width, height],
    diamond: [holes.length],
    cross: [top],
    'uneven-cross': [top, width - left - 3, height - top - 3, left],
    hexagon: [holes.length],
    rhombus: [height],
    star: [holes.length],
    'truncated-triangle': [height + 1],
  };
}
