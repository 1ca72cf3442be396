// A puzzle is grown from its last peg by playing backward, so it always has a solution.
import { holeAt, holeIndex } from '../board/holes.js';
import type { Board, Hole } from '../model/types.js';
import type { Random } from './random.js';
import type { SparsePosition } from './sparsePosition.js';

/** For each hole, the index of its image in a left-right mirror. Undefined on a lopsided board. */
export function mirrorOf(board: Board): number[] | undefined {
  // Twice the distance from the left edge, which is whole on every lattice.
  const across = ({ column, row }: Hole): number =>
    2 * column - (board.lattice === 'triangular' ? row : 0);
  const top = board.holes.filter(({ row }) => row === board.holes[0].row);
  const axis = (across(top[0]) + across(top[top.length - 1])) / 2;
  const images = board.holes.map((hole) =>
    holeAt(board, hole.column + axis - across(hole), hole.row),
  );
  return images.includes(undefined) ? undefined : images.map((hole) => holeIndex(board, hole!.id));
}

export function unmatchedPegs({ pegs, filled }: SparsePosition, mirror: readonly number[]): number {
  return pegs.reduce((count, peg) => count + 1 - filled[mirror[peg]], 0);
}

/** A last peg, and the jumps played backward from it. */
export interface Growth {
  readonly root: number;
  readonly jumps: readonly number[];
}

/** What each jump is chosen by: luck, pegs that stand close, and pegs that mirror each other. */
const WEIGHTS = { luck: 1024, contact: 150, unmatched: 400 };

/** Grows `stem` in `position` until it has `size` pegs, or no room for more. */
export function grow(
  position: SparsePosition,
  stem: Growth,
  size: number,
  random: Random,
  mirror?: readonly number[],
): Growth {
  const jumps = [...stem.jumps];
  position.setPegs([stem.root]);
  for (const jump of jumps) position.flip(jump);

  function appeal(jump: number): number {
    position.flip(jump);
    const unmatched = mirror ? unmatchedPegs(position, mirror) : 0;
    const looks = WEIGHTS.contact * position.contacts() - WEIGHTS.unmatched * unmatched;
    position.flip(jump);
    return looks + random(WEIGHTS.luck);
  }

  while (position.pegs.length < size) {
    const count = position.findJumps('backward');
    if (count === 0) break;
    const appeals = position.found.slice(0, count).map(appeal);
    const jump = position.found[appeals.indexOf(Math.max(...appeals))];
    position.flip(jump);
    jumps.push(jump);
  }
  return { root: stem.root, jumps };
}
