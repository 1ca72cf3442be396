import { expect, it } from 'vitest';
import {
  createGame,
  createPosition,
  landingsOf,
  originOf,
  pegPlaces,
  play,
  positionOf,
  reshape,
  sameGame,
  sameProblem,
  stepBetween,
  undo,
  withGoal,
  withStart,
  withVacancies,
} from '../index.js';

const first = play(createGame({ goal: ['a1'] }), { from: 'a3', to: 'a1' });
const game = play(first, { from: 'c3', to: 'a3' });

it('tells games apart by each field, and by nothing else', () => {
  expect(sameGame(game, { ...structuredClone(game), note: 'mine' })).toBe(true);
  const others = [undo(game), withGoal(game), play(first, { from: 'c5', to: 'a3' })];
  expect(others.map((other) => sameGame(game, other))).toEqual([false, false, false]);
  expect(others.map((other) => sameProblem(game, other))).toEqual([true, false, true]);
  expect(sameGame(createGame(), createGame({ empty: ['a2'] }))).toBe(false);
});

it('finds the one jump between two games', () => {
  expect(stepBetween(first, game)).toEqual({ jump: game.jumps[1], undone: false });
  expect(stepBetween(game, first)).toEqual({ jump: game.jumps[1], undone: true });
  expect(stepBetween(createGame(), game)).toBeNull();
});

it('gives an edited game the exact JSON of a created one', () => {
  const position = positionOf(game);
  const json = JSON.stringify;
  expect(json(withStart(game, position))).toBe(json(createGame({ ...position, goal: ['a1'] })));
  expect(json(withGoal(createGame(), ['e5', 'a1']))).toBe(json(createGame({ goal: ['a1', 'e5'] })));
  expect(json(withVacancies(game, ['b3']))).toBe(json(createGame({ empty: ['b3'] })));
});

it('keeps the jumps under a new goal, and the goal only on the same board', () => {
  expect(withGoal(game, ['c5'])).toEqual({ ...game, goal: ['c5'] });
  expect(withStart(game, createPosition('english', { empty: ['d4'] })).goal).toBeUndefined();
  expect(() => withGoal(game, ['z9'])).toThrow('no hole "z9"');
  expect(() => withGoal(game, '')).toThrow('list of holes');
});

it('carries over a field that it does not know', () => {
  const titled = { ...game, title: 'Home' };
  const cells = game.start.board.holes;
  for (const edited of [
    withGoal(titled),
    withStart(titled, game.start),
    reshape(titled, cells).game,
  ])
    expect(edited.title).toBe('Home');
});

it('keeps pegs and goal in their holes when the board grows to the left', () => {
  const before = createGame({ pegs: ['a2', 'b2'], goal: ['a1'] });
  const { game, shift } = reshape(before, [...before.start.board.holes, { column: -1, row: 0 }]);
  expect(shift).toEqual({ columns: 1, rows: 0 });
  expect(game).toMatchObject({ start: { pegs: ['b2', 'c2'] }, goal: ['b1'] });
  expect(() => reshape(before, [])).toThrow('list of holes');
});

it('follows each peg to its hole, or to the jump that took it', () => {
  const places = pegPlaces(game);
  expect(['a3', 'a2', 'c3', 'b3'].map((peg) => places.get(peg))).toEqual(['a1', 0, 'a3', 1]);
  expect([originOf(game, 'a3'), originOf(game, 'a2')]).toEqual(['c3', undefined]);
});

it('offers no landing once the goal is met', () => {
  expect([...landingsOf(createGame())]).toEqual([
    ['a3', ['a1']],
    ['c3', ['a1']],
  ]);
  expect(landingsOf(createGame({ pegs: ['a2', 'a3'], goal: ['a2', 'a3'] })).size).toBe(0);
});
