import { describe, expect, it } from 'vitest';
import { expectError } from '../../test/fixtures/games.js';
import { getBoard } from '../board/catalogue.js';
import { createPosition } from '../rules/position.js';
import { createGame } from './createGame.js';
import { statusOf } from './replay.js';

describe('createGame', () => {
  it("starts the 15-hole triangle, or another board's usual game", () => {
    const start = createPosition('triangle-5', { empty: ['a1'] });
    expect(createGame()).toStrictEqual({ start, jumps: [], cursor: 0 });
    expect(createGame({ board: 'european' }).start).toEqual(
      createPosition('european', { empty: ['c1'] }),
    );
  });

  it('puts the goal in reading order', () => {
    expect(createGame({ goal: ['e5', 'a1'] }).goal).toEqual(['a1', 'e5']);
  });

  it.each([
    ['english', 'invalid-game', 'takes options'],
    [getBoard('english'), 'invalid-game', 'takes options'],
    [createGame({ board: 'english' }), 'invalid-game', 'takes options'],
    [{ empty: ['a1'], pegs: ['a2'] }, 'invalid-position', 'exactly one'],
    [{ bord: 'english' }, 'invalid-option', '"bord"'],
    [{ board: 'english', goals: ['d4'] }, 'invalid-option', '"goals". Use goal'],
    [{ board: { lattice: 'square', holes: ['a1'] } }, 'invalid-board', 'defineBoard()'],
    [{ goal: [] }, 'invalid-goal', 'at least one hole'],
    [{ goal: ['b1'] }, 'unknown-hole', '"b1"'],
  ])('refuses a bad setup %#', (setup, code, part) =>
    expectError(() => createGame(setup), code, part),
  );
});

describe('statusOf', () => {
  it.each([
    [['a1', 'a2'], undefined, 'playing'],
    [['a1'], undefined, 'won'],
    [['a1', 'e5'], undefined, 'stuck'],
    [[], undefined, 'stuck'],
    [['a1'], ['a1'], 'won'],
    [['a1'], ['c5'], 'stuck'],
    [['a1', 'a2'], ['a1', 'a2'], 'won'],
    [['a1', 'a2'], ['a1'], 'playing'],
  ])('calls %j with the goal %j %s', (pegs, goal, status) => {
    expect(statusOf(createGame({ pegs, goal }))).toBe(status);
  });
});
