import { createGame, play, type Game, type HoleId } from '@peg/core';
import type { LessonName } from '../messages/lessons.js';

export interface Lesson {
  readonly board: string;
  readonly block: HoleId[];
  readonly catalyst: HoleId[];
  /** The pegs outside the block. */
  readonly others: HoleId[];
  /** Where the one peg that is left belongs. */
  readonly home: HoleId;
  /** The usual way through, which keeps to the block and its catalyst. */
  readonly line: string;
}

export const LESSONS: Record<LessonName, Lesson> = {
  catalyst: {
    board: 'triangle-5',
    block: ['b3', 'c4', 'd5'],
    catalyst: ['a3', 'c3'],
    others: ['a1', 'b2'],
    home: 'c3',
    line: 'a1-c3 c3-a3 d5-b3 a3-c3',
  },
  three: {
    board: 'triangle-5',
    block: ['b3', 'c4', 'd5'],
    catalyst: ['a3', 'c3'],
    others: ['a3'],
    home: 'a3',
    line: 'a3-c3 d5-b3 c3-a3',
  },
  six: {
    board: 'triangle-6',
    block: ['b4', 'c4', 'c5', 'd5', 'd6', 'e6'],
    catalyst: ['a3', 'c3'],
    others: ['a3'],
    home: 'a3',
    line: 'c5-c3 e6-c4 a3-c5 d6-b4 c3-c5 c5-a3',
  },
  trapezoid: {
    board: 'triangle-6',
    block: ['a4', 'b4', 'c4', 'a5', 'b5', 'c5', 'd5', 'a6', 'b6', 'c6', 'd6', 'e6'],
    catalyst: ['a3', 'b3', 'c3'],
    others: ['a3'],
    home: 'a3',
    line: 'c5-c3 a4-c4 d5-b3 a6-a4 c6-a6 e6-c6 a3-a5 a6-a4 c3-a3 a3-a5 c6-a4 a5-a3',
  },
};

export function gameOf({ board, block, others, home }: Lesson): Game {
  return createGame({ board, pegs: [...block, ...others], goal: [home] });
}

/** The lesson's game, played to its end the usual way. */
export function modelGameOf(lesson: Lesson): Game {
  return lesson.line.split(' ').reduce((game, jump) => {
    const [from, to] = jump.split('-');
    return play(game, { from, to });
  }, gameOf(lesson));
}
