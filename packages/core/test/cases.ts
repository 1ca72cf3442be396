// Positions with known answers, for the tests and the benchmark.
import { readFileSync } from 'node:fs';
import { createPosition, type BoardOrId, type Goal, type Position } from '../src/index.js';
import { gridBoard } from './exhaustive.js';

export interface Problem {
  readonly position: Position;
  readonly goal?: Goal;
  readonly winnable: boolean;
}

export interface Case extends Problem {
  /** Written as `d2-d4`. */
  readonly winningJumps: string[];
  readonly fewestPegs?: number;
}

/** The cases of positions.jsonl whose board id starts with `board`. */
export function readCases(board = ''): Case[] {
  return readRows('positions.jsonl', board);
}

/** The same on the asymmetric board, the hexagon, the square of side 6 and triangle 8. */
export function readWiderCases(): Case[] {
  return readRows('positions-wider.jsonl').filter(({ position }) => !isDiagonal(position));
}

/** The same with diagonal jumps. */
export function readDiagonalCases(): Case[] {
  return readRows('positions-wider.jsonl').filter(({ position }) => isDiagonal(position));
}

const isDiagonal = ({ board }: Position) => board.lattice === 'diagonal';

/** Positions on large boards that a search forwards cannot decide. They come with no answers. */
export function readHardPositions(): Omit<Problem, 'winnable'>[] {
  return readRows('hard.jsonl');
}

function readRows(file: string, board = ''): Case[] {
  return readFileSync(new URL(file, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter((row) => row.board.startsWith(board))
    .map(({ board, pegs, finish, ...answers }) => ({
      ...answers,
      position: createPosition(boardNamed(board), { pegs: pegs.split(' ') }),
      goal: finish && [finish],
    }));
}

/** A board's id, or a size such as `9x9`. */
function boardNamed(name: string): BoardOrId {
  const [, columns, rows] = /^(\d+)x(\d+)$/.exec(name) ?? [];
  return columns ? gridBoard('square', Number(columns), Number(rows)) : name;
}

/** Each vacancy with its finishes: every solvable pair, up to symmetry. */
export const FINISHES = {
  english: {
    d4: 'd4 d1',
    d3: 'd3 a3 d6',
    d2: 'd2 a5 d5',
    d1: 'd1 a4 d4 d7',
    c3: 'c3 f3',
    c2: 'c2 c5 f5',
    c1: 'c1 c4 f4 c7',
  },
  european: { c1: 'e1 b4 e4 e7', d2: 'a3 d3 d6', d3: 'd2 a5 d5' },
};

/** The 21 English and 10 European problems that start from one vacancy. */
export function classicProblems(): Problem[] {
  return Object.entries(FINISHES).flatMap(([board, byVacancy]) =>
    Object.entries(byVacancy).flatMap(([vacancy, finishes]) =>
      finishes.split(' ').map((finish) => ({
        position: createPosition(board, { empty: [vacancy] }),
        goal: [finish],
        winnable: true,
      })),
    ),
  );
}
