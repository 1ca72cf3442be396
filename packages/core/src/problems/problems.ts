// Reads the book's data. It replays nothing, so that the book loads quickly: the tests do that.
import { getBoard } from '../board/catalogue.js';
import { defineBoard } from '../board/defineBoard.js';
import { holeAt } from '../board/holes.js';
import type { Board, Game, Hole, HoleId, Jump, Lattice } from '../model/types.js';
import { countMoves } from '../rules/countMoves.js';
import { collectionIds, type CollectionId } from './collections.js';
import { BOARDS, PATTERN_ROWS, ROWS } from './data.js';

/** A problem of the book. */
export interface Problem {
  /** Eight letters and digits, which will never mean another problem. */
  readonly id: string;
  readonly collection: CollectionId;
  /** The start and the goal, with no jump played. */
  readonly game: Game;
  /** A model's estimate of how hard it is, from `ratePuzzle`. */
  readonly rating: number;
  /** The shortest solution that is known. */
  readonly solution: Jump[];
  /** The solution's moves, where a move is a run of jumps by one peg. */
  readonly par: number;
  /** Whether the solver proved that no solution has fewer moves. */
  readonly parProven: boolean;
}

/** A game whose par is known, whether or not a collection has it. */
export type Solved = Omit<Problem, 'collection'> & Partial<Problem>;

/** In a row, each hole is the character at its place in reading order. */
export const HOLE_CHARACTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** A board is an id from the catalogue, or a lattice and its holes. */
function readBoard(text: string): Board {
  const [name, ...holes] = text.split(' ');
  return holes.length > 0 ? defineBoard({ lattice: name as Lattice, holes }) : getBoard(name);
}

const boards = /* @__PURE__ */ BOARDS.map(readBoard);

function readRow(row: string): Solved {
  const [id, rating, boardIndex, pegs, goal, ends, ...notes] = row.split(' ');
  const board = boards[Number(boardIndex)];
  const holeOf = (character: string): Hole => board.holes[HOLE_CHARACTERS.indexOf(character)];
  const namesOf = (text: string): HoleId[] => [...text].map((character) => holeOf(character).id);
  const solution = ends.match(/../g)!.map((pair): Jump => {
    const [from, to] = [holeOf(pair[0]), holeOf(pair[1])];
    const over = holeAt(board, (from.column + to.column) / 2, (from.row + to.row) / 2)!;
    return { from: from.id, over: over.id, to: to.id };
  });
  return {
    id,
    game: {
      start: { board, pegs: namesOf(pegs) },
      ...(goal !== '-' && { goal: namesOf(goal) }),
      jumps: [],
      cursor: 0,
      ...(notes.includes('reverse') && { direction: 'reverse' }),
    },
    rating: Number(rating),
    solution,
    par: countMoves(solution),
    parProven: !notes.includes('unproven'),
  };
}

function readBook(): Problem[] {
  return collectionIds.flatMap((collection) =>
    ROWS[collection].map((row) => ({ ...readRow(row), collection })),
  );
}

/** Every problem, by collection in the order of `collectionIds`, and within each by rating. */
export const problems: readonly Problem[] = /* @__PURE__ */ readBook();

/** The traditional patterns, which have a par but no place in the book. */
export const patterns: readonly Solved[] = /* @__PURE__ */ PATTERN_ROWS.map(readRow);
