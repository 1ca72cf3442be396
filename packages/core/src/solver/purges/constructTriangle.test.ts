import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { getBoard } from '../../board/catalogue.js';
import { defineBoard } from '../../board/defineBoard.js';
import type { Hole, Position } from '../../model/types.js';
import { createPosition } from '../../rules/position.js';
import { runAtOnce } from '../../search/runSearch.js';
import { constructTriangle } from './constructTriangle.js';

function construct(position: Position, goal?: string[]) {
  return runAtOnce(constructTriangle(position, goal, { memoryBytes: 2 ** 28, positions: 0 }));
}

const start = (side: number, ...empty: string[]) => createPosition(`triangle-${side}`, { empty });

/** Whether the parities of the three colours all agree or all differ, from start to finish. */
function sameClass(holes: Hole[], vacancy: Hole, finish: Hole) {
  const counts = [0, 0, 0];
  for (const { column, row } of [...holes, vacancy, finish]) counts[(column + row) % 3] ^= 1;
  return counts[0] === counts[1] && counts[1] === counts[2];
}

function demand(holds: boolean, what: string) {
  if (!holds) throw new Error(what);
}

const BLOCK_SIZES = { three: 3, six: 6, trapezoid: 12 };

/** Replays from coordinates alone, checks every purge, and returns the pegs left. */
function replay(position: Position, goal?: string[]) {
  const { jumps, purges } = construct(position, goal)!;
  const holes = new Map(position.board.holes.map((hole) => [hole.id, hole]));
  const pegs = new Set(position.pegs);
  const startingAt = new Map(purges.map((purge) => [purge.jumpIndexes[0], purge]));
  let purgedUpTo = 0;
  jumps.forEach(({ from, over, to }, index) => {
    const purge = startingAt.get(index);
    if (purge) {
      const { kind, catalyst, jumpIndexes } = purge;
      demand(index >= purgedUpTo, 'purges overlap');
      purgedUpTo = index + jumpIndexes.length;
      demand(
        jumpIndexes.every((at, i) => at === index + i),
        'a purge is broken up',
      );
      demand(purge.holes.length === BLOCK_SIZES[kind], 'a block has the wrong size');
      demand(
        purge.holes.every((hole) => pegs.has(hole)),
        'a block is not full',
      );
      demand(pegs.has(catalyst[0]) !== pegs.has(catalyst[1]), 'a catalyst is all alike');
      const touched = jumpIndexes.flatMap((at) => Object.values(jumps[at]));
      for (const hole of [...touched, ...purge.holes]) {
        const flipped = touched.filter((other) => other === hole).length % 2 === 1;
        demand(flipped === purge.holes.includes(hole), 'a purge changes the wrong holes');
        demand(flipped || catalyst.includes(hole), 'a purge borrows more than its catalyst');
      }
    }
    const [a, b, c] = [from, over, to].map((id) => holes.get(id)!);
    const [dx, dy] = [b.column - a.column, b.row - a.row];
    demand(Math.max(Math.abs(dx), Math.abs(dy), Math.abs(dx - dy)) === 1, 'not neighbours');
    demand(c.column === b.column + dx && c.row === b.row + dy, 'not a line');
    demand(pegs.delete(from) && pegs.delete(over) && !pegs.has(to), 'an illegal jump');
    pegs.add(to);
  });
  expect(startingAt.size).toBe(purges.length);
  return [...pegs];
}

describe('constructTriangle', () => {
  it.each([6, 7, 8, 9, 10, 11])('solves exactly what the class allows on side %i', (side) => {
    const { holes } = getBoard(`triangle-${side}`);
    for (const vacancy of holes) {
      const position = start(side, vacancy.id);
      for (const finish of holes) {
        const goal = [finish.id];
        if (sameClass(holes, vacancy, finish)) expect(replay(position, goal)).toEqual(goal);
        else expect(construct(position, goal)).toBeUndefined();
      }
    }
  });

  it('solves seeded pairs on larger sides', () => {
    const sides = fc.integer({ min: 12, max: 60 });
    fc.assert(
      fc.property(sides, fc.nat(), fc.nat(), (side, vacancyPick, finishPick) => {
        const { holes } = getBoard(`triangle-${side}`);
        const vacancy = holes[vacancyPick % holes.length];
        const finish = holes
          .slice(finishPick % holes.length)
          .find((hole) => sameClass(holes, vacancy, hole));
        fc.pre(finish !== undefined);
        expect(replay(start(side, vacancy.id), [finish.id])).toEqual([finish.id]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('goes from corner to corner on the largest triangles', () => {
    expect(replay(start(198, 'a1'), ['b198'])).toEqual(['b198']);
    expect(replay(start(199, 'a2'), ['c199'])).toEqual(['c199']);
    expect(replay(start(200, 'a200'), ['a2'])).toEqual(['a2']);
  });

  it('picks a finish when there is no goal', () => {
    for (const side of [6, 12, 13, 14]) expect(replay(start(side, 'a2'))).toHaveLength(1);
  });

  it('plays nearly every jump of a large triangle inside a purge', () => {
    const { jumps, purges } = construct(start(30, 'a1'))!;
    expect(new Set(purges.map(({ kind }) => kind))).toEqual(new Set(['three', 'six', 'trapezoid']));
    expect(jumps.length - purges.flatMap((purge) => purge.jumpIndexes).length).toBe(19);
  });

  it('takes a board that went through JSON', () => {
    const position = start(15, 'c9');
    expect(construct(JSON.parse(JSON.stringify(position)))).toEqual(construct(position));
  });

  it('declines what it does not cover', () => {
    const { holes } = getBoard('triangle-9');
    const clipped = defineBoard({
      lattice: 'triangular',
      holes: holes.slice(1).map(({ id }) => id),
    });
    expect(construct(start(5, 'a1'))).toBeUndefined();
    expect(construct(start(10, 'a1'))).toBeUndefined();
    expect(construct(start(9))).toBeUndefined();
    expect(construct(start(9, 'a1', 'a2'))).toBeUndefined();
    expect(construct(start(9, 'a1'), ['a1', 'a2'])).toBeUndefined();
    expect(construct(createPosition(clipped, { empty: ['a2'] }))).toBeUndefined();
    expect(construct(createPosition('english', { empty: ['d4'] }))).toBeUndefined();
  });
});
