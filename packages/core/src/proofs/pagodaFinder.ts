// A pagoda weighs the holes so that no jump raises the total under the pegs. A position that weighs
// less than its target is therefore lost, and so is every other position that light.
//
// One exists exactly when no mix of jumps, in any fractions, adds up to the difference between the
// two. The dual simplex method decides that linear program, and when it fails, the row that it is
// stuck on is the pagoda. Only the right-hand side depends on the position, so each call starts
// from the basis of the last and takes a few pivots. Floating point is never trusted: the row is
// rounded to whole numbers and checked against every jump.
import type { Graph } from '../search/graph.js';
import type { Steps } from '../search/runSearch.js';

const EPSILON = 1e-7;
const MAX_WEIGHT = 1 << 16;
const MAX_DENOMINATOR = 24;
/** Rounding errors pile up, so the basis starts afresh after this many pivots. */
const PIVOTS_PER_BASIS = 20_000;
const WORK_PER_PAUSE = 100_000;
/** Marks a row that has no jump yet, and must come to zero. */
const ARTIFICIAL = -1;

export class PagodaFinder {
  private readonly size: number;
  private readonly inverse: Float64Array;
  private readonly norms: Float64Array;
  private readonly values: Float64Array;
  private readonly basis: Int32Array;
  private readonly costs: Float64Array;
  private readonly pivotRow: Float64Array;
  private pivots = Infinity;

  constructor(private readonly graph: Graph) {
    const size = (this.size = graph.holeCount);
    this.inverse = new Float64Array(size * size);
    this.norms = new Float64Array(size);
    this.values = new Float64Array(size);
    this.basis = new Int32Array(size);
    this.costs = new Float64Array(graph.jumpCount);
    this.pivotRow = new Float64Array(graph.jumpCount);
  }

  /** Weights under which the pegs are lighter than the target, or undefined if none was found. */
  *find(pegs: Uint8Array, target: readonly number[]): Steps<Int32Array | undefined> {
    if (this.pivots > PIVOTS_PER_BASIS) this.reset();
    this.load(pegs, target);
    const pivotsPerPause = Math.ceil(WORK_PER_PAUSE / this.inverse.length);
    for (let step = 1; step <= 10 * this.size; step++) {
      const row = this.leavingRow();
      if (row < 0) return undefined;
      const jump = this.enteringJump(row);
      if (jump < 0) return this.weightsIn(row, pegs, target);
      this.pivot(row, jump);
      if (step % pivotsPerPause === 0) yield;
    }
    return undefined;
  }

  private reset(): void {
    const { size, inverse, costs } = this;
    inverse.fill(0);
    for (let row = 0; row < size; row++) inverse[row * size + row] = 1;
    this.norms.fill(1);
    this.basis.fill(ARTIFICIAL);
    // Any positive costs will do. Uneven ones keep the method from going in circles.
    for (let jump = 0; jump < costs.length; jump++)
      costs[jump] = 1 + ((jump * jump * 0.618034) % 1);
    this.pivots = 0;
  }

  private load(pegs: Uint8Array, target: readonly number[]): void {
    const { size, inverse, values } = this;
    for (let row = 0, at = 0; row < size; row++, at += size) {
      let value = 0;
      for (let hole = 0; hole < size; hole++) value += inverse[at + hole] * pegs[hole];
      for (let k = 0; k < target.length; k++) value -= inverse[at + target[k]];
      values[row] = value;
    }
  }

  /** The row that is furthest out of bounds, by steepest edge, or -1 if none is. */
  private leavingRow(): number {
    const { values, basis, norms } = this;
    let best = -1;
    let most = 0;
    for (let row = 0; row < values.length; row++) {
      const excess = basis[row] === ARTIFICIAL ? Math.abs(values[row]) : -values[row];
      if (excess < EPSILON || excess * excess <= most * norms[row]) continue;
      most = (excess * excess) / norms[row];
      best = row;
    }
    return best;
  }

  /** The cheapest jump that brings the row towards zero, or -1 if none does. */
  private enteringJump(row: number): number {
    const { inverse, costs, pivotRow } = this;
    const { triples } = this.graph;
    const at = row * this.size;
    const sign = Math.sign(this.values[row]);
    let best = -1;
    let least = Infinity;
    for (let jump = 0, k = 0; jump < costs.length; jump++, k += 3) {
      const entry =
        sign *
        (inverse[at + triples[k]] + inverse[at + triples[k + 1]] - inverse[at + triples[k + 2]]);
      pivotRow[jump] = entry;
      if (entry < EPSILON || costs[jump] >= least * entry) continue;
      least = costs[jump] / entry;
      best = jump;
    }
    if (best < 0) return best;
    for (let jump = 0; jump < costs.length; jump++) costs[jump] -= least * pivotRow[jump];
    return best;
  }

  private pivot(row: number, jump: number): void {
    const { size, inverse, values, norms } = this;
    const from = this.graph.triples[3 * jump];
    const over = this.graph.triples[3 * jump + 1];
    const to = this.graph.triples[3 * jump + 2];
    const source = row * size;
    const scale = 1 / (inverse[source + from] + inverse[source + over] - inverse[source + to]);
    for (let k = 0; k < size; k++) inverse[source + k] *= scale;
    values[row] *= scale;
    norms[row] *= scale * scale;
    for (let other = 0, at = 0; other < size; other++, at += size) {
      const factor = inverse[at + from] + inverse[at + over] - inverse[at + to];
      if (other === row || Math.abs(factor) < 1e-11) continue;
      let norm = 0;
      for (let k = 0; k < size; k++) {
        const entry = inverse[at + k] - factor * inverse[source + k];
        inverse[at + k] = entry;
        norm += entry * entry;
      }
      norms[other] = norm;
      values[other] -= factor * values[row];
    }
    this.basis[row] = jump;
    this.pivots++;
  }

  private weightsIn(
    row: number,
    pegs: Uint8Array,
    target: readonly number[],
  ): Int32Array | undefined {
    const { size, inverse } = this;
    const at = row * size;
    let unit = Infinity;
    for (let k = at; k < at + size; k++) {
      if (Math.abs(inverse[k]) > EPSILON) unit = Math.min(unit, Math.abs(inverse[k]));
    }
    const weights = new Int32Array(size);
    for (let denominator = 1; denominator <= MAX_DENOMINATOR; denominator++) {
      const scale = (-Math.sign(this.values[row]) * denominator) / unit;
      let hole = 0;
      for (; hole < size; hole++) {
        const weight = inverse[at + hole] * scale;
        weights[hole] = Math.round(weight);
        if (!(Math.abs(weight - weights[hole]) < 0.01 && Math.abs(weight) < MAX_WEIGHT)) break;
      }
      if (hole === size) return refutes(this.graph, weights, pegs, target) ? weights : undefined;
    }
    return undefined;
  }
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
  let slack = 0;
  for (let hole = 0; hole < pegs.length; hole++) slack += weights[hole] * pegs[hole];
  for (const hole of target) slack -= weights[hole];
  return slack < 0;
}
