// Seeks the fewest whole moves, in any fractions, that take a position to some mix of waypoints. When
// that is too many, or no mix of moves will do, it suggests the weights of a move pagoda.
import { hasBit } from '../search/bitboard.js';
import type { Graph } from '../search/graph.js';
import type { Steps } from '../search/runSearch.js';
import { DualSimplex, PIVOTS_PER_BASIS, unevenCost, weighJumps } from './dualSimplex.js';
import type { MoveTable } from './moveTable.js';

/** The weights come from the costs, which must therefore stay close to 1 a move and 0 a waypoint. */
const COST_NOISE = 1e-5;
const COST_SLACK = 1e-8;
/** A search that takes longer is going in circles. */
const PIVOTS_PER_ROW = 20;
/** How far past the moves allowed the cost must be, for the weights to survive rounding. */
const MARGIN = 0.05;

/** For each byte, what its values weigh. Shared, as nothing pauses while it is in use. No pegs weigh 0. */
const byteSums = /* @__PURE__ */ new Float64Array(8 * 256);

/**
 * Its columns are the moves and then the waypoints. There is a constraint for each hole, and a last
 * one that makes the shares of the waypoints add up to 1.
 */
export class MoveSimplex extends DualSimplex {
  private readonly jumpDrops: Float64Array;

  /** The waypoints are two words each. */
  constructor(
    private readonly graph: Graph,
    private readonly moves: MoveTable,
    private readonly waypoints: Int32Array,
  ) {
    super(graph.holeCount + 1, moves.count + waypoints.length / 2);
    this.jumpDrops = new Float64Array(graph.jumpCount);
  }

  /** Weights for each hole, or undefined if the position may be within that many moves. */
  *refute(low: number, high: number, mostMoves: number): Steps<Float64Array | undefined> {
    const { costs, stride } = this;
    const { holeCount } = this.graph;
    if (this.pivots > PIVOTS_PER_BASIS) {
      this.reset(stride);
      for (let column = 0; column < costs.length; column++) costs[column] = this.costOf(column);
    }
    for (let hole = 0; hole < holeCount; hole++) this.setRightSide(hole, hasBit(low, high, hole));
    this.setRightSide(holeCount, 1);
    for (let step = 0; step < PIVOTS_PER_ROW * stride; step++) {
      // The cost only rises, so there is no need to wait for a true mix.
      if (this.costOfMix() > mostMoves + MARGIN) return this.weightsFromCosts();
      const row = this.leavingRow();
      if (row < 0) return undefined;
      this.fillPivotRow(this.inverse.subarray(row * stride, (row + 1) * stride));
      const column = this.chooseColumn(row, costs.length, COST_SLACK);
      if (column < 0) return this.weightsOf(row).subarray(0, holeCount);
      this.enter(row, column);
      if (this.isPauseDue()) yield;
    }
    this.distrust();
    return undefined;
  }

  /** The most weight that a move adds, and the least that a waypoint has. Sums of whole numbers are exact. */
  extremesOf(weights: Int32Array): [gain: number, lightest: number] {
    const { pivotRow } = this;
    const { count } = this.moves;
    this.fillPivotRow(Float64Array.of(...weights, 0));
    let [gain, lightest] = [0, Infinity];
    for (let move = 0; move < count; move++) gain = Math.max(gain, -pivotRow[move]);
    for (let column = count; column < pivotRow.length; column++)
      lightest = Math.min(lightest, pivotRow[column]);
    return [gain, lightest];
  }

  private costOf(column: number): number {
    return +(column < this.moves.count) + COST_NOISE * unevenCost(column);
  }

  private costOfMix(): number {
    const { basis, values, stride } = this;
    let cost = 0;
    for (let row = 0; row < stride; row++) {
      if (basis[row] >= 0) cost += this.costOf(basis[row]) * values[row];
    }
    return cost;
  }

  private weightsFromCosts(): Float64Array {
    const { basis, inverse, stride } = this;
    const weights = new Float64Array(this.graph.holeCount);
    basis.forEach((column, row) => {
      for (let hole = 0; column >= 0 && hole < weights.length; hole++)
        weights[hole] -= this.costOf(column) * inverse[row * stride + hole];
    });
    return weights;
  }

  /** Weighs every column: a move from the move before it, and a waypoint a byte at a time. */
  private fillPivotRow(weights: Float64Array): void {
    const { pivotRow, jumpDrops, waypoints } = this;
    const { holeCount } = this.graph;
    const { count, earlier, lastJumps } = this.moves;
    weighJumps(this.graph, weights, 0, jumpDrops);
    // The proof in `extremesOf` starts here too, so nothing may be left from an earlier search.
    pivotRow[0] = 0;
    for (let move = 1; move < count; move++)
      pivotRow[move] = pivotRow[earlier[move]] + jumpDrops[lastJumps[move]];

    const sums = byteSums;
    sums[0] = weights[holeCount];
    for (let hole = 0; hole < holeCount; hole++) {
      const [start, length] = [256 * (hole >> 3), 1 << (hole & 7)];
      for (let k = start; k < start + length; k++) sums[k + length] = sums[k] + weights[hole];
    }
    for (let at = 0, column = count; at < waypoints.length; at += 2, column++) {
      const low = waypoints[at];
      let sum = sums[low & 255] + sums[256 + ((low >>> 8) & 255)];
      sum += sums[512 + ((low >>> 16) & 255)] + sums[768 + (low >>> 24)];
      for (let high = waypoints[at + 1], start = 1024; high !== 0; high >>>= 8, start += 256)
        sum += sums[start + (high & 255)];
      pivotRow[column] = sum;
    }
  }

  private enter(row: number, column: number): void {
    const { triples, holeCount } = this.graph;
    const { count, earlier, lastJumps } = this.moves;
    if (column < count) {
      for (let move = column; move > 0; move = earlier[move])
        this.addJump(triples, lastJumps[move]);
    } else {
      const [low, high] = this.waypoints.subarray(2 * (column - count));
      for (let hole = 0; hole < holeCount; hole++)
        if (hasBit(low, high, hole)) this.addEntry(hole, 1);
      this.addEntry(holeCount, 1);
    }
    this.pivot(row, column);
  }
}
