import { expect, it } from 'vitest';
import { createGame, play, restart, undo, withAuthor, withGoal, withHelpSeen } from '../index.js';
import { parOf, starsFor } from './index.js';

const game = createGame({ empty: ['a1'], goal: ['a1'] });
const { par, solution } = parOf(game);
const problem = { game, par };
const atPar = solution.reduce(play, game);

it('gives three stars at par, two above it, and one with help', () => {
  expect(starsFor(atPar, problem)).toBe(3);
  expect(starsFor(atPar, { game, par: par - 1 })).toBe(2);
  expect(starsFor(solution.reduce(play, withHelpSeen(game)), problem)).toBe(1);
});

it('gives three for beating a par that is not proven', () => {
  expect(starsFor(atPar, { game, par: par + 1 })).toBe(3);
});

it('takes none away for help seen after the win', () => {
  expect(starsFor(withHelpSeen(atPar), problem)).toBe(3);
});

it.each(['solver', 'link'])('gives none for a win by the %s', (author) => {
  expect(starsFor(withAuthor(atPar, author), problem)).toBe(0);
});

it('gives none before the win, or for another problem', () => {
  expect(starsFor(undo(atPar), problem)).toBe(0);
  expect(starsFor(restart(atPar), problem)).toBe(0);
  expect(starsFor(solution.reduce(play, withGoal(game)), problem)).toBe(0);
});
