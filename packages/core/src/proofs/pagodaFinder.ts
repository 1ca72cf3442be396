// A pagoda weighs the holes so that no jump raises the total under the pegs. A position that weighs
// less than its target is therefore lost, and so is every other position that light.
//
// One exists exactly when no mix of jumps, in any fractions, adds up to the difference between the
// two, and the simplex method then suggests it. Floating point is never trusted: the suggestion is
// rounded to small whole numbers and checked against every jump.
import { weigh, type Graph } from '../search/graph.js';
import type { Steps } from '../search/runSearch.js';
import type { Target } from '../search/task.js';
import { JumpSimplex } from './jumpSimplex.js';

const EPSILON = 1e-7;
const MAX_WEIGHT = 1 << 16;
const MAX_DENOMINATOR = 24;

export class PagodaFinder {
  private readonly simplex: JumpSimplex;
  private readonly difference: Int8Array;

  constructor(private readonly graph: Graph) {
    this.simplex = new JumpSimplex(graph);
    this.difference = new Int8Array(graph.holeCount);
  }

  /** Weights under which the pegs are lighter than the target, or undefined if none was found. */
  *find(pegs: Uint8Array, target: Target): Steps<Int32Array | undefined> {
    const { difference } = this;
    difference.set(pegs);
    for (const hole of target) difference[hole]--;
    const suggested = yield* this.simplex.refute(difference);
    const weights = suggested && inWholeNumbers(suggested);
    return weights && refutes(this.graph, weights, pegs, target) ? weights : undefined;
  }
}

/** The least multiple that is whole, if there is a small one. */
function inWholeNumbers(suggested: Float64Array): Int32Array | undefined {
  const { length } = suggested;
  let unit = Infinity;
  for (let hole = 0; hole < length; hole++) {
    if (Math.abs(suggested[hole]) > EPSILON) unit = Math.min(unit, Math.abs(suggested[hole]));
  }
  const weights = new Int32Array(length);
  for (let denominator = 1; denominator <= MAX_DENOMINATOR; denominator++) {
    let hole = 0;
    for (; hole < length; hole++) {
      const weight = (suggested[hole] * denominator) / unit;
      weights[hole] = Math.round(weight);
      if (!(Math.abs(weight - weights[hole]) < 0.01 && Math.abs(weight) < MAX_WEIGHT)) break;
    }
    if (hole === length) return weights;
  }
  return undefined;
}

/** The proof itself, in whole numbers: the weights are a pagoda, and the target is too heavy. */
function refutes(
  { triples }: Graph,
  weights: Int32Array,
  pegs: Uint8Array,
  target: readonly number[],
): boolean {
  for (let k = 0; k < triples.length; k += 3) {
    if (weights[triples[k]] + weights[triples[k + 1]] < weights[triples[k + 2]]) return false;
  }
  let weight = 0;
  for (let hole = 0; hole < pegs.length; hole++) weight += weights[hole] * pegs[hole];
  return weight < weigh(weights, target);
}
