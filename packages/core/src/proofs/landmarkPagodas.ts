// A pagoda with landmarks. Besides the weights of the holes, a few landmarks have a price each, and
// every jump loses at least as much weight as the prices of the landmarks that it belongs to. A
// solution plays a jump of each landmark that is due, so it loses at least the sum of their prices.
// A position that outweighs its target by less than that is lost.
//
// What a jump loses beyond its prices is its waste. A jump that wastes more than a pair has to spare
// is in none of its solutions, so it is barred there and in every pair that follows. A pagoda need not
// hold for barred jumps, which makes stronger ones possible.
//
// The simplex method suggests weights and prices, which are rounded and checked in whole numbers.
// What passes holds for every pair on the board that bars the same jumps, so the most useful are kept.
import { changesOf, type Graph } from '../search/graph.js';
import type { Steps } from '../search/runSearch.js';
import type { Target } from '../search/task.js';
import { JumpSimplex } from './jumpSimplex.js';
import { Landmarks, type End } from './landmarks.js';

interface PricedPagoda {
  readonly weights: Int32Array;
  /** For each landmark: its window, its patterns and its price. */
  readonly prices: Int32Array;
  /** The jumps that it does not hold for. It says nothing unless they are all barred. */
  readonly exceptions: Int32Array;
  readonly mostWaste: number;
  lastUsed: number;
}

/** More would take longer to test than to find again. */
const KEPT_PER_HOLE = 3;
/** The largest weight or price. Sums over a board stay within a word. */
const SCALE = 1 << 20;
/** A barred jump whose waste is this little below zero is mended like the others, not made an exception. */
const ROUNDING_ERROR = 64;
const UNKNOWN = -(2 ** 30);

/** Follows a position and its target as jumps bring them together, and proves what pairs it can lost. */
export class LandmarkPagodas {
  /** The pegs of each end. */
  readonly pegs: [Uint8Array, Uint8Array];
  private readonly difference: Int8Array;
  private readonly landmarks: Landmarks;
  private readonly simplex: JumpSimplex;
  private readonly capacity: number;
  private readonly kept: PricedPagoda[] = [];
  /** At `jump * capacity`: the weight that the jump loses under each pagoda. */
  private readonly drops: Int32Array;
  /** Laid out as `drops`. */
  private readonly wastes: Int32Array;
  /** At `depth * capacity`: each pagoda's `leadOf` after that many jumps, or `UNKNOWN`. */
  private readonly leads: Int32Array;
  /** For each pagoda, the sum of all its prices. */
  private readonly mostDue: Int32Array;
  /** For each jump, the pagoda that last ruled it out. */
  private readonly lastAgainst: Int32Array;
  /** For each jump, 1 more than the depth at which it was barred, or 0. */
  private readonly barred: Int32Array;
  private deepestBar = 0;
  /** While barring: the pagodas with little to spare, as pairs of an index and that amount. */
  private readonly tight: Int32Array;
  private ownWork = 0;
  private uses = 0;

  constructor(private readonly graph: Graph) {
    const { holeCount, jumpCount } = graph;
    this.pegs = [new Uint8Array(holeCount), new Uint8Array(holeCount)];
    this.difference = new Int8Array(holeCount);
    this.landmarks = new Landmarks(graph);
    this.simplex = new JumpSimplex(graph, this.landmarks);
    this.capacity = KEPT_PER_HOLE * holeCount;
    this.drops = new Int32Array(jumpCount * this.capacity);
    this.wastes = new Int32Array(jumpCount * this.capacity);
    this.leads = new Int32Array((holeCount + 1) * this.capacity);
    this.mostDue = new Int32Array(this.capacity);
    this.lastAgainst = new Int32Array(jumpCount);
    this.barred = this.simplex.barred;
    this.tight = new Int32Array(2 * this.capacity);
  }

  /** About the most memory that one takes. */
  static bytesFor({ holeCount, jumpCount }: Graph): number {
    return 32 * holeCount ** 2 + 4 * KEPT_PER_HOLE * holeCount * (2 * jumpCount + 4 * holeCount);
  }

  /** Steps taken so far, as a measure of time. */
  get work(): number {
    return this.ownWork + this.simplex.work + this.landmarks.work;
  }

  /** How often each jump is played in the mix that the last `refute` found. */
  get times(): Float64Array {
    return this.simplex.times;
  }

  /** Starts on a new pair, at depth 0. */
  load(pegs: Uint8Array, target: Target): void {
    for (let hole = 0; hole < pegs.length; hole++) {
      if (this.pegs[0][hole] !== pegs[hole]) this.toggle(0, hole);
      if (this.pegs[1][hole] !== +target.includes(hole)) this.toggle(1, hole);
    }
    this.leads.fill(UNKNOWN, 0, this.capacity);
    this.liftBars(0);
  }

  /** Plays a jump on the position, or takes it back from the target. A second call undoes the first. */
  flip(end: End, jump: number): void {
    for (let at = 3 * jump; at < 3 * jump + 3; at++) this.toggle(end, this.graph.triples[at]);
    this.ownWork += 200;
  }

  /**
   * Whether the pair passes every kept pagoda. It is `jump` away from the last at `depth - 1`. This
   * also lifts the bars of the pairs left behind, so every pair but the first must come through here.
   */
  admits(depth: number, jump: number): boolean {
    const { kept, leads, drops, mostDue, lastAgainst } = this;
    const after = depth * this.capacity;
    const before = after - this.capacity;
    const lost = jump * this.capacity;
    if (this.deepestBar > depth) this.liftBars(depth);
    if (this.barred[jump] > 0) return false;
    const suspect = lastAgainst[jump];
    if (kept.length > 0 && this.rulesOut(suspect, before, lost)) return false;
    this.ownWork += 2 * kept.length;
    for (let index = 0; index < kept.length; index++) {
      const isDoubtful = leads[before + index] - drops[lost + index] < mostDue[index];
      if (isDoubtful && this.rulesOut(index, before, lost)) {
        lastAgainst[jump] = index;
        return false;
      }
      leads[after + index] = leads[before + index] - drops[lost + index];
    }
    return true;
  }

  /** Looks for a new pagoda against the pair last admitted at this depth. True if that proves it lost. */
  *refute(depth: number): Steps<boolean> {
    // The fewer jumps a pagoda needs barred, the more often it serves again. So new bars come second.
    if (yield* this.findPagoda()) return true;
    this.barWasteful(depth);
    const isMixBarred = this.times.some((times, jump) => times > 0 && this.barred[jump] > 0);
    return isMixBarred && (yield* this.findPagoda());
  }

  private *findPagoda(): Steps<boolean> {
    const suggested = yield* this.simplex.refute(this.difference);
    if (!suggested) return false;
    if (this.check(suggested)) return true;
    this.simplex.distrust();
    return false;
  }

  private barWasteful(depth: number): void {
    const { kept, leads, tight, wastes, capacity, barred } = this;
    let end = 0;
    for (let index = 0, at = depth * capacity; index < kept.length; index++, at++) {
      const pagoda = kept[index];
      if (leads[at] === UNKNOWN) leads[at] = this.leadOf(pagoda);
      if (leads[at] - this.mostDue[index] >= pagoda.mostWaste || !this.holds(pagoda)) continue;
      const spare = leads[at] - this.dueOf(pagoda);
      if (spare >= pagoda.mostWaste) continue;
      tight[end++] = index;
      tight[end++] = spare;
    }
    for (let jump = 0; jump < this.graph.jumpCount; jump++) {
      if (barred[jump] > 0) continue;
      let k = 0;
      while (k < end && wastes[jump * capacity + tight[k]] <= tight[k + 1]) k += 2;
      this.ownWork += k;
      if (k === end) continue;
      barred[jump] = depth + 1;
      kept[tight[k]].lastUsed = ++this.uses;
    }
    this.deepestBar = depth + 1;
  }

  /** Frees the jumps that were barred at this depth or deeper. */
  private liftBars(depth: number): void {
    const { barred } = this;
    for (let jump = 0; jump < this.graph.jumpCount; jump++)
      if (barred[jump] > depth) barred[jump] = 0;
    this.deepestBar = depth;
  }

  private holds({ exceptions }: PricedPagoda): boolean {
    for (let k = 0; k < exceptions.length; k++) if (this.barred[exceptions[k]] === 0) return false;
    return true;
  }

  private toggle(end: End, hole: number): void {
    this.pegs[end][hole] ^= 1;
    this.difference[hole] = this.pegs[0][hole] - this.pegs[1][hole];
    this.landmarks.toggle(end, hole);
  }

  /** `before` and `lost` are where the last pair's leads and the jump's drops begin. */
  private rulesOut(index: number, before: number, lost: number): boolean {
    const { leads } = this;
    const pagoda = this.kept[index];
    const drop = this.drops[lost + index];
    if (leads[before + index] === UNKNOWN) leads[before + index] = this.leadOf(pagoda) + drop;
    if (leads[before + index] - drop >= this.dueOf(pagoda) || !this.holds(pagoda)) return false;
    pagoda.lastUsed = ++this.uses;
    return true;
  }

  /** How much the position outweighs its target. */
  private leadOf({ weights }: PricedPagoda): number {
    const { difference } = this;
    let lead = 0;
    for (let hole = 0; hole < weights.length; hole++)
      lead = (lead + Math.imul(weights[hole], difference[hole])) | 0;
    this.ownWork += weights.length;
    return lead;
  }

  /** The prices of the landmarks that are due. A pair with a smaller lead is lost. */
  private dueOf({ prices }: PricedPagoda): number {
    const { landmarks } = this;
    let due = 0;
    for (let k = 0; k < prices.length; k += 3)
      due = (due + Math.imul(prices[k + 2], landmarks.isDue(prices[k], prices[k + 1]))) | 0;
    this.ownWork += 8 + 2 * prices.length;
    return due;
  }

  /** The proof itself, in whole numbers. A pagoda that passes is kept. */
  private check(suggested: Float64Array): boolean {
    const { holeCount, jumpCount } = this.graph;
    let largest = 0;
    for (let k = 0; k < suggested.length; k++) largest = Math.max(largest, Math.abs(suggested[k]));
    const rounded = (k: number): number => Math.round((suggested[k] / largest) * SCALE) | 0;
    const weights = new Int32Array(holeCount);
    for (let hole = 0; hole < holeCount; hole++) weights[hole] = rounded(hole);
    const changes = changesOf(this.graph, weights);
    const owed = new Int32Array(jumpCount);
    let total = 0;
    const prices: number[] = [];
    this.simplex.active.forEach(({ window, patterns, jumps }, k) => {
      const price = -rounded(holeCount + k);
      if (price <= 0) return;
      prices.push(window, patterns, price);
      for (let j = 0; j < jumps.length; j++) owed[jumps[j]] += price;
      total += price;
    });
    // Every jump takes one peg, so the same weight added to each hole mends what rounding broke.
    let shortfall = 0;
    for (let jump = 0; jump < jumpCount; jump++) {
      const missing = owed[jump] + changes[jump];
      if (this.barred[jump] === 0 || missing < ROUNDING_ERROR)
        shortfall = Math.max(shortfall, missing);
    }
    if (shortfall > SCALE) return false;
    for (let hole = 0; hole < holeCount; hole++) weights[hole] += shortfall;
    const wastes = changes.map((change, jump) => shortfall - change - owed[jump]);
    const exceptions: number[] = [];
    for (let jump = 0; jump < jumpCount; jump++) if (wastes[jump] < 0) exceptions.push(jump);
    const pagoda: PricedPagoda = {
      weights,
      prices: Int32Array.from(prices),
      exceptions: Int32Array.from(exceptions),
      mostWaste: Math.max(...wastes),
      lastUsed: ++this.uses,
    };
    this.ownWork += 40 * jumpCount;
    if (this.leadOf(pagoda) >= this.dueOf(pagoda)) return false;

    const index = this.placeForPagoda();
    this.kept[index] = pagoda;
    this.mostDue[index] = total;
    for (let jump = 0, at = index; jump < jumpCount; jump++, at += this.capacity) {
      this.drops[at] = shortfall - changes[jump];
      this.wastes[at] = wastes[jump];
    }
    for (let at = index; at < this.leads.length; at += this.capacity) this.leads[at] = UNKNOWN;
    return true;
  }

  /** A free place, or that of the pagoda that has gone longest unused. */
  private placeForPagoda(): number {
    const { kept } = this;
    if (kept.length < this.capacity) return kept.length;
    let oldest = 0;
    for (let k = 1; k < this.capacity; k++)
      if (kept[k].lastUsed < kept[oldest].lastUsed) oldest = k;
    return oldest;
  }
}
