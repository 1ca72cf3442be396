import {
  analyze,
  bestFinish,
  findSolvableStart,
  reviewGame,
  shortestSolution,
  solve,
} from '@peg/core';

/** Every search that the components run. Inputs and results are plain JSON. */
export const tasks = {
  solve,
  analyze,
  bestFinish,
  reviewGame,
  shortestSolution,
  findSolvableStart,
};
