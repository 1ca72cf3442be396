import fc from 'fast-check';
import {
  applyJump,
  createPosition,
  jumpsOf,
  legalJumps,
  type Goal,
  type Lattice,
  type Position,
} from '../src/index.js';
import { gridBoard } from './exhaustive.js';

type Pick = <Item>(items: readonly Item[]) => Item;

/**
 * A board with gaps, a position of up to `mostPegs` pegs, and perhaps a goal of one peg or several.
 * Most come from playing backwards and then forwards, so that wins and near misses are both common.
 */
export function randomProblems(
  leastSide: number,
  mostSide: number,
  mostPegs: number,
  lattices: Lattice[] = ['square', 'triangular'],
) {
  const side = fc.integer({ min: leastSide, max: mostSide });
  const lattice = fc.constantFrom(...lattices);
  return fc
    .tuple(lattice, side, side, fc.noBias(fc.gen()))
    .map(([lattice, columns, rows, draw]) => {
      const below = (count: number) => draw(fc.nat, count - 1);
      const pick: Pick = (items) => items[below(items.length)];
      const gaps = pick([0, 1, 3]);
      const board = gridBoard(lattice, columns, rows, (x, y) => x + y === 0 || below(10) >= gaps);
      const someHoles = (count: number) => [
        ...new Set(Array.from({ length: count }, () => pick(board.holes).id)),
      ];

      const end = someHoles(pick([1, 1, 1, 2, 3]));
      let position = playBackwards(createPosition(board, { pegs: end }), mostPegs - below(4), pick);
      for (let jumps = below(4); jumps > 0 && legalJumps(position).length > 0; jumps--) {
        position = applyJump(position, pick(legalJumps(position)));
      }
      if (below(8) === 0) position = createPosition(board, { pegs: someHoles(below(mostPegs)) });
      const goal = pick<Goal | undefined>([
        undefined,
        undefined,
        end,
        end,
        end,
        someHoles(1 + below(2)),
      ]);
      return { position, goal };
    });
}

function playBackwards({ board, pegs }: Position, count: number, pick: Pick): Position {
  const filled = new Set(pegs);
  while (filled.size < count) {
    const options = jumpsOf(board).filter(
      ({ from, over, to }) => filled.has(to) && !filled.has(from) && !filled.has(over),
    );
    if (options.length === 0) break;
    const { from, over, to } = pick(options);
    filled.add(from).add(over).delete(to);
  }
  return createPosition(board, { pegs: [...filled] });
}
