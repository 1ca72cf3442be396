import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  attempt,
  boards,
  countRuns,
  expectError,
  positionsOn,
  SEEDED,
} from '../../test/fixtures/games.js';
import { PegError } from '../model/errors.js';
import { possibleFinishes } from '../proofs/targets.js';
import { countMoves } from './countMoves.js';
import { applyJump, canJump, legalJumps } from './jumps.js';
import { createPosition } from './position.js';

describe('jumps', () => {
  it.each([
    ['english', 'd4', [4, 12, 60, 400, 2960, 24_600, 221_072, 2_076_744]],
    ['european', 'c1', [2, 6, 38, 285, 2503, 25_262, 276_877]],
    ['triangle-5', 'a1', [2, 8, 42, 222, 1074, 5072, 21_530]],
  ])('gives the known numbers of openings on %s from %s', (board, vacancy, counts) => {
    const start = createPosition(board, { empty: [vacancy] });
    expect(counts.map((_, index) => countRuns(start, index + 1))).toEqual(counts);
  });

  it.each([
    ['a1', 29_760, 6816],
    ['a2', 14_880, 720],
    ['a3', 85_258, 51_452],
    ['b3', 1550, 0],
  ])(
    "gives Bill Butler's numbers of solutions on triangle-5 from %s",
    (vacancy, anywhere, inVacancy) => {
      const start = createPosition('triangle-5', { empty: [vacancy] });
      expect(countRuns(start, 13)).toBe(anywhere);
      expect(countRuns(start, 13, ({ pegs }) => pegs[0] === vacancy)).toBe(inVacancy);
    },
  );

  it('moves one peg, takes one, and changes nothing else', () => {
    fc.assert(
      fc.property(positionsOn(boards), (position) => {
        const before = [...position.pegs];
        for (const { from, over, to } of legalJumps(position)) {
          const pegs = [...before.filter((peg) => peg !== from && peg !== over), to];
          expect(pegs).toHaveLength(before.length - 1);
          expect(applyJump(position, { from, to })).toEqual(
            createPosition(position.board, { pegs }),
          );
        }
        expect(position.pegs).toEqual(before);
      }),
      SEEDED,
    );
  });

  it('has legalJumps, canJump and applyJump agree on every pair of holes', () => {
    fc.assert(
      fc.property(positionsOn(boards), fc.nat(), (position, pick) => {
        const { holes } = position.board;
        const from = holes[pick % holes.length].id;
        const landings = legalJumps(position)
          .filter((jump) => jump.from === from)
          .map(({ to }) => to);
        const where = (test) => holes.map(({ id }) => id).filter((to) => test({ from, to }));
        expect(where((ends) => canJump(position, ends))).toEqual(landings);
        expect(
          where((ends) => !(attempt(() => applyJump(position, ends)) instanceof PegError)),
        ).toEqual(landings);
      }),
      SEEDED,
    );
  });

  it.each([
    ['d4', 'd2', 'illegal-jump', 'd4 has no peg to move'],
    ['d3', 'd5', 'illegal-jump', 'd4 has no peg to jump over'],
    ['d1', 'd3', 'illegal-jump', 'd3 is not empty'],
    ['c3', 'e5', 'illegal-jump', 'along a line'],
    ['d1', 'd4', 'illegal-jump', 'along a line'],
    ['b2', 'd2', 'unknown-hole', 'no hole "b2"'],
  ])('refuses %s-%s, and says why', (from, to, code, reason) => {
    const start = createPosition('english', { empty: ['d4'] });
    expectError(() => applyJump(start, { from, to }), code, reason);
    expect(canJump(start, { from, to })).toBe(false);
    expect(legalJumps(start).map((jump) => jump.from)).toEqual(['d2', 'b4', 'f4', 'd6']);
  });

  it.each(['reverse', { directon: 'reverse' }, { Direction: 'reverse' }])(
    'does not take %j for forward play',
    (options) => {
      const start = createPosition('english', { pegs: ['d4'] });
      const ends = { from: 'd4', to: 'd2' };
      expectError(() => legalJumps(start, options), 'invalid-option');
      expectError(() => canJump(start, ends, options), 'invalid-option');
      expectError(() => applyJump(start, ends, options), 'invalid-option');
      expectError(() => possibleFinishes(start, options), 'invalid-option');
    },
  );

  it('ignores the index or the key that comes to a callback', () => {
    const start = createPosition('english', { empty: ['d4'] });
    expect([start, start].map(legalJumps)).toEqual([legalJumps(start), legalJumps(start)]);
    expect(legalJumps(start, 'opening')).toEqual(legalJumps(start));
  });

  it('counts a run by one peg as one move', () => {
    const jumps = [
      { from: 'd6', to: 'd4' },
      { from: 'g5', to: 'g3' },
      { from: 'g3', to: 'e3' },
    ];
    expect([countMoves([]), countMoves(jumps)]).toEqual([0, 2]);
  });
});
