// A move pagoda weighs the holes so that no move raises the total under the pegs by more than some
// gain. A position cannot reach a waypoint in so many moves if that many gains still leave it lighter
// than the lightest waypoint. With no gain this is a plain pagoda.
//
// Any whole numbers will do as weights: the gain and the lightest waypoint are worked out from them,
// over every move and every waypoint. So floating point only suggests, and weights that were learned
// for other waypoints can serve again.
import { weighBits, type Bits } from '../search/bitboard.js';
import type { Graph } from '../search/graph.js';
import type { Steps } from '../search/runSearch.js';
import { MoveSimplex } from './moveSimplex.js';
import type { MoveTable } from './moveTable.js';
import { PagodaFilter } from './pagodaFilter.js';

/** About 150 pagodas. */
const MAX_WORDS = 64;
/** Leaves room for as many new ones. */
const MAX_REUSED = 80;
/** The largest weight after rounding. Small ones pack better, so the first that works is taken. */
const SCALES = [120, 840];

export class MovePagodas {
  /** The weights in use, the oldest first. */
  readonly learned: Int32Array[] = [];
  /** For positions before a move is made, and after. */
  readonly before: PagodaFilter;
  readonly after: PagodaFilter;
  private readonly simplex: MoveSimplex;

  /** After the move, a waypoint must be within `movesLeft` more. */
  constructor(
    graph: Graph,
    moves: MoveTable,
    waypoints: readonly Bits[],
    private readonly movesLeft: number,
  ) {
    this.simplex = new MoveSimplex(graph, moves, Int32Array.from(waypoints.flat()));
    this.before = new PagodaFilter(graph);
    this.after = new PagodaFilter(graph, MAX_WORDS);
  }

  /** Takes the earlier weights, the newest first, that rule out more of a sample of positions. */
  *reuse(earlier: readonly Int32Array[], sample: readonly Bits[]): Steps<void> {
    for (const weights of [...earlier].reverse()) {
      if (this.learned.length === MAX_REUSED) break;
      const [gain, needed] = this.limitsOf(weights);
      const left = sample.filter(([low, high]) => weighBits(weights, low, high) >= needed);
      if (left.length < sample.length) this.add(weights, gain, needed);
      sample = left;
      yield;
    }
    this.learned.reverse();
  }

  /** Looks for a pagoda against a position before its move. True if it found one. */
  *learn(low: number, high: number): Steps<boolean> {
    if (this.after.isFull) return false;
    const suggested = yield* this.simplex.refute(low, high, this.movesLeft + 1);
    if (!suggested) return false;
    const largest = Math.max(...suggested.map(Math.abs));
    for (const scale of SCALES) {
      const weights = Int32Array.from(suggested, (weight) =>
        Math.round((weight * scale) / largest),
      );
      const [gain, needed] = this.limitsOf(weights);
      if (weighBits(weights, low, high) + gain < needed) {
        this.add(weights, gain, needed);
        return true;
      }
    }
    return false;
  }

  private limitsOf(weights: Int32Array): [gain: number, needed: number] {
    const [gain, lightest] = this.simplex.extremesOf(weights);
    return [gain, lightest - gain * this.movesLeft];
  }

  private add(weights: Int32Array, gain: number, needed: number): void {
    this.learned.push(weights);
    this.before.add(weights, needed - gain);
    this.after.add(weights, needed);
  }
}
