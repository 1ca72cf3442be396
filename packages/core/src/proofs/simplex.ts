// Every solution plays each jump some number of times, and together those jumps add up to the
// difference between the position and the target. This file asks whether any mix of jumps does, in
// any fractions, by the dual simplex method. When none does, the row that the method is stuck on
// holds the weights of a pagoda.
//
// Only the right-hand side depends on the position, so each call starts from the basis of the last
// and takes a few pivots. Landmarks, if given, add a constraint each: one that is due needs one of
// its jumps. It joins the program when the mix misses it, and leaves when it has room to spare.
//
// Nothing here is a proof, since it is all floating point. Callers check the weights in whole numbers.
import { bitAt } from '../search/bitboard.js';
import type { Graph } from '../search/graph.js';
import type { Steps } from '../search/runSearch.js';
import type { Landmark, Landmarks } from './landmarks.js';

const EPSILON = 1e-7;
/** Any mix will do, so a pivot may cost this much more than the cheapest. */
const COST_SLACK = 0.5;
/** As a share of its row's length. Anything smaller is taken for a rounding error. */
const SMALLEST_PIVOT = 1e-8;
/** Rounding errors pile up, so the basis starts afresh after this many pivots. */
const PIVOTS_PER_BASIS = 20_000;
const WORK_PER_PAUSE = 100_000;
/** Marks a row that has no jump yet, and must come to zero. */
const ARTIFICIAL = -1;
/** Marks the row of a landmark that has just joined. */
const SURPLUS = -2;

export class Simplex {
  /** Entries of the inverse that were updated so far, as a measure of time. */
  work = 0;
  /** The landmarks in the program. Their constraints follow those of the holes. */
  readonly active: Landmark[] = [];
  /** How often the mix plays each jump, as of the last look for a landmark. */
  readonly times: Float64Array;
  private readonly stride: number;
  private size = 0;
  private readonly inverse: Float64Array;
  private readonly norms: Float64Array;
  private readonly values: Float64Array;
  private readonly rightSide: Int8Array;
  private readonly basis: Int32Array;
  /** For each jump, and then for the surplus of each active landmark. */
  private readonly costs: Float64Array;
  private readonly firstCosts: Float64Array;
  private readonly pivotRow: Float64Array;
  /** The jumps of the mix, the most played first. */
  private readonly played: Int32Array;
  private readonly constraints: Int32Array;
  private pivots = Infinity;

  constructor(
    private readonly graph: Graph,
    private readonly landmarks?: Landmarks,
  ) {
    const stride = (this.stride = (landmarks ? 2 : 1) * graph.holeCount);
    this.inverse = new Float64Array(stride * stride);
    this.norms = new Float64Array(stride);
    this.values = new Float64Array(stride);
    this.rightSide = new Int8Array(stride);
    this.basis = new Int32Array(stride);
    this.costs = new Float64Array(graph.jumpCount + stride);
    // Any positive costs will do. Uneven ones keep the method from going in circles.
    this.firstCosts = this.costs.map((_, column) => 1 + ((column * column * 0.618034) % 1));
    this.pivotRow = new Float64Array(graph.jumpCount + stride);
    this.times = new Float64Array(graph.jumpCount);
    this.played = new Int32Array(stride);
    this.constraints = new Int32Array(stride);
  }

  /**
   * Weights for each hole and then for each active landmark, or undefined if a mix exists or none was
   * ruled out. `difference` is the pegs less the target.
   */
  *refute(difference: Int8Array): Steps<Float64Array | undefined> {
    if (this.pivots > PIVOTS_PER_BASIS) this.reset();
    this.load(difference);
    this.resetCosts();
    let pauseAt = this.work + WORK_PER_PAUSE;
    for (let step = 0; step < 10 * this.stride; step++) {
      let row = this.leavingRow();
      if (row < 0 && this.landmarks) row = this.addMissed(this.landmarks);
      if (row < 0) return undefined;
      const column = this.enteringColumn(row);
      if (column < 0) {
        const sign = -Math.sign(this.values[row]);
        const start = row * this.stride;
        const weights = this.inverse.slice(start, start + this.size);
        for (let k = 0; k < weights.length; k++) weights[k] *= sign;
        return weights;
      }
      this.pivot(row, column);
      if (this.work < pauseAt) continue;
      pauseAt = this.work + WORK_PER_PAUSE;
      yield;
    }
    this.distrust();
    return undefined;
  }

  /** Starts the next call afresh. For when rounding errors have spoilt a suggestion. */
  distrust(): void {
    this.pivots = Infinity;
  }

  private reset(): void {
    const { stride, inverse } = this;
    this.size = this.graph.holeCount;
    this.active.length = this.pivots = 0;
    inverse.fill(0);
    for (let row = 0; row < this.size; row++) inverse[row * stride + row] = 1;
    this.norms.fill(1);
    this.values.fill(0);
    this.rightSide.fill(0);
    this.basis.fill(ARTIFICIAL);
  }

  /** Makes the last mix the cheapest, so that the next one is sought close to it. */
  private resetCosts(): void {
    const { costs, basis, size } = this;
    costs.set(this.firstCosts);
    for (let row = 0; row < size; row++) if (basis[row] >= 0) costs[basis[row]] = 0;
  }

  private load(difference: Int8Array): void {
    // A landmark that proved the last position lost never got its pivot.
    if (this.basis[this.size - 1] === SURPLUS) this.drop(this.size - 1, this.size - 1);
    const { size, stride, inverse, values, rightSide, active } = this;
    const { holeCount } = this.graph;
    for (let k = 0; k < size; k++) {
      const wanted =
        k < holeCount
          ? difference[k]
          : this.landmarks!.isDue(active[k - holeCount].window, active[k - holeCount].patterns);
      const change = wanted - rightSide[k];
      if (change === 0) continue;
      rightSide[k] = wanted;
      for (let row = 0; row < size; row++) values[row] += change * inverse[row * stride + k];
      this.work += size;
    }
  }

  /** The row that is furthest out of bounds, by steepest edge, or -1 if none is. */
  private leavingRow(): number {
    const { values, basis, norms, size } = this;
    let best = -1;
    let most = 0;
    for (let row = 0; row < size; row++) {
      const excess = basis[row] === ARTIFICIAL ? Math.abs(values[row]) : -values[row];
      if (excess < EPSILON || excess * excess <= most * norms[row]) continue;
      most = (excess * excess) / norms[row];
      best = row;
    }
    return best;
  }

  /** Gives a row to a landmark that the mix misses. -1 if there is none. */
  private addMissed(landmarks: Landmarks): number {
    const { size, stride, inverse, values, basis, times, played } = this;
    times.fill(0);
    let count = 0;
    for (let row = 0; row < size; row++) {
      if (values[row] < EPSILON || basis[row] < 0) continue;
      times[basis[row]] = values[row];
      let at = count++;
      for (; at > 0 && times[played[at - 1]] < values[row]; at--) played[at] = played[at - 1];
      played[at] = basis[row];
    }
    const missed = size < stride && landmarks.findMissed(played, count, times);
    if (!missed) return -1;
    let total = 0;
    const start = size * stride;
    inverse.fill(0, start, start + size);
    for (let row = 0, at = 0; row < size; row++, at += stride) {
      inverse[at + size] = 0;
      if (basis[row] < 0 || !bitAt(missed.jumpSet, basis[row])) continue;
      total += values[row];
      for (let k = 0; k < size; k++) inverse[start + k] += inverse[at + k];
    }
    inverse[start + size] = -1;
    let norm = 0;
    for (let k = start; k <= start + size; k++) norm += inverse[k] * inverse[k];
    this.norms[size] = norm;
    values[size] = total - 1;
    basis[size] = SURPLUS;
    this.rightSide[size] = 1;
    this.costs[this.graph.jumpCount + this.active.length] = 0;
    this.active.push(missed);
    return this.size++;
  }

  /** The cheapest jump or surplus that brings the row towards zero, or -1 if none does. */
  private enteringColumn(row: number): number {
    const { inverse, costs, pivotRow, active } = this;
    const { triples, jumpCount, holeCount } = this.graph;
    const at = row * this.stride;
    for (let jump = 0, k = 0; jump < jumpCount; jump++, k += 3) {
      pivotRow[jump] =
        inverse[at + triples[k]] + inverse[at + triples[k + 1]] - inverse[at + triples[k + 2]];
    }
    for (let k = 0; k < active.length; k++) {
      const entry = inverse[at + holeCount + k];
      pivotRow[jumpCount + k] = -entry;
      if (Math.abs(entry) < 1e-11) continue;
      const jumps = active[k].jumps;
      for (let j = 0; j < jumps.length; j++) pivotRow[jumps[j]] += entry;
    }
    const columns = jumpCount + active.length;
    const sign = Math.sign(this.values[row]);
    // Small pivots magnify rounding errors, so the largest of those that are nearly cheapest wins.
    let ratio = Infinity;
    for (let column = 0; column < columns; column++) {
      const entry = (pivotRow[column] *= sign);
      if (costs[column] + COST_SLACK < ratio * entry) ratio = (costs[column] + COST_SLACK) / entry;
    }
    let best = -1;
    let largest = SMALLEST_PIVOT * Math.sqrt(this.norms[row]);
    for (let column = 0; column < columns; column++) {
      const entry = pivotRow[column];
      if (entry <= largest || costs[column] > ratio * entry) continue;
      largest = entry;
      best = column;
    }
    this.work += 5 * columns;
    if (best < 0) return best;
    const step = costs[best] / largest;
    for (let column = 0; column < columns; column++)
      costs[column] = Math.abs(costs[column] - step * pivotRow[column]);
    pivotRow[best] *= sign;
    return best;
  }

  private pivot(row: number, column: number): void {
    const { size, stride, inverse, values, norms, active, constraints } = this;
    const { triples, jumpCount, holeCount } = this.graph;
    const isJump = column < jumpCount;
    const from = isJump ? triples[3 * column] : 0;
    const over = isJump ? triples[3 * column + 1] : 0;
    const to = isJump ? triples[3 * column + 2] : holeCount + column - jumpCount;
    let constraintCount = 0;
    for (let k = 0; isJump && k < active.length; k++) {
      if (bitAt(active[k].jumpSet, column)) constraints[constraintCount++] = holeCount + k;
    }
    const source = row * stride;
    const scale = 1 / this.pivotRow[column];
    let pivotNorm = 0;
    for (let k = source; k < source + size; k++) {
      const entry = (inverse[k] *= scale);
      pivotNorm += entry * entry;
    }
    values[row] *= scale;
    norms[row] = pivotNorm;
    let updated = 1;
    for (let other = 0, at = 0; other < size; other++, at += stride) {
      let factor = (isJump ? inverse[at + from] + inverse[at + over] : 0) - inverse[at + to];
      for (let k = 0; k < constraintCount; k++) factor += inverse[at + constraints[k]];
      if (other === row || Math.abs(factor) < 1e-11) continue;
      norms[other] = subtractRow(inverse, at, source, size, factor);
      values[other] -= factor * values[row];
      updated++;
    }
    this.work += updated * size;
    this.pivots++;
    if (isJump) this.basis[row] = column;
    else this.drop(row, to);
  }

  /** Takes out a landmark, and the row that holds its surplus. The last fill the gaps. */
  private drop(row: number, constraint: number): void {
    const { stride, inverse, active } = this;
    const { jumpCount, holeCount } = this.graph;
    const last = --this.size;
    inverse.copyWithin(row * stride, last * stride, last * stride + last + 1);
    for (let at = 0; at < last * stride; at += stride)
      inverse[at + constraint] = inverse[at + last];
    this.values[row] = this.values[last];
    this.norms[row] = this.norms[last];
    this.basis[row] = this.basis[last];
    this.rightSide[constraint] = this.rightSide[last];
    this.costs[jumpCount + constraint - holeCount] = this.costs[jumpCount + last - holeCount];
    active[constraint - holeCount] = active[last - holeCount];
    active.pop();
  }
}

/** Takes `factor` times one row from another, and returns the sum of the squares of what is left. */
function subtractRow(
  rows: Float64Array,
  at: number,
  source: number,
  length: number,
  factor: number,
): number {
  const end = (at + length) | 0;
  let even = 0;
  let odd = 0;
  for (; at < end - 3; at = (at + 4) | 0, source = (source + 4) | 0) {
    const a = (rows[at] -= factor * rows[source]);
    const b = (rows[(at + 1) | 0] -= factor * rows[(source + 1) | 0]);
    const c = (rows[(at + 2) | 0] -= factor * rows[(source + 2) | 0]);
    const d = (rows[(at + 3) | 0] -= factor * rows[(source + 3) | 0]);
    even += a * a + c * c;
    odd += b * b + d * d;
  }
  for (; at < end; at++, source++) {
    const entry = (rows[at] -= factor * rows[source]);
    even += entry * entry;
  }
  return even + odd;
}
