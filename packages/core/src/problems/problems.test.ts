import { describe, expect, it } from 'vitest';
import { idOf, shapeOf } from '../../../../tooling/book/identity.js';
import { everySolution } from '../../test/everySolution.js';
import publishedIds from '../../test/fixtures/problem-ids.json';
import { symmetriesOf } from '../board/symmetry.js';
import {
  countMoves,
  countSolutions,
  createGame,
  getBoard,
  play,
  ratePuzzle,
  statusOf,
} from '../index.js';
import { collectionIds, problems } from './index.js';

const inCollection = (id) => problems.filter(({ collection }) => collection === id);
const count = (has) => problems.filter(({ game }) => has(game)).length;
const holesOf = (board) => board.holes.map(({ id }) => id);
const keyOf = ({ start: { board, pegs }, goal = [], direction }) =>
  `${board.lattice} ${direction} ${shapeOf(board, holesOf(board), pegs, goal)}`;

describe('the book', () => {
  it('has 500 problems on 55 shapes of board', () => {
    expect(problems.length).toBeGreaterThanOrEqual(500);
    const boards = new Map(problems.map(({ game: { start } }) => [start.board.id, start.board]));
    const shapes = new Set([...boards.values()].map((board) => shapeOf(board, holesOf(board))));
    expect(shapes.size).toBeGreaterThanOrEqual(55);
  });

  it('has 60 that end in a figure, 40 diagonal and 15 reverse', () => {
    expect(count(({ goal, direction }) => !direction && goal?.length > 1)).toBeGreaterThan(59);
    expect(count(({ start }) => start.board.lattice === 'diagonal')).toBeGreaterThan(39);
    expect(count(({ direction }) => direction === 'reverse')).toBeGreaterThan(14);
  });

  it('has none that is a turn, reflection or shift of another', () => {
    const english = (empty, goal) => keyOf(createGame({ board: 'english', empty, goal }));
    expect(english(['c1'], ['f4'])).toBe(english(['a5'], ['d2']));
    expect(english(['c1'], ['f4'])).not.toBe(english(['c1'], ['c4']));
    expect(keyOf(createGame({ empty: ['a2'] }))).toBe(keyOf(createGame({ empty: ['d5'] })));
    expect(new Set(problems.map(({ game }) => keyOf(game))).size).toBe(problems.length);
  });

  it('keeps every published id, and each is the hash of its problem', () => {
    expect(problems.map(({ id }) => id).sort()).toEqual(publishedIds);
    expect(problems.filter(({ id, game }) => id !== idOf(game))).toEqual([]);
    expect(idOf(createGame({ board: 'english', goal: ['d4'] }))).toBe('5j2de46m');
  });

  it('begins or ends nearly every problem with a symmetric figure', () => {
    const isSymmetric = (board, holes) => {
      const filled = board.holes.map(({ id }) => holes.includes(id));
      const keeps = (images) => images.every((to, from) => filled[to] === filled[from]);
      return symmetriesOf(board).slice(1).some(keeps);
    };
    const symmetric = count(({ start, goal, direction }) =>
      isSymmetric(start.board, direction ? goal : start.pegs),
    );
    expect(symmetric / problems.length).toBeGreaterThan(0.9);
  });
});

describe.each(collectionIds)('the collection %s', (id) => {
  const collection = inCollection(id);

  it('can be finished by a player, and rises gently in rating', () => {
    expect(collection.length).toBeGreaterThanOrEqual(7);
    expect(collection.length).toBeLessThanOrEqual(32);
    const ratings = collection.map(({ rating }) => rating);
    const steps = ratings.slice(1).map((rating, index) => rating - ratings[index]);
    expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...steps)).toBeLessThanOrEqual(400);
  });

  it('has a solution in par moves for each problem', () => {
    for (const { game, solution, par } of collection) {
      const { start, goal, direction } = game;
      expect(game).toStrictEqual(createGame({ ...start, goal, direction }));
      const played = solution.reduce(play, game);
      expect([statusOf(played), played.jumps]).toEqual(['won', solution]);
      expect(countMoves(solution)).toBe(par);
    }
  });
});

describe('par', () => {
  it('is proven for four problems in five', () => {
    const proven = problems.filter(({ parProven }) => parProven);
    expect(proven.length / problems.length).toBeGreaterThanOrEqual(0.8);
  });

  it('agrees with brute force on the small problems', () => {
    const small = problems.filter(({ solution }) => solution.length <= 8);
    expect(small.length).toBeGreaterThan(100);
    for (const { id, game, par } of small) {
      const { start, goal, direction } = game;
      // A reverse line read backwards is a forward line with the same moves.
      const forwards = direction
        ? { position: { board: start.board, pegs: goal }, goal: start.pegs }
        : { position: start, goal };
      expect([id, everySolution(forwards).fewestMoves]).toEqual([id, par]);
    }
  });
});

it('gives the ratings that ratePuzzle gives', async () => {
  for (const id of ['first-steps', 'small-figures', 'diagonals', 'reverse', 'pictures']) {
    const { game, rating } = inCollection(id)[10];
    expect(await ratePuzzle(game, { timeLimitMs: Infinity })).toMatchObject({ rating });
  }
});

it.each([
  ['classic-english', 'english', 21],
  ['classic-european', 'european', 10],
  ['classic-triangle', 'triangle-5', 12],
])('%s has every solvable start and finish', (id, boardId, size) => {
  const games = inCollection(id).map(({ game }) => game);
  const board = getBoard(boardId);
  // The published counts are up to symmetry, and no two problems are alike.
  expect(games.map(({ start, goal }) => [start.board, start.pegs.length, goal.length])).toEqual(
    Array(size).fill([board, board.holes.length - 1, 1]),
  );
});

it('has only one winning jump at each turn of its one-way problems', async () => {
  for (const { id, game } of inCollection('one-way')) {
    const counted = await countSolutions(game.start, { goal: game.goal });
    expect([id, counted]).toEqual([id, { status: 'counted', solutions: 1n }]);
  }
});

it('ends each sweep with a move of six jumps or more', () => {
  for (const { solution } of inCollection('sweeps')) expect(countMoves(solution.slice(-6))).toBe(1);
});
