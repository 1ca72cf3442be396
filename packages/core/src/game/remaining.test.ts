import { expect, it } from 'vitest';
import { createGame, finishOf, remainingOf, withFinish } from '../index.js';

it('counts pegs in the classic game, and empty holes in reverse', () => {
  const game = createGame({ board: 'triangle-3', pegs: ['a1', 'b2'] });
  expect(remainingOf(game.start, game)).toEqual(['a1', 'b2']);
  expect(remainingOf(game.start, { direction: 'reverse' })).toEqual(['a2', 'a3', 'b3', 'c3']);
});

it.each([
  ['forward', ['b2']],
  ['reverse', ['a1', 'a2', 'a3', 'b3', 'c3']],
])('sets, reads and drops the finish of a %s game', (direction, goal) => {
  const game = createGame({ board: 'triangle-3', direction });
  const aimed = withFinish(game, ['b2']);
  expect(aimed.goal).toEqual(goal);
  expect(finishOf(aimed)).toEqual(['b2']);
  expect(withFinish(aimed)).toEqual(game);
  expect(finishOf(game)).toBeUndefined();
  expect(() => withFinish(game, ['z9'])).toThrow('no hole "z9"');
});
