import { expect, test } from 'vitest';
import { canWin, gridBoard, meets, reachable } from '../../../test/exhaustive.js';
import { symmetriesOf } from '../../board/symmetry.js';
import { applyJump, createPosition, getBoard } from '../../index.js';
import { seededRandom } from '../../puzzles/random.js';
import { budgetFor } from '../../search/limits.js';
import { readQuestion } from '../../search/question.js';
import { runAtOnce } from '../../search/runSearch.js';
import { isLostAtMiddle } from './middleSearch.js';

function isLost(position, wanted, mostBytes = Infinity) {
  const { graph, pegs, goal } = readQuestion(position, { goal: wanted });
  const task = { graph, pegs, depth: position.pegs.length - wanted.length, targets: [goal] };
  return runAtOnce(isLostAtMiddle(task, budgetFor(256), mostBytes));
}

test.each([
  ['an odd count of holes', getBoard('triangle-5')],
  ['an even count', gridBoard('square', 4, 4)],
  ['no corner', gridBoard('triangular', 4, 4, (x, y) => Math.abs(x - y) < 3)],
  ['diagonal jumps', gridBoard('diagonal', 3, 4)],
])('agrees with exhaustive search on a board with %s', (name, board) => {
  const random = seededRandom(name);
  const ownInverses = symmetriesOf(board).filter((to) => to.every((at, hole) => to[at] === hole));
  const verdicts = new Set();
  for (let round = 0; round < 40; round++) {
    const picks = Array.from({ length: 1 + random(7) }, () => random(board.holes.length));
    const gaps = [...new Set(picks)].slice(0, board.holes.length >> 1);
    const position = createPosition(board, { empty: gaps.map((hole) => board.holes[hole].id) });
    const ends = reachable(position).filter(({ pegs }) => pegs.length === gaps.length);
    for (const symmetry of ownInverses) {
      const goal = gaps.map((hole) => board.holes[symmetry[hole]].id);
      const verdict = isLost(position, goal);
      expect(verdict).toBe(!ends.some((end) => meets(end, goal)));
      verdicts.add(verdict);
    }
  }
  expect(verdicts.size).toBe(2);
});

test('claims nothing of a task that is not its own reverse, or that outgrows its memory', () => {
  const position = createPosition('triangle-5', { empty: ['b3'] });
  expect(isLost(position, ['b3'])).toBe(true);
  expect(isLost(position, ['b3'], 0)).toBe(false);
  expect(canWin(position, ['a1'])).toBe(false);
  expect(isLost(position, ['a1'])).toBe(false);
});

test('tells a win from a loss on a board of more than 32 holes', () => {
  // Full above the middle row and empty below it, so a half turn swaps pegs and empty holes.
  const { holes } = getBoard('english');
  const ids = (test) => holes.filter(test).map(({ id }) => id);
  const upper = ids(({ row }) => row < 3);
  const position = createPosition('english', { pegs: [...upper, 'a4', 'b4', 'e4', 'd4'] });
  const goal = [...upper, 'a4', 'b4', 'c4'];
  expect(applyJump(position, { from: 'e4', to: 'c4' }).pegs).toEqual(goal);
  expect(isLost(position, goal)).toBe(false);
  const stuck = createPosition('english', { pegs: [...upper, 'a4', 'c4', 'f4', 'd4'] });
  expect(isLost(stuck, [...upper, 'a4', 'c4', 'f4'])).toBe(true);
});
