// Every solution plays each jump some number of times, and together those jumps add up to the
// difference between the position and the target. This file asks whether any mix of jumps does, in
// any fractions. When none does, it suggests the weights of a pagoda.
//
// Landmarks, if given, add a constraint each: one that is due needs one of its jumps. It joins the
// program when the mix misses it, and leaves when it has room to spare.
import { bitAt } from '../search/bitboard.js';
import type { Graph } from '../search/graph.js';
import type { Steps } from '../search/runSearch.js';
import {
  DualSimplex,
  EPSILON,
  PIVOTS_PER_BASIS,
  unevenCost,
  weighJumps,
  WORK_PER_PAUSE,
} from './dualSimplex.js';
import type { Landmark, Landmarks } from './landmarks.js';

/** Any mix will do, so a pivot may cost this much more than the cheapest. */
const COST_SLACK = 0.5;
/** A search that takes longer is going in circles. */
const PIVOTS_PER_ROW = 10;
/** Marks the row of a landmark that has just joined. */
const SURPLUS = -2;

/** Its columns are the jumps, and then the surplus of each active landmark. */
export class JumpSimplex extends DualSimplex {
  /** The landmarks in the program. Their constraints follow those of the holes. */
  readonly active: Landmark[] = [];
  /** How often the mix plays each jump, as of the last look for a landmark. */
  readonly times: Float64Array;
  private readonly firstCosts: Float64Array;
  /** The jumps of the mix, the most played first. */
  private readonly played: Int32Array;

  constructor(
    private readonly graph: Graph,
    private readonly landmarks?: Landmarks,
  ) {
    const stride = (landmarks ? 2 : 1) * graph.holeCount;
    super(stride, graph.jumpCount + stride);
    // Any positive costs will do.
    this.firstCosts = this.costs.map((_, column) => unevenCost(column));
    this.times = new Float64Array(graph.jumpCount);
    this.played = new Int32Array(stride);
  }

  /**
   * Weights for each hole and then for each active landmark, or undefined if a mix exists or none was
   * ruled out. `difference` is the pegs less the target.
   */
  *refute(difference: Int8Array): Steps<Float64Array | undefined> {
    const { graph, active } = this;
    if (this.pivots > PIVOTS_PER_BASIS) {
      this.reset(graph.holeCount);
      active.length = 0;
    }
    this.load(difference);
    this.resetCosts();
    this.pauseAt = this.work + WORK_PER_PAUSE;
    for (let step = 0; step < PIVOTS_PER_ROW * this.stride; step++) {
      let row = this.leavingRow();
      if (row < 0 && this.landmarks) row = this.addMissed(this.landmarks);
      if (row < 0) return undefined;
      this.fillPivotRow(row);
      const column = this.chooseColumn(row, graph.jumpCount + active.length, COST_SLACK);
      if (column < 0) return this.weightsOf(row);
      this.enter(row, column);
      if (this.isPauseDue()) yield;
    }
    this.distrust();
    return undefined;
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
    const { active } = this;
    const { holeCount } = this.graph;
    for (let hole = 0; hole < holeCount; hole++) this.setRightSide(hole, difference[hole]);
    for (let k = 0; k < active.length; k++)
      this.setRightSide(holeCount + k, this.landmarks!.isDue(active[k].window, active[k].patterns));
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

  private fillPivotRow(row: number): void {
    const { inverse, pivotRow, active, barred } = this;
    const { jumpCount, holeCount } = this.graph;
    const at = row * this.stride;
    weighJumps(this.graph, inverse, at, pivotRow);
    for (let k = 0; k < active.length; k++) {
      const entry = inverse[at + holeCount + k];
      pivotRow[jumpCount + k] = -entry;
      if (Math.abs(entry) < 1e-11) continue;
      const jumps = active[k].jumps;
      for (let j = 0; j < jumps.length; j++) pivotRow[jumps[j]] += entry;
    }
    for (let jump = 0; jump < jumpCount; jump++) if (barred[jump] > 0) pivotRow[jump] = 0;
  }

  private enter(row: number, column: number): void {
    const { active } = this;
    const { triples, jumpCount, holeCount } = this.graph;
    if (column >= jumpCount) {
      const constraint = holeCount + column - jumpCount;
      this.addEntry(constraint, -1);
      this.pivot(row, column);
      return this.drop(row, constraint);
    }
    this.addJump(triples, column);
    for (let k = 0; k < active.length; k++) {
      if (bitAt(active[k].jumpSet, column)) this.addEntry(holeCount + k, 1);
    }
    this.pivot(row, column);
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
