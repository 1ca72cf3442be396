import type { Hole, HoleId, Lattice, Point } from '../model/types.js';

export type Step = readonly [columns: number, rows: number];

/** The steps from a hole to its neighbours, in the reading order of where they lead. */
export const STEPS: Record<Lattice, readonly Step[]> = {
  square: [
    [0, -1],
    [-1, 0],
    [1, 0],
    [0, 1],
  ],
  triangular: [
    [-1, -1],
    [0, -1],
    [-1, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ],
  diagonal: [
    [-1, -1],
    [0, -1],
    [1, -1],
    [-1, 0],
    [1, 0],
    [-1, 1],
    [0, 1],
    [1, 1],
  ],
};

/** Where to draw any place on a lattice, on a board or off it. See `pointOf`. */
export function latticePoint(lattice: Lattice, { column, row }: Omit<Hole, 'id'>): Point {
  return lattice === 'triangular'
    ? { x: column - row / 2, y: (row * Math.sqrt(3)) / 2 }
    : { x: column, y: row };
}

export const LETTERS = 26;
export const CODE_OF_A = 97;

function columnName(column: number): string {
  const last = String.fromCharCode(CODE_OF_A + (column % LETTERS));
  return column < LETTERS ? last : columnName(Math.floor(column / LETTERS) - 1) + last;
}

/** `holeName`, for coordinates that are known to be good. */
export const nameAt = (column: number, row: number): HoleId => columnName(column) + (row + 1);
