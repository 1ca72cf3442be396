// The steps of the dual simplex method, which seeks a mix of columns, in any fractions, that adds up
// to a right-hand side. When none does, the row that it is stuck on holds weights that show why.
// What the columns are is left to a subclass.
//
// Only the right-hand side depends on the position, so each search starts from the basis of the last.
// Nothing here is a proof, since it is all floating point. Callers check the weights in whole numbers.
import type { Graph } from '../search/graph.js';

export const EPSILON = 1e-7;
export const WORK_PER_PAUSE = 100_000;
/** Rounding errors pile up, so the basis starts afresh after this many pivots. */
export const PIVOTS_PER_BASIS = 20_000;
/** As a share of its row's length. Anything smaller is taken for a rounding error. */
const SMALLEST_PIVOT = 1e-8;
/** Marks a row that has no column yet, and must come to zero. */
const ARTIFICIAL = -1;

export abstract class DualSimplex {
  /** Entries that were updated so far, as a measure of time. */
  work = 0;
  /** Above zero for each column that the mix may not use. `pivotRow` must hold zero for those. */
  readonly barred: Int32Array;
  /** The constraints in use, of at most `stride`. */
  protected size = 0;
  protected pivots = Infinity;
  protected pauseAt = WORK_PER_PAUSE;
  protected readonly inverse: Float64Array;
  protected readonly norms: Float64Array;
  protected readonly values: Float64Array;
  protected readonly rightSide: Int8Array;
  /** The column of each row. */
  protected readonly basis: Int32Array;
  /** What each column would add to the cost of the mix. */
  protected readonly costs: Float64Array;
  protected readonly pivotRow: Float64Array;
  /** The column about to enter, as pairs of a constraint and its entry there. */
  private readonly entering: Int32Array;
  private enteringEnd = 0;

  constructor(
    protected readonly stride: number,
    columns: number,
  ) {
    this.inverse = new Float64Array(stride * stride);
    this.norms = new Float64Array(stride);
    this.values = new Float64Array(stride);
    this.rightSide = new Int8Array(stride);
    this.basis = new Int32Array(stride);
    this.costs = new Float64Array(columns);
    this.barred = new Int32Array(columns);
    this.pivotRow = new Float64Array(columns);
    this.entering = new Int32Array(6 * stride);
  }

  /** Starts the next search afresh. For when rounding errors have spoilt a suggestion. */
  distrust(): void {
    this.pivots = Infinity;
  }

  protected isPauseDue(): boolean {
    if (this.work < this.pauseAt) return false;
    this.pauseAt = this.work + WORK_PER_PAUSE;
    return true;
  }

  protected reset(size: number): void {
    const { stride, inverse } = this;
    this.size = size;
    this.pivots = 0;
    inverse.fill(0);
    for (let row = 0; row < size; row++) inverse[row * stride + row] = 1;
    this.norms.fill(1);
    this.values.fill(0);
    this.rightSide.fill(0);
    this.basis.fill(ARTIFICIAL);
  }

  protected setRightSide(constraint: number, wanted: number): void {
    const { size, stride, inverse, values, rightSide } = this;
    const change = wanted - rightSide[constraint];
    if (change === 0) return;
    rightSide[constraint] = wanted;
    for (let row = 0; row < size; row++) values[row] += change * inverse[row * stride + constraint];
    this.work += size;
  }

  /** The row that is furthest out of bounds, by steepest edge, or -1 if none is. */
  protected leavingRow(): number {
    const { values, basis, norms, size, barred } = this;
    let best = -1;
    let most = 0;
    for (let row = 0; row < size; row++) {
      const mustGo = basis[row] === ARTIFICIAL || barred[basis[row]] > 0;
      const excess = mustGo ? Math.abs(values[row]) : -values[row];
      if (excess < EPSILON || excess * excess <= most * norms[row]) continue;
      most = (excess * excess) / norms[row];
      best = row;
    }
    return best;
  }

  /**
   * The cheapest of the first `columns` that brings the row towards zero, or -1 if none does. It may
   * cost `slack` more than the very cheapest. Their entries in that row must be in `pivotRow`.
   * It brings the costs up to date, so a `pivot` on that column must follow.
   */
  protected chooseColumn(row: number, columns: number, slack: number): number {
    const { costs, pivotRow } = this;
    const sign = Math.sign(this.values[row]);
    // Small pivots magnify rounding errors, so the largest of those that are nearly cheapest wins.
    let ratio = Infinity;
    for (let column = 0; column < columns; column++) {
      const entry = (pivotRow[column] *= sign);
      if (costs[column] + slack < ratio * entry) ratio = (costs[column] + slack) / entry;
    }
    let best = -1;
    let largest = SMALLEST_PIVOT * Math.sqrt(this.norms[row]);
    for (let column = 0; column < columns; column++) {
      const entry = pivotRow[column];
      if (costs[column] > ratio * entry || entry <= largest) continue;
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

  /** For a row that no column brings towards zero: a weight for each constraint. */
  protected weightsOf(row: number): Float64Array {
    const sign = -Math.sign(this.values[row]);
    const start = row * this.stride;
    const weights = this.inverse.slice(start, start + this.size);
    for (let k = 0; k < weights.length; k++) weights[k] *= sign;
    return weights;
  }

  /** Describes the column of the next `pivot`, an entry at a time. */
  protected addEntry(constraint: number, entry: number): void {
    this.entering[this.enteringEnd++] = constraint;
    this.entering[this.enteringEnd++] = entry;
  }

  protected addJump(triples: ArrayLike<number>, jump: number): void {
    this.addEntry(triples[3 * jump], 1);
    this.addEntry(triples[3 * jump + 1], 1);
    this.addEntry(triples[3 * jump + 2], -1);
  }

  protected pivot(row: number, column: number): void {
    const { size, stride, inverse, values, norms, entering, enteringEnd } = this;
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
      let factor = 0;
      for (let k = 0; k < enteringEnd; k += 2)
        factor += inverse[at + entering[k]] * entering[k + 1];
      if (other === row || Math.abs(factor) < 1e-11) continue;
      norms[other] = subtractRow(inverse, at, source, size, factor);
      values[other] -= factor * values[row];
      updated++;
    }
    this.work += updated * size;
    this.pivots++;
    this.basis[row] = column;
    this.enteringEnd = 0;
  }
}

/** Writes into `drops` what each jump loses, under the weights that begin at `weights[at]`. */
export function weighJumps(
  { triples, jumpCount }: Graph,
  weights: Float64Array,
  at: number,
  drops: Float64Array,
): void {
  for (let jump = 0, k = 0; jump < jumpCount; jump++, k += 3)
    drops[jump] =
      weights[at + triples[k]] + weights[at + triples[k + 1]] - weights[at + triples[k + 2]];
}

/** Between 1 and 2. Uneven costs keep the method from going in circles. */
export function unevenCost(column: number): number {
  return 1 + ((column * column * 0.618034) % 1);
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
