import type { HoleId, Position } from '../model/types.js';
import { boardOf, occupancyOf } from '../rules/occupancy.js';
import { filledHoles, graphOf } from './graph.js';
import { classesOf, finishesInClass } from './positionClass.js';
import { runAtOnce } from '../search/runSearch.js';

/**
 * The holes where the position class lets a single last peg stand, in reading order. Every other
 * hole is proven impossible, but only `solve` can tell whether one of these can be reached.
 */
export function possibleFinishes(position: Position): HoleId[] {
  const pegs = filledHoles(occupancyOf(position));
  const board = boardOf(position);
  const classes = runAtOnce(classesOf(graphOf(board)));
  return finishesInClass(classes, pegs).map((hole) => board.holes[hole].id);
}
