// Colour the holes so that any three in a line have one colour each. A jump then changes the count
// of pegs on every colour by one, so which counts are odd together never changes. A triangular
// lattice has one such colouring, and a square lattice has two, one along each diagonal.
import type { Board, Goal, Hole, HoleId, Position } from '../model/types.js';
import { hasPeg } from '../rules/position.js';

/** Gives each hole the colour 0, 1 or 2. */
export type Colouring = (hole: Hole) => number;

const rising: Colouring = ({ column, row }) => (column + row) % 3;
const falling: Colouring = ({ column, row }) => (column + 2 * row) % 3;

export function colouringsOf(board: Board): Colouring[] {
  return board.lattice === 'square' ? [rising, falling] : [rising];
}

/** The pegs on each colour. */
export function countColours(position: Position, colouring: Colouring): number[] {
  const counts = [0, 0, 0];
  for (const hole of position.board.holes) if (hasPeg(position, hole.id)) counts[colouring(hole)]++;
  return counts;
}

/** The colour whose count is odd while the others are even, or the reverse. -1 if all are alike. */
function oddOneOut(counts: number[]): number {
  return counts.findIndex((count) => counts.filter((other) => (other - count) % 2).length === 2);
}

/** The holes in which the colourings let a last peg stand. Only a search can say that it can. */
export function finishesByColour(position: Position): HoleId[] {
  const { board } = position;
  return colouringsOf(board)
    .reduce((holes, colouring) => {
      const colour = oddOneOut(countColours(position, colouring));
      return holes.filter((hole) => colouring(hole) === colour);
    }, board.holes)
    .map(({ id }) => id);
}

/** The vacancies that leave some colouring with no odd one out, and so with no last peg. */
export function vacanciesRuledOut(board: Board): Set<HoleId> {
  const ruledOut = colouringsOf(board).flatMap((colouring) => {
    const full = [0, 0, 0];
    for (const hole of board.holes) full[colouring(hole)]++;
    const alike = full.map((_, vacant) =>
      oddOneOut(full.map((count, colour) => count - Number(colour === vacant))),
    );
    return board.holes.filter((hole) => alike[colouring(hole)] < 0);
  });
  return new Set(ruledOut.map(({ id }) => id));
}

/**
 * Why the colours rule a game out. `alike`: the counts are all odd or all even. `noHole`: no hole has
 * the last peg's colour in every colouring. `goal`: the goal's counts cannot be reached.
 */
export type ColourProof =
  | { readonly kind: 'alike' | 'noHole'; readonly colourings: Colouring[] }
  | { readonly kind: 'goal'; readonly colourings: Colouring[]; readonly goalCounts: number[] };

/** How the colourings rule out the goal, or one peg anywhere. Undefined if they do not. */
export function colourProof(position: Position, goal?: Goal): ColourProof | undefined {
  const { board } = position;
  const colourings = colouringsOf(board);
  for (const colouring of colourings) {
    const colour = oddOneOut(countColours(position, colouring));
    if (goal) {
      const goalCounts = countColours({ board, pegs: goal }, colouring);
      if (oddOneOut(goalCounts) === colour) continue;
      return { kind: 'goal', colourings: [colouring], goalCounts };
    }
    if (colour < 0) return { kind: 'alike', colourings: [colouring] };
  }
  if (goal || finishesByColour(position).length > 0) return undefined;
  return { kind: 'noHole', colourings };
}
