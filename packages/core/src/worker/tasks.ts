import { analyze } from '../analysis/analyze.js';
import { bestFinish } from '../analysis/bestFinish.js';
import { countSolutions } from '../analysis/counting/countSolutions.js';
import { findSolvableStart } from '../analysis/findSolvableStart.js';
import { reviewGame } from '../analysis/reviewGame.js';
import { shortestSolution } from '../analysis/shortest/shortestSolution.js';
import { generatePuzzle, type PuzzleOptions } from '../puzzles/generatePuzzle.js';
import { generateRatedPuzzle, type RatedPuzzleOptions } from '../puzzles/generateRatedPuzzle.js';
import { ratePuzzle } from '../puzzles/ratePuzzle.js';
import { solve } from '../solver/solve.js';

/** What a worker can be asked to run. Each takes an input and options. */
export const tasks = {
  solve,
  analyze,
  bestFinish,
  reviewGame,
  countSolutions,
  shortestSolution,
  findSolvableStart,
  generatePuzzle: (_: undefined, options: PuzzleOptions) => generatePuzzle(options),
  generateRatedPuzzle: (_: undefined, options: RatedPuzzleOptions) => generateRatedPuzzle(options),
  ratePuzzle,
};
