// Colour the holes so that any three in a line have one colour each. A jump then changes the count
// of pegs on every colour by one, so which counts are odd together never changes. A triangular
// lattice has one such colouring, and a square lattice has two, one along each diagonal.
// Diagonal jumps run along both, so they leave none. In reverse, count the empty holes instead.
import type { Board, Goal, Hole, HoleId, Position } from '../model/types.js';
import { isReverse, type RuleOptions } from '../rules/direction.js';
import { hasPeg } from '../rules/position.js';

/** Gives each hole the colour 0, 1 or 2. */
export type Colouring = (hole: Hole) => number;

const rising: Colouring = ({ column, row }) => (column + row) % 3;
const falling: Colouring = ({ column, row }) => (column + 2 * row) % 3;

export function colouringsOf(board: Board): Colouring[] {
  return { square: [rising, falling], triangular: [rising], diagonal: [] }[board.lattice];
}

/** The pegs on each colour or, in reverse, the empty holes. */
export function countColours(
  position: Position,
  colouring: Colouring,
  options?: RuleOptions,
): number[] {
  const reverse = isReverse(options);
  const counts = [0, 0, 0];
  for (const hole of position.board.holes) {
    if (hasPeg(position, hole.id) !== reverse) counts[colouring(hole)]++;
  }
  return counts;
}

/** The colour whose count is odd while the others are even, or the reverse. -1 if all are alike. */
function oddOneOut(counts: number[]): number {
  return counts.findIndex((count) => counts.filter((other) => (other - count) % 2).length === 2);
}

/**
 * The holes in which the colourings let a last peg stand or, in reverse, that they let be the last
 * one empty. Only a search can say that it can.
 */
export function finishesByColour(position: Position, options?: RuleOptions | number): HoleId[] {
  const { board } = position;
  return colouringsOf(board)
    .reduce((holes, colouring) => {
      const colour = oddOneOut(countColours(position, colouring, options as RuleOptions));
      return holes.filter((hole) => colouring(hole) === colour);
    }, board.holes)
    .map(({ id }) => id);
}

/**
 * The vacancies that leave some colouring with no odd one out, and so with no last peg. A reverse
 * game cannot be won from one peg in any of the same holes.
 */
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
export function colourProof(
  position: Position,
  goal?: Goal,
  options?: RuleOptions,
): ColourProof | undefined {
  const { board } = position;
  const colourings = colouringsOf(board);
  for (const colouring of colourings) {
    const colour = oddOneOut(countColours(position, colouring, options));
    if (goal) {
      const goalCounts = countColours({ board, pegs: goal }, colouring, options);
      if (oddOneOut(goalCounts) === colour) continue;
      return { kind: 'goal', colourings: [colouring], goalCounts };
    }
    if (colour < 0) return { kind: 'alike', colourings: [colouring] };
  }
  if (goal || finishesByColour(position, options).length > 0) return undefined;
  return { kind: 'noHole', colourings };
}
