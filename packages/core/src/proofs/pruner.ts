// Drops the positions that pagodas prove lost, and learns new pagodas from the ones that get past.
//
// The pagodas aim not at the targets but at waypoints: all the positions a jump or two before them.
// Every solution passes through one, so a position is lost when each waypoint has a pagoda against
// it. That is far stronger for a finish at the edge, whose last jumps are all but forced.
import { hasBit } from '../search/bitboard.js';
import { weigh, type Graph } from '../search/graph.js';
import type { Steps } from '../search/runSearch.js';
import type { Target } from '../search/task.js';
import { PagodaFilter } from './pagodaFilter.js';
import { PagodaFinder } from './pagodaFinder.js';
import { predecessorsOf } from './targets.js';

/** The most waypoints that are worth having one, two and three jumps before the targets. */
const MAX_WAYPOINTS = [48, 48, 12];

// The schedule counts positions expanded. One linear program takes about as long as 30 of them.
const FIRST_GAP = 1000;
const MIN_GAP = 20;
const PER_PAGODA = 20;
const SOONER = 0.6;
const LATER = 1.1;

/**
 * The waypoints that a position may yet reach, as bit `index % 32` for each. What is out of reach
 * stays so, and children inherit this to skip those filters.
 */
export type WaypointSet = number;

export const ALL_WAYPOINTS = -1;

export class Pruner {
  /** The waypoints after each jump that the last call of `keep` kept. */
  readonly waypointsAfter: Int32Array;
  /** A position with fewer pegs is past the waypoints, so the filters say nothing about it. */
  readonly fewestPegs: number;
  private readonly waypoints: readonly Target[];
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
    this.waypoints = waypoints;
    this.filters = waypoints.map(() => new PagodaFilter(graph));
    this.waypointsAfter = new Int32Array(graph.jumpCount);
    this.finder = new PagodaFinder(graph);
    this.pegs = new Uint8Array(graph.holeCount);
  }

  get byteLength(): number {
    return this.filters.reduce((sum, filter) => sum + filter.byteLength, 0);
  }

  /** The waypoints that no pagoda rules out for this position. */
  waypointsOf(low: number, high: number): WaypointSet {
    let waypoints = 0;
    this.filters.forEach((filter, index) => {
      if (filter.admits(low, high)) waypoints |= 1 << index;
    });
    return waypoints;
  }

  /** Whether some waypoint has no pagoda against this position. */
  admits(low: number, high: number): boolean {
    const { filters } = this;
    for (let k = 0; k < filters.length; k++) if (filters[k].admits(low, high)) return true;
    return false;
  }

  /** Looks for new pagodas against the position, and returns how many it found. */
  *findPagodas(low: number, high: number, waypoints = ALL_WAYPOINTS): Steps<number> {
    let learned = 0;
    for (const [index, filter] of this.filters.entries()) {
      if (((waypoints >>> index) & 1) === 0 || !filter.admits(low, high)) continue;
      if (filter.isFull || !(yield* this.refute(index, low, high))) break;
      learned++;
      yield;
    }
    return learned;
  }

  /** Moves the jumps that may still win to the front of the list, and returns how many they are. */
  keep(
    low: number,
    high: number,
    jumps: Int32Array,
    count: number,
    waypoints = ALL_WAYPOINTS,
  ): number {
    const { filters, waypointsAfter } = this;
    let kept = 0;
    for (let rest = waypoints; rest !== 0 && kept < count; rest &= rest - 1) {
      const bit = 31 - Math.clz32(rest & -rest);
      waypoints ^= 1 << bit;
      for (let index = bit; index < filters.length; index += 32) {
        const filter = filters[index];
        if (!filter.admits(low, high)) continue;
        waypoints |= 1 << bit;
        for (let k = kept; k < count; k++) {
          const jump = jumps[k];
          if (!filter.allows(jump)) continue;
          jumps[k] = jumps[kept];
          // The waypoints before this one have all refused the jump.
          waypointsAfter[kept] = rest;
          jumps[kept++] = jump;
        }
      }
    }
    for (let k = 0; k < kept; k++) waypointsAfter[k] &= waypoints;
    return kept;
  }

  private *refute(index: number, low: number, high: number): Steps<boolean> {
    const { pegs } = this;
    const [filter, waypoint] = [this.filters[index], this.waypoints[index]];
    for (let hole = 0; hole < pegs.length; hole++) pegs[hole] = hasBit(low, high, hole);
    const weights = yield* this.finder.find(pegs, waypoint);
    if (weights && !filter.isFull) filter.add(weights, weigh(weights, waypoint));
    return weights !== undefined;
  }
}

/** Says when to look for more pagodas: sooner after a success, and later after a failure. */
export class PagodaSchedule {
  private wait: number;

  constructor(
    private gap = FIRST_GAP,
    private readonly leastGap = MIN_GAP,
  ) {
    this.wait = gap;
  }

  isDueAfter(positions: number): boolean {
    return (this.wait -= positions) <= 0;
  }

  record(learned: number): void {
    this.gap = Math.max(this.leastGap, this.gap * (learned > 0 ? SOONER : LATER));
    this.wait = this.gap + learned * PER_PAGODA;
  }
}
