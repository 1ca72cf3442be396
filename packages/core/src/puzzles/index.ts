export { generatePuzzle, type PuzzleOptions } from './generatePuzzle.js';
export type { Difficulty } from './levels.js';
export { createPatternGame, patternIds, type PatternId } from './patterns.js';
export { ratePuzzle, type RatingOptions, type RatingResult } from './ratePuzzle.js';
