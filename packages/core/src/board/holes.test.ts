import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boards, expectError, SEEDED } from '../../test/fixtures/games.js';
import { holeName, parseHoleName } from './holeNames.js';
import { holeAt, pointOf } from './holes.js';
import { jumpsOf } from './jumpsOf.js';

describe('holes', () => {
  it('names columns from a to z, and then from aa', () => {
    expect([0, 25, 26, 51, 52, 199].map((column) => holeName(column, 3))).toEqual([
      'a4',
      'z4',
      'aa4',
      'az4',
      'ba4',
      'gr4',
    ]);
    fc.assert(
      fc.property(fc.nat(999), fc.nat(999), (column, row) => {
        expect(parseHoleName(holeName(column, row))).toMatchObject({ column, row });
      }),
      SEEDED,
    );
    expectError(() => holeName(-1, 0), 'invalid-hole', 'from 0');
    expectError(() => parseHoleName('a0'), 'invalid-hole', '"d4"');
  });

  it('finds a hole by its coordinates, and nothing off the board', () => {
    expect(holeAt('english', 3, 3)).toEqual({ id: 'd4', column: 3, row: 3 });
    for (const [column, row] of [
      [0, 0],
      [203, 2],
      [-197, 4],
      [3, 2.5],
      [NaN, 3],
    ]) {
      expect(holeAt('english', column, row)).toBeUndefined();
    }
    expectError(() => pointOf('english', 'a1'), 'unknown-hole', '"a1"', 'c1 to e7');
  });

  it('draws every jump as two steps of length 1 in a straight line', () => {
    fc.assert(
      fc.property(boards, (board) => {
        for (const jump of jumpsOf(board)) {
          const [from, over, to] = [jump.from, jump.over, jump.to].map((id) => pointOf(board, id));
          expect(Math.hypot(over.x - from.x, over.y - from.y)).toBeCloseTo(1);
          expect(Math.hypot(from.x + to.x - 2 * over.x, from.y + to.y - 2 * over.y)).toBeCloseTo(0);
        }
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });
});
