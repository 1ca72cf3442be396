import {
  createGame,
  defineBoard,
  getBoard,
  holeAt,
  positionOf,
  reshape,
  withGoal,
} from '@peg/core';
import { expect, test } from 'vitest';
import { midGame } from '../../test/games.js';
import { centreOf } from '../drawing/geometry.js';
import { cellAt, cellNear, cellsAlong, withSpaces } from './cells.js';
import { applyStroke, turned } from './edits.js';

const english = getBoard('english');

test.each(['english', 'triangle-5', 'hexagon-37'])(
  'on %s, a hole added in any space keeps the pegs and goal in place, and can be taken back',
  (id) => {
    const board = getBoard(id);
    const game = createGame({ board, goal: [board.holes[4].id] });
    for (const cell of withSpaces(board).holes.filter((cell) => !board.holes.includes(cell))) {
      const { game: grown, shift } = applyStroke(game, { tool: 'holes', on: true, cells: [cell] });
      const moved = ({ column, row }: typeof cell) =>
        holeAt(grown.start.board, column + shift!.columns, row + shift!.rows)!;
      expect(grown.goal).toEqual([moved(board.holes[4]).id]);
      expect(applyStroke(grown, { tool: 'holes', on: false, cells: [moved(cell)] }).game).toEqual(
        game,
      );
    }
  },
);

test('there is a space beside every hole, in every direction, even on a large board', () => {
  for (const board of [english, getBoard('triangle-5'), getBoard('triangle-40')]) {
    const cells = withSpaces(board);
    const steps = [[1, 0], [0, 1], ...(board.lattice === 'triangular' ? [[1, 1]] : [])];
    const lacking = board.holes.filter(({ column, row }) =>
      steps.some(
        ([x, y]) =>
          !cellAt(cells, { column: column + x, row: row + y }) ||
          !cellAt(cells, { column: column - x, row: row - y }),
      ),
    );
    expect(lacking).toEqual([]);
  }
});

test('a new row under a triangle makes the next triangle of the catalogue', () => {
  const game = createGame();
  const cells = withSpaces(game.start.board).holes.filter(
    ({ column, row }) => row === 5 && column >= 0 && column <= 5,
  );
  const grown = applyStroke(game, { tool: 'holes', on: true, cells }).game;
  expect(grown.start.board.id).toBe('triangle-6');
});

test('a board cannot outgrow the limit', () => {
  const game = createGame({ board: defineBoard({ lattice: 'square', holes: ['a1', 'a200'] }) });
  const cells = [withSpaces(game.start.board).holes[0]];
  expect(() => applyStroke(game, { tool: 'holes', on: true, cells })).toThrow(/at most 200 rows/);
});

test('a goal keeps the jumps, and any other edit starts from the position shown', () => {
  const game = midGame();
  expect(withGoal(game, ['a1'])).toEqual({ ...game, goal: ['a1'] });
  const squared = reshape(game, game.start.board.holes, 'square').game;
  expect(squared).toMatchObject({ jumps: [], start: { pegs: positionOf(game).pegs } });
});

test('a fast drag reaches every hole on its way, and a diagonal one no others', () => {
  const along = (from: string, to: string) => [
    ...new Set(
      cellsAlong(english, centreOf(english, from), centreOf(english, to)).map(({ id }) => id),
    ),
  ];
  expect(along('a4', 'g4').join(' ')).toBe('a4 b4 c4 d4 e4 f4 g4');
  expect(along('c3', 'e5').join(' ')).toBe('c3 d4 e5');
});

test('a point finds its nearest hole on a triangular lattice, and none far off the board', () => {
  const board = getBoard('triangle-5');
  for (const hole of board.holes) {
    const { x, y } = centreOf(board, hole.id);
    expect(cellNear(board, { x: x + 30, y: y - 30 }, 0.71)).toBe(hole);
  }
  expect(cellNear(board, { x: 200, y: 0 }, 0.71)).toBeUndefined();
});

test.each([
  ['a drawing stays as it is', { pegs: ['a2', 'a3'] }, { pegs: ['a2', 'a3'] }],
  ['the usual start becomes its one peg', { empty: ['a1'] }, { pegs: ['a1'] }],
  [
    'a start and a goal with fewer pegs change places',
    { pegs: ['a2', 'a3'], goal: ['a1'] },
    { pegs: ['a1'], goal: ['a2', 'a3'] },
  ],
])('turned to reverse play and back, %s', (_, forward, reverse) => {
  const game = turned(createGame(forward), 'reverse');
  expect(game).toEqual(createGame({ ...reverse, direction: 'reverse' }));
  expect(turned(game, 'forward')).toEqual(createGame(forward));
});

test('a figure that was marked before the turn to reverse play stays the goal', () => {
  const drawn = { pegs: ['a1'], goal: ['a2', 'a3'] };
  expect(turned(createGame(drawn), 'reverse')).toEqual(
    createGame({ ...drawn, direction: 'reverse' }),
  );
});
