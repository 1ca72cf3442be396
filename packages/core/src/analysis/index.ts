export { analyze, type Analysis, type JumpVerdict } from './analyze.js';
export { bestFinish, type BestFinish } from './bestFinish.js';
export { reviewGame, type Review } from './reviewGame.js';
export { countSolutions, type CountResult } from './counting/countSolutions.js';
export { shortestSolution, type ShortestResult } from './shortest/shortestSolution.js';
export { findSolvableStart, type SolvableStart } from './findSolvableStart.js';
