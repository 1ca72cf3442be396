export { generatePuzzle, type PuzzleOptions } from './generatePuzzle.js';
export type { Difficulty } from './levels.js';
export { createPatternGame, patternIds, type PatternId } from './patterns.js';
export {
  generateRatedPuzzle,
  type RatedPuzzle,
  type RatedPuzzleOptions,
} from './generateRatedPuzzle.js';
export { playerRatings, type Attempt } from './playerRating.js';
export { randomBoard, type RandomBoardOptions } from './randomBoard.js';
export { ratePuzzle, type RatingOptions, type RatingResult } from './ratePuzzle.js';
