// What makes a problem itself, and what makes two of them look alike.
import { createHash } from 'node:crypto';
import { pointOf, type Board, type Game, type HoleId } from '@peg/core';

const ID_LENGTH = 8;

/** An id is a hash of the problem, so it can never come to mean another. This must never change. */
export function idOf({ start: { board, pegs }, goal, direction }: Game): string {
  const holes = board.holes.map(({ id }) => id);
  const text = [board.lattice, holes, pegs, goal ?? '', direction ?? ''].join(' ');
  const hash = createHash('sha256').update(text).digest().readBigUInt64BE();
  return hash.toString(36).slice(-ID_LENGTH);
}

/** The same text for any turn, reflection or shift of some sets of holes, taken together. */
export function shapeOf(board: Board, ...sets: (readonly HoleId[])[]): string {
  const turns = board.lattice === 'triangular' ? 6 : 4;
  const points = sets.flatMap((holes, set) =>
    holes.map((hole) => ({ set, ...pointOf(board, hole) })),
  );
  const views = Array.from({ length: 2 * turns }, (_, view) => {
    const angle = (2 * Math.PI * view) / turns;
    const [cos, sin, flip] = [Math.cos(angle), Math.sin(angle), view < turns ? 1 : -1];
    const xs = points.map(({ x, y }) => flip * (x * cos - y * sin));
    const ys = points.map(({ x, y }) => x * sin + y * cos);
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return points
      .map(({ set }, at) => [set, Math.round(4 * (xs[at] - left)), Math.round(4 * (ys[at] - top))])
      .sort()
      .join(' ');
  });
  return views.sort()[0];
}
