import { expect, it } from 'vitest';
import { createGame, defineBoard, getBoard, play, positionOf, seek } from '../index.js';

const game = play(createGame(), { from: 'a3', to: 'a1' });
const withSecond = (jump) => ({ ...game, jumps: [...game.jumps, jump] });

it.each([
  [() => play(game, { from: 'a5', to: 'e5' }), { reason: 'not-in-line', from: 'a5', to: 'e5' }],
  [() => play(game, { from: 'a2', to: 'a4' }), { reason: 'no-peg', hole: 'a2', jumpIndex: 1 }],
  [() => play(game, { from: 'a1', to: 'a3' }), { reason: 'nothing-to-jump', hole: 'a2' }],
  [() => play(game, { from: 'a5', to: 'c5' }), { reason: 'landing-filled', hole: 'c5' }],
  [
    () => positionOf(withSecond({ from: 'a5', over: 'b5', to: 'c5' })),
    { jumpIndex: 1, from: 'a5', to: 'c5', reason: 'landing-filled' },
  ],
  [
    () => positionOf(withSecond({ from: 'a5', over: 'b5', to: 'a3' })),
    { jumpIndex: 1, reason: 'wrong-over', over: 'a4', written: 'b5' },
  ],
  [
    () => createGame({ empty: ['z9'] }),
    { hole: 'z9', board: 'triangle-5', first: 'a1', last: 'e5' },
  ],
  [() => createGame({ goals: [] }), { option: 'goals', meant: 'goal' }],
  [() => getBoard('triangle-201'), { board: 'triangle-201', least: 3, most: 200 }],
  [() => defineBoard({ lattice: 'square', holes: ['a201'] }), { hole: 'a201', most: 200 }],
  [() => seek(game, 7), { cursor: '7', most: 1 }],
])('an error holds the values that it mentions: %#', (call, details) => {
  expect(call).toThrow(expect.objectContaining({ details: expect.objectContaining(details) }));
});
