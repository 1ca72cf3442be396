import {
  createGame,
  defineBoard,
  getBoard,
  legalJumps,
  play,
  positionOf,
  statusOf,
} from '@peg/core';
import { expect, it } from 'vitest';
import { problemName } from '../site/names.ts';
import { bestAt, describeResult, problemOf } from './ranking.ts';

const reverse = createGame({ direction: 'reverse' });

/** The result of always playing the jump at one place among those on offer. */
function resultOf(game, place) {
  while (statusOf(game) === 'playing') {
    const jumps = legalJumps(positionOf(game), game);
    game = play(game, jumps[place % jumps.length]);
  }
  return { game, daily: null };
}

it('of two lost reverse games, the one with more pegs is the better', () => {
  const lost = [0, 1, 2, 3, 4, 5]
    .map((place) => resultOf(reverse, place))
    .filter(({ game }) => statusOf(game) === 'stuck');
  const pegs = lost.map(({ game }) => positionOf(game).pegs.length);
  expect(new Set(pegs).size).toBeGreaterThan(1);
  expect(describeResult(bestAt(lost, reverse))).toBe(`${15 - Math.max(...pegs)} holes left empty`);
});

it('the same pegs are another problem in reverse', () => {
  const pegs = ['a1', 'a2'];
  const [forward, back] = [createGame({ pegs }), createGame({ pegs, direction: 'reverse' })];
  expect(problemOf(forward)).not.toBe(problemOf(back));
  expect(bestAt([resultOf(forward, 0)], back)).toBeUndefined();
});

it('a board sets the same problem under any of its ids', () => {
  const problemOn = (board) => problemOf(createGame({ board, empty: ['d4'] }));
  const holes = getBoard('square-8').holes.map(({ id }) => id);
  expect(problemOn('cross-2')).toBe(problemOn('english'));
  expect(problemOn(defineBoard({ lattice: 'square', holes }))).toBe(problemOn('square-8'));
  expect(problemOn('english-diagonal')).not.toBe(problemOn('english'));
});

it.each([
  [{ board: 'english', goal: ['d4'] }, 'English, from d4 to d4'],
  [{ board: 'english-diagonal' }, 'English, diagonal, from d4'],
  [{ board: 'square-8', pegs: ['a1', 'a2'] }, 'Square 8, 2 pegs'],
  [{ direction: 'reverse', goal: createGame().start.pegs }, 'Triangle, in reverse, from a1 to a1'],
  [{ direction: 'reverse', goal: ['a2', 'a3'] }, 'Triangle, in reverse, from a1 to 2 pegs'],
])('names the problem %j', (setup, name) => {
  expect(problemName(createGame(setup))).toBe(name);
});
