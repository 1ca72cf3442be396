import { expect, it } from 'vitest';
import {
  countMoves,
  countSolutions,
  createGame,
  createPatternGame,
  getBoard,
  patternIds,
  play,
  shortestSolution,
  statusOf,
} from '../index.js';
import { parOf, problems } from './index.js';

const from = (board, vacancy, finish?) =>
  createGame({ board, empty: [vacancy], goal: finish && [finish] });

it.each([
  ['english', 'd4', 'd4', 18],
  ['european', 'c1', 'e1', 20],
  ['european', 'g5', 'g3', 20],
  ['european', 'c1', 'e7', 20],
  ['triangle-5', 'a1', 'a1', 10],
  ['triangle-5', 'a1', 'a4', 11],
  ['triangle-5', 'c5', 'c5', 9],
  ['triangle-5', 'b3', 'c5', 11],
  ['triangle-5', 'e5', undefined, 10],
])('gives the published par on %s from %s to %s', (board, vacancy, finish, par) => {
  expect(parOf(from(board, vacancy, finish))).toMatchObject({ par, parProven: true });
});

it.each([
  ['english', 'd4', 'd4', 40_861_647_040_079_968n],
  ['english', 'd4', undefined, 81_723_294_080_159_936n],
  ['triangle-5', 'a1', 'a1', 6816n],
  ['triangle-5', 'a1', undefined, 29_760n],
  ['triangle-5', 'd5', undefined, 14_880n],
  ['triangle-5', 'c3', undefined, 85_258n],
  ['triangle-5', 'b4', undefined, 1550n],
  ['triangle-6', 'f6', undefined, 43_419_942_138n],
])('gives the known count on %s from %s to %s', (board, vacancy, finish, count) => {
  expect(parOf(from(board, vacancy, finish)).solutionCount).toBe(count);
});

it('counts every start on the English board, and the same backwards', () => {
  const count = (vacancy, finish?) => parOf(from('english', vacancy, finish)).solutionCount;
  for (const { id } of getBoard('english').holes) expect(count(id)).toBeGreaterThan(0n);
  // A solution's jumps, in reverse order, lead from a vacancy at its finish to its own vacancy.
  for (const pair of ['d1 d4', 'd2 d5', 'c1 c4', 'c1 f4', 'c2 c5']) {
    const [a, b] = pair.split(' ');
    expect(count(a, b)).toBe(count(b, a));
  }
});

it.each(patternIds)('has a par line that wins the pattern %s', (id) => {
  const game = createPatternGame(id);
  const { solution, par, parProven, solutionCount } = parOf(game);
  expect(statusOf(solution.reduce(play, game))).toBe('won');
  expect([countMoves(solution), parProven, solutionCount > 0n]).toEqual([par, true, true]);
});

it.each(patternIds.slice(0, 5))('agrees with the searches on the pattern %s', async (id) => {
  const game = createPatternGame(id);
  const options = { goal: game.goal, timeLimitMs: Infinity };
  expect(parOf(game)).toMatchObject({
    par: countMoves((await shortestSolution(game.start, options)).jumps),
    solutionCount: (await countSolutions(game.start, options)).solutions,
  });
});

it.each([
  ['english', 33],
  ['european', 16],
  ['triangle-5', 15],
])('has a par line that wins from each solvable vacancy on %s', (board, solvable) => {
  const games = getBoard(board).holes.map(({ id }) => from(board, id));
  const known = games.flatMap((game) => (parOf(game) ? { game, ...parOf(game) } : []));
  expect(known).toHaveLength(solvable);
  for (const { game, solution, par } of known) {
    expect(statusOf(solution.reduce(play, game))).toBe('won');
    expect(countMoves(solution)).toBe(par);
  }
});

it('finds a problem of any kind, whatever has been played', () => {
  for (const { game, solution, par } of problems.filter((_, index) => index % 10 === 0)) {
    expect(parOf(play(game, solution[0]))).toMatchObject({ solution, par });
  }
});

it('knows nothing of a game that is not in the book', () => {
  expect(parOf(from('english', 'd4', 'c3'))).toBeUndefined();
  expect(parOf(from('english-diagonal', 'd4', 'd4'))).toBeUndefined();
  expect(parOf(createGame({ board: 'english', direction: 'reverse' }))).toBeUndefined();
  // Another finish may take fewer moves than the problem's own.
  const { start } = problems.find(({ collection }) => collection === 'crosses').game;
  expect(parOf(createGame(start))).toBeUndefined();
});

it('refuses what is no game', () => {
  expect(() => parOf('english')).toThrow(expect.objectContaining({ name: 'PegError' }));
});
