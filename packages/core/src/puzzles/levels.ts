// People share puzzles by their seeds, so changing a number here is a breaking change.
import type { Board } from '../model/types.js';

/** How seldom a random player wins. See docs/guides/puzzles.md. */
export type Difficulty = 'easy' | 'medium' | 'hard';

export type Range = readonly [least: number, most: number];

export interface Level {
  readonly pegs: Range;
  /** The most pegs on a small board, in percent of its holes. */
  readonly fill: number;
  /** Whether the last peg must end in a set hole. */
  readonly hasGoal: boolean;
  /** One puzzle in this many tries to be symmetric. Easy symmetric ones are too few to vary. */
  readonly symmetricOneIn: number;
  /** How many games the random player plays, and how many of them it must win. */
  readonly games: number;
  readonly wins: Range;
}

export const LEVELS: Record<Difficulty, Level> = {
  easy: { pegs: [6, 8], fill: 50, hasGoal: false, symmetricOneIn: 8, games: 300, wins: [50, 150] },
  medium: {
    pegs: [9, 12],
    fill: 70,
    hasGoal: false,
    symmetricOneIn: 3,
    games: 1000,
    wins: [20, 50],
  },
  hard: { pegs: [14, 18], fill: 90, hasGoal: true, symmetricOneIn: 2, games: 2000, wins: [0, 6] },
};

/** How many pegs the level has on this board. */
export function sizesOn({ holes }: Board, { pegs: [fewest, most], fill }: Level): Range {
  const room = Math.max(Math.floor((holes.length * fill) / 100), 2);
  return [Math.max(Math.min(fewest, room - 2), 2), Math.min(most, room)];
}
