import { expect, it } from 'vitest';
import { playerRatings } from '../index.js';
import { seededRandom } from './random.js';

const after = (rating, solved) => playerRatings([{ rating, solved }])[1];

it('moves most after a surprise, and always moves', () => {
  expect(playerRatings([])).toEqual([800]);
  expect([after(800, true), after(800, false)]).toEqual([920, 680]);
  expect([after(1200, true), after(1200, false)]).toEqual([1018, 778]);
  expect(after(3000, false)).toBe(799);
});

it('never falls below 200', () => {
  expect(playerRatings(Array(50).fill({ rating: 250, solved: false })).at(-1)).toBe(200);
});

it.each([500, 1200, 1900])('finds a player of strength %i within 60 puzzles', (strength) => {
  const random = seededRandom('player');
  const attempts = [];
  while (attempts.length < 60) {
    const rating = playerRatings(attempts).at(-1);
    attempts.push({
      rating,
      solved: random(1000) < 1000 / (1 + 10 ** ((rating - strength) / 400)),
    });
  }
  expect(Math.abs(playerRatings(attempts).at(-1) - strength)).toBeLessThan(150);
});

it.each([undefined, [null], [{ rating: '900', solved: true }]])(
  'refuses bad attempts (%#)',
  (bad) => {
    expect(() => playerRatings(bad)).toThrow(/Attempts are a list/);
  },
);
