import { createGame, seek, solve } from '@peg/core';
import { act, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { mount } from '../../test/coach/mount.js';
import { midGame } from '../../test/games.js';
import { PegCup } from './PegCup.js';
import { MOST_SLOTS, slotAt } from './slots.js';

const cup = () => screen.getByRole('img', { name: /^Cup/ });
const held = () =>
  [...cup().querySelectorAll('[data-part="peg"]')].map(({ dataset }) => dataset.origin);

it('holds the pegs that were taken, and gives one back on undo', () => {
  const { state } = mount(<PegCup />, seek(midGame(), 2));
  expect(held()).toEqual(['a2', 'b3']);
  act(() => state().undo());
  expect(held()).toEqual(['a2']);
  expect(cup()).toHaveAccessibleName('Cup, holding 1 peg');
});

it('counts every peg of a long game, and draws only the latest', async () => {
  const game = createGame({ board: 'triangle-20' });
  const { jumps } = await solve(game.start);
  mount(<PegCup />, { ...game, jumps, cursor: 200 });
  expect(cup()).toHaveAttribute('data-count', '200');
  expect(held()).toHaveLength(MOST_SLOTS);
});

it.each([2, 14, 32, 500])('keeps the pegs of a game of %i inside the bowl', (pegs) => {
  for (let slot = 0; slot < pegs - 1; slot++) {
    const { x, y, scale } = slotAt(slot, pegs);
    expect(Math.hypot(x, y) + 34 * scale).toBeLessThan(81);
  }
});
