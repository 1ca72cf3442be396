// The positions that a search aims for. Each is a list of holes in ascending order.
import { filledHoles, type Graph } from './graph.js';
import { classesOf, finishesInClass, sameClass } from './positionClass.js';
import type { Steps } from '../search/runSearch.js';
import type { Target } from './task.js';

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
