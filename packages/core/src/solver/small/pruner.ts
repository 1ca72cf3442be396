// Drops the positions that pagodas prove lost, and learns new pagodas from the ones that get past.
//
// The pagodas aim not at the targets but at waypoints: all the positions a jump or two before them.
// Every solution passes through one, so a position is lost when each waypoint has a pagoda against
// it. That is far stronger for a finish at the edge, whose last jumps are all but forced.
import type { Graph } from '../graph.js';
import { PagodaFinder } from '../pagodaFinder.js';
import type { Steps } from '../../search/runSearch.js';
import { predecessorsOf } from '../targets.js';
import type { Target } from '../task.js';
import { hasBit } from './bitboard.js';
import { PagodaFilter } from './pagodaFilter.js';

/** The most waypoints that are worth having one, two and three jumps before the targets. */
const MAX_WAYPOINTS = [48, 48, 12];

/**
 * The waypoints that a position may yet reach, as bit `index % 32` for each. What is out of reach
 * stays so, and children inherit this to skip those filters.
 */
export type Hopes = number;

export const ALL_HOPES = -1;

export class Pruner {
  /** The hopes after each jump that the last call of `keep` kept. */
  readonly hopesAfter: Int32Array;
  /** A position with fewer pegs is past the waypoints, so the filters say nothing about it. */
  readonly fewestPegs: number;
  private readonly filters: PagodaFilter[];
  private readonly finder: PagodaFinder;
  private readonly pegs: Uint8Array;

  constructor(graph: Graph, targets: readonly Target[], mostJumpsBack = Infinity) {
    let waypoints = targets;
    this.fewestPegs = targets[0].length;
    for (const most of MAX_WAYPOINTS.slice(0, mostJumpsBack)) {
      if (waypoints.length > most) break;
      const earlier = predecessorsOf(graph, waypoints);
      if (earlier.length > most) break;
      waypoints = earlier;
      this.fewestPegs++;
    }
    this.filters = waypoints.map((waypoint) => new PagodaFilter(graph, waypoint));
    this.hopesAfter = new Int32Array(graph.jumpCount);
    this.finder = new PagodaFinder(graph);
    this.pegs = new Uint8Array(graph.holeCount);
  }

  get byteLength(): number {
    return this.filters.reduce((sum, filter) => sum + filter.byteLength, 0);
  }

  /** The waypoints that no pagoda rules out for this position. */
  hopesOf(low: number, high: number): Hopes {
    let hopes = 0;
    this.filters.forEach((filter, index) => {
      if (filter.admits(low, high)) hopes |= 1 << index;
    });
    return hopes;
  }

  /** Whether some waypoint has no pagoda against this position. */
  admits(low: number, high: number): boolean {
    const { filters } = this;
    for (let k = 0; k < filters.length; k++) if (filters[k].admits(low, high)) return true;
    return false;
  }

  /** Looks for new pagodas against the position, and returns how many it found. */
  *learnFrom(low: number, high: number, hopes = ALL_HOPES): Steps<number> {
    let learned = 0;
    for (const [index, filter] of this.filters.entries()) {
      if (((hopes >>> index) & 1) === 0 || !filter.admits(low, high)) continue;
      if (filter.isFull || !(yield* this.refute(filter, low, high))) break;
      learned++;
      yield;
    }
    return learned;
  }

  /** Moves the jumps that may still win to the front of the list, and returns how many they are. */
  keep(low: number, high: number, jumps: Int32Array, count: number, hopes = ALL_HOPES): number {
    const { filters, hopesAfter } = this;
    let kept = 0;
    for (let rest = hopes; rest !== 0 && kept < count; rest &= rest - 1) {
      const bit = 31 - Math.clz32(rest & -rest);
      hopes ^= 1 << bit;
      for (let index = bit; index < filters.length; index += 32) {
        const filter = filters[index];
        if (!filter.admits(low, high)) continue;
        hopes |= 1 << bit;
        for (let k = kept; k < count; k++) {
          const jump = jumps[k];
          if (!filter.allows(jump)) continue;
          jumps[k] = jumps[kept];
          // The waypoints before this one have all refused the jump.
          hopesAfter[kept] = rest;
          jumps[kept++] = jump;
        }
      }
    }
    for (let k = 0; k < kept; k++) hopesAfter[k] &= hopes;
    return kept;
  }

  private *refute(filter: PagodaFilter, low: number, high: number): Steps<boolean> {
    const { pegs } = this;
    for (let hole = 0; hole < pegs.length; hole++) pegs[hole] = hasBit(low, high, hole);
    const weights = yield* this.finder.find(pegs, filter.target);
    if (weights && !filter.isFull) filter.add(weights);
    return weights !== undefined;
  }
}
