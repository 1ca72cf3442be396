import {
  complementOf,
  equivalentHoles,
  createPosition,
  getBoard,
  jumpsOf,
  namedBoardIds,
  possibleFinishes,
  solve,
} from '../index.js';
import { expect, test } from 'vitest';
import { colouringsOf, colourProof, finishesByColour, vacanciesRuledOut } from './colourings.js';

const BOARDS = [
  ...namedBoardIds,
  'triangle-4',
  'triangle-5',
  'triangle-6',
  'triangle-7',
  'english-diagonal',
];

test.each(BOARDS)('on %s, every jump touches each colour once', (id) => {
  const board = getBoard(id);
  const holes = new Map(board.holes.map((hole) => [hole.id, hole]));
  for (const colouring of colouringsOf(board)) {
    for (const { from, over, to } of jumpsOf(board)) {
      expect([from, over, to].map((hole) => colouring(holes.get(hole)!)).sort()).toEqual([0, 1, 2]);
    }
  }
});

test.each(BOARDS)('on %s, the colourings agree with the position class', (id) => {
  const board = getBoard(id);
  const ruledOut = vacanciesRuledOut(board);
  for (const vacancy of board.holes) {
    const position = createPosition(board, { empty: [vacancy.id] });
    const finishes = possibleFinishes(position);
    expect(finishesByColour(position)).toEqual(finishes);
    expect(ruledOut.has(vacancy.id)).toBe(finishes.length === 0);
    expect(colourProof(position) !== undefined).toBe(finishes.length === 0);
    const goals = board.holes.map(({ id }) => id).filter((goal) => !colourProof(position, [goal]));
    expect(goals).toEqual(finishes);
  }
});

test('diagonal jumps leave no colouring, so they rule nothing out', () => {
  const centre = createPosition('european-diagonal', { empty: ['d4'] });
  expect(colourProof(centre)).toBeUndefined();
  expect(finishesByColour(centre)).toHaveLength(37);
});

test.each(['european', 'triangle-4'])('in reverse on %s, the empty holes count', (id) => {
  const reverse = { direction: 'reverse' } as const;
  for (const hole of getBoard(id).holes) {
    const forward = createPosition(id, { empty: [hole.id] });
    const position = complementOf(forward);
    expect(finishesByColour(position, reverse)).toEqual(finishesByColour(forward));
    expect(possibleFinishes(position, reverse)).toEqual(possibleFinishes(forward));
    expect(colourProof(position, undefined, reverse)).toEqual(colourProof(forward));
    expect(colourProof(position, forward.pegs, reverse)).toEqual(colourProof(forward, [hole.id]));
  }
});

test('some starts are ruled out by the second diagonal alone', () => {
  const board = getBoard('european');
  const used = board.holes.map(
    ({ id }) => colourProof(createPosition(board, { empty: [id] }))?.colourings[0],
  );
  expect(new Set(used)).toEqual(new Set([undefined, ...colouringsOf(board)]));
});

test('on a triangle of side 6, every finish that the colours allow can be reached', async () => {
  for (const [vacancy] of equivalentHoles(getBoard('triangle-6'))) {
    const position = createPosition('triangle-6', { empty: [vacancy] });
    for (const finish of finishesByColour(position)) {
      expect((await solve(position, { goal: [finish] })).status).toBe('solved');
    }
  }
});
