// The positions that a search aims for: those that meet the goal and are in the start's class. No
// jump changes the class, so leaving out the others loses no solution.
import type { HoleId, Position } from '../model/types.js';
import { isReverse, type RuleOptions } from '../rules/direction.js';
import { filledHoles, type Graph } from '../search/graph.js';
import { readQuestion } from '../search/question.js';
import { runAtOnce, type Steps } from '../search/runSearch.js';
import type { Target } from '../search/task.js';
import { classesOf, finishesInClass, sameClass } from './positionClass.js';

/** The ways to meet a goal that the position class allows. No goal means one peg anywhere. */
export function* targetsFor(
  graph: Graph,
  pegs: Uint8Array,
  goal: Target | undefined,
): Steps<Target[]> {
  const classes = yield* classesOf(graph);
  const holes = filledHoles(pegs);
  if (goal) return sameClass(classes, holes, goal) ? [goal] : [];
  return finishesInClass(classes, holes).map((hole) => [hole]);
}

/** Every position that is one jump short of a target. */
export function predecessorsOf(graph: Graph, targets: readonly Target[]): Target[] {
  const { triples, touching, touchingStart } = graph;
  const found = new Map<string, Target>();
  for (const target of targets) {
    for (const to of target) {
      for (let t = touchingStart[to]; t < touchingStart[to + 1]; t++) {
        const [from, over] = [triples[3 * touching[t]], triples[3 * touching[t] + 1]];
        if (target.includes(from) || target.includes(over)) continue;
        const holes = [from, over, ...target.filter((hole) => hole !== to)].sort((a, b) => a - b);
        found.set(holes.join(), holes);
      }
    }
  }
  return [...found.values()];
}

/**
 * The holes where the position class lets a single last peg stand, in reading order. Every other
 * hole is proven impossible, but only `solve` can tell whether one of these can be reached. In
 * reverse, they are the holes that may be the last one empty.
 */
export function possibleFinishes(position: Position, options?: RuleOptions | number): HoleId[] {
  const { graph, pegs } = readQuestion(position, {
    direction: isReverse(options) ? 'reverse' : 'forward',
  });
  const classes = runAtOnce(classesOf(graph));
  return finishesInClass(classes, filledHoles(pegs)).map((hole) => graph.board.holes[hole].id);
}
