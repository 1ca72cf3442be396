import { describe, expect, it } from 'vitest';
import { replay } from '../../test/exhaustive.js';
import { attempt, expectError, holeIds } from '../../test/fixtures/games.js';
import {
  boardFamilies,
  boardIdOf,
  createGame,
  createPosition,
  defineBoard,
  describeBoard,
  equivalentHoles,
  getBoard,
  sameBoard,
  sameGame,
  solve,
  traditionalBoardIds,
  triangleSide,
  usualVacancy,
  withStart,
} from '../index.js';
import { familyId } from './shapes.js';
import { symmetriesOf } from './symmetry.js';

const byShape = (id) => {
  const board = getBoard(id);
  return defineBoard({ lattice: board.lattice, holes: holeIds(board) });
};

describe('families', () => {
  it.each([
    ['square-8', 64, 8],
    ['rectangle-6x4', 24, 4],
    ['diamond-61', 61, 8],
    ['cross-4', 57, 8],
    ['uneven-cross-0-1-2-4', 30, 1],
    ['hexagon-61', 61, 12],
    ['rhombus-6', 36, 4],
    ['star-13', 13, 12],
    ['star-121', 121, 12],
    ['truncated-triangle-5', 12, 6],
    ['english-diagonal', 33, 8],
  ])('has %s, with %i holes and %i symmetries', (id, holes, symmetries) => {
    const board = getBoard(id);
    expect([board.id, board.holes.length]).toEqual([id, holes]);
    expect(symmetriesOf(board)).toHaveLength(symmetries);
    expect(triangleSide(board)).toBeUndefined();
  });

  it('counts columns before rows, and arms clockwise from the top', () => {
    expect(getBoard('rectangle-4x3').holes.at(-1).id).toBe('d3');
    expect(holeIds(getBoard('uneven-cross-1-2-0-0')).join(' ')).toBe(
      'a1 b1 c1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 a4 b4 c4 d4 e4',
    );
  });

  it.each(boardFamilies)('keeps the largest $family within the limits', (family) => {
    const largest = family.usualSize.map(() => family.sizes.at(-1));
    const { holes, lattice } = getBoard(familyId(family.family, largest));
    expect(lattice).toBe(family.lattice);
    expect(holes.length).toBeLessThanOrEqual(20_100);
    expect(holes.every(({ column, row }) => column < 200 && row < 200)).toBe(true);
    const beyond = largest.map((number) => number + 1);
    expectError(() => getBoard(familyId(family.family, beyond)), 'board-too-large');
  });

  it.each([
    ['triangle-5-diagonal', 'unknown-board', { reason: 'not-square' }],
    ['english-diagonal-diagonal', 'unknown-board', { reason: 'not-square' }],
    ['diamond-40', 'unknown-board', { reason: 'size', family: 'diamond', least: 13 }],
    ['rectangle-2x9-diagonal', 'unknown-board', { reason: 'size', least: 3, most: 141 }],
    ['square-99999999999', 'board-too-large', { reason: 'size', most: 141 }],
    ...['square-08', 'square-8x8', 'rectangle-4-6', 'cross-1-2', 'square-', '-diagonal'].map(
      (id) => [id, 'unknown-board', { allowed: expect.arrayContaining(['english']) }],
    ),
  ])('refuses %s', (board, code, details) => {
    expect(attempt(() => getBoard(board))).toMatchObject({ code, details: { board, ...details } });
  });
});

describe('describing a board', () => {
  it.each([
    ['triangle-5', { name: 'triangle', family: 'triangle', size: [5] }],
    ['cross-2', { id: 'english', name: 'english', family: 'cross', size: [2] }],
    ['european-diagonal', { name: 'european', size: [], diagonal: true }],
    ['asymmetric', { name: 'asymmetric', family: 'uneven-cross', size: [3, 3, 2, 2] }],
    ['rectangle-6x6', { id: 'square-6', name: 'square', family: 'square', size: [6] }],
  ])('describes %s', (id, expected) => {
    expect(describeBoard(id)).toEqual({ id, diagonal: false, ...expected });
  });

  it.each(boardFamilies)('knows each small $family by its shape', (entry) => {
    const { family, lattice, sizes, usualSize } = entry;
    const all = usualSize.reduce(
      (begun) => begun.flatMap((size) => sizes.slice(0, 3).map((number) => [...size, number])),
      [[]],
    );
    for (const size of all) {
      for (const diagonal of lattice === 'square' ? [false, true] : [false]) {
        const id = familyId(family, size) + (diagonal ? '-diagonal' : '');
        const described = describeBoard(byShape(id));
        expect(sameBoard(described.id, id)).toBe(true);
        expect(boardIdOf({ family, size, diagonal })).toBe(described.id);
        expect(boardIdOf(described)).toBe(described.id);
      }
    }
  });

  it('does not know other shapes', () => {
    const holes = holeIds(getBoard('square-5'));
    for (const some of [holes.slice(1), holes.slice(5), ['a1']]) {
      expect(describeBoard(defineBoard({ lattice: 'square', holes: some }))).toBeUndefined();
    }
  });

  it('refuses a choice that names no board', () => {
    expectError(() => boardIdOf({ family: 'oval', size: [3] }), 'unknown-board', 'oval');
    expectError(() => boardIdOf({ family: 'square', size: 8 }), 'unknown-board', '[8]');
    expectError(() => boardIdOf({ family: 'star', size: [37], diagonal: true }), 'unknown-board');
  });

  it('keeps the custom id of a shape that a family has, and takes both for one board', () => {
    const custom = byShape('square-8');
    expect(custom.id).toBe('custom-sx4lukpmpxba');
    const game = createGame({ board: 'square-8', empty: ['d4'], goal: ['d4'] });
    expect(sameGame(game, withStart(game, createPosition(custom, { empty: ['d4'] })))).toBe(true);
    expect(sameBoard(custom, 'square-8-diagonal')).toBe(false);
    expect(byShape('english-diagonal')).toBe(getBoard('english-diagonal'));
  });
});

describe('usual starts', () => {
  const IMPOSSIBLE =
    'triangle-3 square-3 square-3-diagonal rhombus-3 diamond-13 diamond-25 cross-1 hexagon-19';

  it.each(IMPOSSIBLE.split(' '))('cannot solve %s from any vacancy', async (id) => {
    for (const [vacancy] of equivalentHoles(id)) {
      expect((await solve(createPosition(id, { empty: [vacancy] }))).status).toBe('unsolvable');
    }
  });

  const turnsOf = (arms) => arms.map((_, turn) => [...arms.slice(turn), ...arms.slice(0, turn)]);
  const small = [
    ...[3, 4, 5].flatMap((rows) => [4, 5, 6, 7].map((columns) => `rectangle-${columns}x${rows}`)),
    ...['0111', '3111', '0200', '0011', '0121'].flatMap((arms) =>
      turnsOf([...arms]).map((size) => familyId('uneven-cross', size)),
    ),
    ...[
      'rectangle-5x3',
      'square-4',
      'diamond-13',
      'diamond-25',
      'cross-1',
      'english',
      'european',
    ].map((id) => `${id}-diagonal`),
    ...'rhombus-4 rhombus-5 star-13 truncated-triangle-7'.split(' '),
  ];
  const offered = boardFamilies.map(({ family, usualSize: size }) => boardIdOf({ family, size }));

  it.each([...new Set([...traditionalBoardIds, ...offered, ...small])])('solves %s', async (id) => {
    const { start } = createGame({ board: id });
    const result = await solve(start, { timeLimitMs: Infinity });
    expect(replay(start, result.jumps).pegs).toHaveLength(1);
  });

  it('starts in the centre when diagonal jumps make that possible', () => {
    expect(['european-diagonal', 'diamond-41-diagonal'].map(usualVacancy)).toEqual(['d4', 'e5']);
  });
});
