// Seeded small problems of diagonal and reverse play, and their answers by brute force. It plays on
// coordinates, so it shares no rule with the library, and it never swaps pegs and empty holes.
import fc from 'fast-check';
import {
  createPosition,
  type Board,
  type Direction,
  type Goal,
  type Jump,
  type Lattice,
  type Position,
} from '../src/index.js';
import { gridBoard } from './exhaustive.js';

export interface Variant {
  readonly position: Position;
  readonly goal?: Goal;
  readonly direction: Direction;
}

const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y]));
const IS_STEP = {
  square: (x: number, y: number) => x * y === 0,
  triangular: (x: number, y: number) => x * y >= 0,
  diagonal: () => true,
};

function jumpsOn({ holes, lattice }: Board): Jump[] {
  const names = new Map(holes.map(({ id, column, row }) => [`${column} ${row}`, id]));
  const steps = AROUND.filter(([x, y]) => (x || y) && IS_STEP[lattice](x, y));
  return holes.flatMap(({ id, column, row }) =>
    steps.flatMap(([x, y]) => {
      const [over, to] = [1, 2].map((far) => names.get(`${column + far * x} ${row + far * y}`));
      return over && to ? [{ from: id, over, to }] : [];
    }),
  );
}

function allows(pegs: Set<string>, { from, over, to }: Jump, direction: Direction): boolean {
  return pegs.has(from) && !pegs.has(to) && pegs.has(over) === (direction === 'forward');
}

function flipped(pegs: Set<string>, { from, over, to }: Jump): Set<string> {
  const next = new Set(pegs);
  for (const hole of [from, over, to]) if (!next.delete(hole)) next.add(hole);
  return next;
}

/** Mostly solvable, as the start is an end with its last jumps taken back. */
export function variants(
  lattices: Lattice[],
  direction: Direction,
  sides: number[],
  mostJumps: number,
): fc.Arbitrary<Variant> {
  return fc.noBias(fc.gen()).map((draw) => {
    const pick = <Item>(items: readonly Item[]) => items[draw(fc.nat, items.length - 1)];
    const isKept = pick([[true], [true], [true, true, true, true, false]]);
    const board = gridBoard(
      pick(lattices),
      pick(sides),
      pick(sides),
      (x, y) => x + y < 2 || pick(isKept),
    );
    const all = board.holes.map(({ id }) => id);
    const jumps = jumpsOn(board);
    const anEnd = (count: number) => {
      const few = Array.from({ length: count }, () => pick(all));
      return all.filter((hole) => few.includes(hole) === (direction === 'forward'));
    };
    const end = anEnd(pick([1, 1, 1, 2]));
    let pegs = new Set(end);
    for (let left = mostJumps - pick([0, 1, 2]); left > 0; left--) {
      const last = jumps.filter(
        (jump) => pegs.has(jump.to) && allows(flipped(pegs, jump), jump, direction),
      );
      if (last.length > 0) pegs = flipped(pegs, pick(last));
    }
    const legal = jumps.filter((jump) => allows(pegs, jump, direction));
    if (legal.length > 0 && pick([true, false])) pegs = flipped(pegs, pick(legal));
    const goal = pick([undefined, undefined, end, end, anEnd(1)]);
    return { position: createPosition(board, { pegs: [...pegs] }), goal, direction };
  });
}

/** A reverse game from a peg or two to a small figure, which a last change may put out of reach. */
export const figures: fc.Arbitrary<Variant> = fc.noBias(fc.gen()).map((draw) => {
  const pick = <Item>(items: readonly Item[]) => items[draw(fc.nat, items.length - 1)];
  const board = gridBoard(pick(['square', 'triangular', 'diagonal'] as const), 4, 3);
  const start = new Set(
    [pick(board.holes).id, pick(board.holes.slice(0, 2)).id].slice(pick([0, 1])),
  );
  let pegs = start;
  for (let left = pick([2, 3]); left > 0; left--) {
    const legal = jumpsOn(board).filter((jump) => allows(pegs, jump, 'reverse'));
    if (legal.length > 0) pegs = flipped(pegs, pick(legal));
  }
  if (pick([true, false, false])) pegs = flipped(pegs, pick(jumpsOn(board)));
  const goal = pegs.size > 0 ? [...pegs] : undefined;
  return { position: createPosition(board, { pegs: [...start] }), goal, direction: 'reverse' };
});

export interface Truth {
  readonly solutions: bigint;
  /** The fewest pegs that can be left or, in reverse, the fewest empty holes. */
  readonly fewestLeft: number;
  /** The fewest moves of a solution that begins in each hole. */
  readonly movesFrom: Map<string, number>;
  readonly fewestMoves: number;
}

export function bruteForce({ position, goal, direction }: Variant) {
  const jumps = jumpsOn(position.board);
  const known = new Map<string, Truth>();
  const leftIn = ({ size }: Set<string>) =>
    direction === 'forward' ? size : position.board.holes.length - size;
  const isWon = (pegs: Set<string>) =>
    goal ? pegs.size === goal.length && goal.every((hole) => pegs.has(hole)) : leftIn(pegs) === 1;
  const legalIn = (pegs: Set<string>) => jumps.filter((jump) => allows(pegs, jump, direction));

  function truthOf(pegs: Set<string>): Truth {
    const key = position.board.holes.map(({ id }) => +pegs.has(id)).join('');
    if (known.has(key)) return known.get(key)!;
    let [solutions, fewestLeft] = [BigInt(isWon(pegs)), leftIn(pegs)];
    const movesFrom = new Map<string, number>();
    for (const jump of legalIn(pegs)) {
      const next = truthOf(flipped(pegs, jump));
      solutions += next.solutions;
      fewestLeft = Math.min(fewestLeft, next.fewestLeft);
      const moves = Math.min(1 + next.fewestMoves, next.movesFrom.get(jump.to) ?? Infinity);
      movesFrom.set(jump.from, Math.min(moves, movesFrom.get(jump.from) ?? Infinity));
    }
    const fewestMoves = isWon(pegs) ? 0 : Math.min(...movesFrom.values());
    known.set(key, { solutions, fewestLeft, movesFrom, fewestMoves });
    return known.get(key)!;
  }

  /** What is true after a line. Throws at an illegal jump. */
  return (line: readonly Jump[] = []) => {
    const pegs = line.reduce((now, jump) => {
      const isLegal = legalIn(now).some(
        ({ from, over, to }) => from === jump.from && over === jump.over && to === jump.to,
      );
      if (!isLegal) throw new Error(`Illegal jump ${jump.from}-${jump.to}`);
      return flipped(now, jump);
    }, new Set(position.pegs));
    return { ...truthOf(pegs), isWon: isWon(pegs), left: leftIn(pegs), legal: legalIn(pegs) };
  };
}
