import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { expectError, holeIds } from '../../test/fixtures/games.js';
import { createGame } from '../game/createGame.js';
import { legalJumps } from '../rules/jumps.js';
import { getBoard, triangleSide } from './catalogue.js';
import { jumpsOf } from './jumpsOf.js';
import { usualVacancy } from './usualVacancy.js';

describe('the catalogue', () => {
  it.each([
    ['english', 33, 'd4'],
    ['european', 37, 'c1'],
    ['wiegleb', 45, 'e5'],
    ['diamond-41', 41, 'd2'],
    ['asymmetric', 39, 'd5'],
    ['square-6', 36, 'c3'],
    ['hexagon-37', 37, 'd3'],
    ['triangle-3', 6, 'a1'],
    ['triangle-4', 10, 'a2'],
    ['triangle-5', 15, 'a1'],
    ['triangle-199', 19_900, 'a2'],
    ['triangle-200', 20_100, 'a1'],
  ])('has %s, with %i holes and the vacancy %s', (id, holes, vacancy) => {
    expect(getBoard(id).holes).toHaveLength(holes);
    expect(usualVacancy(id)).toBe(vacancy);
  });

  it('lists holes in reading order, in skew coordinates on a triangle', () => {
    expect(holeIds(getBoard('triangle-3'))).toEqual(['a1', 'a2', 'b2', 'a3', 'b3', 'c3']);
    const english = holeIds(getBoard('english'));
    expect(holeIds(getBoard('european')).filter((id) => !english.includes(id))).toEqual([
      'b2',
      'f2',
      'b6',
      'f6',
    ]);
  });

  it.each([
    ['english', 76],
    ['european', 92],
    ['square-6', 96],
    ['triangle-5', 36],
  ])('allows on %s %i jumps', (id, jumps) => expect(jumpsOf(id)).toHaveLength(jumps));

  it('shares boards that nobody can change, and takes a copy from JSON', () => {
    const board = getBoard('english');
    expect(getBoard('english')).toBe(board);
    expect(() => board.holes.pop()).toThrow(TypeError);
    expect(() => jumpsOf(board).pop()).toThrow(TypeError);
    expect(jumpsOf(JSON.parse(JSON.stringify(board)))).toEqual(jumpsOf(board));
  });

  it("tells a triangle's side", () => {
    expect([triangleSide('triangle-12'), triangleSide('hexagon-37')]).toEqual([12, undefined]);
  });

  it.each([
    ['french', 'unknown-board', 'european'],
    ['constructor', 'unknown-board', 'english'],
    ['triangle-05', 'unknown-board', 'triangle-3 to triangle-200'],
    ['triangle-2', 'unknown-board', 'from 3 to 200'],
    ['triangle-201', 'board-too-large', 'from 3 to 200'],
    [null, 'invalid-board', 'defineBoard()'],
  ])('refuses %s', (id, code, allowed) => expectError(() => getBoard(id), code, allowed));
});

it('keeps a large triangle only while something uses it', async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const visit = (id) => {
    legalJumps(createGame({ board: id }).start);
    return new WeakRef(getBoard(id));
  };
  const used = getBoard('triangle-41');
  const visited = visit('triangle-42');
  // The engine itself may hold on for a moment, while it compiles what has just run.
  await expect
    .poll(() => collectGarbage() ?? visited.deref()?.id, { timeout: 10_000 })
    .toBeUndefined();
  expect(getBoard('triangle-41')).toBe(used);
});
