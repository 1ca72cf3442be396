// Look at the board through a window of a few holes, and take some of the patterns that pegs
// can make there. If the position shows one of them and the target does not, every solution plays a
// jump that leads out of those patterns. Such a set of jumps is a landmark.
//
// Pagodas miss two things that landmarks see. Half a jump there and half a jump back remove a peg
// and move none, and two jumps may each wait for a peg that only the other brings.
import { setBit } from '../search/bitboard.js';
import type { Graph } from '../search/graph.js';
import { windowsOf, type Effect, type Windows } from './windows.js';

export interface Landmark {
  readonly window: number;
  /** A bit for each of the window's patterns. */
  readonly patterns: number;
  /** Every jump that leads from one of these patterns to another pattern. */
  readonly jumps: Int32Array;
  /** The same, as a bit for each jump. */
  readonly jumpSet: Int32Array;
}

/** A landmark that a mix plays this often is not worth a pivot. */
const ENOUGH = 0.7;
/** A landmark that a mix plays less often than this ends the look for a better one. */
const HARDLY = 0.01;
const MAX_KEPT = 1 << 10;

/** The position and the target, in that order. */
export type End = 0 | 1;

/** Follows a position and its target through every window, and finds their landmarks. */
export class Landmarks {
  /** Steps taken so far, as a measure of time. */
  work = 0;
  private readonly windows: Windows;
  /** For each end, its pattern in each window. */
  private readonly shown: [Uint8Array, Uint8Array];
  /** For each window, the jumps of the mix that touch it. */
  private readonly played: Effect[][];
  private readonly playedCount: Int32Array;
  /** The effects that `reach` follows. */
  private readonly allowed: Int32Array;
  private readonly shifts: Int32Array;
  private readonly kept = new Map<number, Landmark>();
  private lastWindow = 0;

  constructor(private readonly graph: Graph) {
    this.windows = windowsOf(graph);
    const { length } = this.windows.effectsIn;
    this.shown = [new Uint8Array(length), new Uint8Array(length)];
    this.played = Array.from({ length }, () => []);
    this.playedCount = new Int32Array(length);
    this.allowed = new Int32Array(graph.jumpCount);
    this.shifts = new Int32Array(graph.jumpCount);
  }

  /** Adds a peg to one end, or takes it away. Both begin empty. */
  toggle(end: End, hole: number): void {
    const shown = this.shown[end];
    const places = this.windows.placesOf[hole];
    for (let k = 0; k < places.length; k += 2) shown[places[k]] ^= places[k + 1];
  }

  /** 1 if every solution must play one of its jumps, and otherwise 0. */
  isDue(window: number, patterns: number): number {
    return (patterns >>> this.shown[0][window]) & ~(patterns >>> this.shown[1][window]) & 1;
  }

  /**
   * A landmark that is due, and that a mix plays less than once. `jumps` lists the mix, the most
   * played first. In each window the patterns grow from the position's own, by every jump that does
   * not bring the target within reach. The jumps that would are the ones that lead out.
   */
  findMissed(jumps: Int32Array, count: number, times: Float64Array): Landmark | undefined {
    const { played, playedCount, allowed, shifts } = this;
    const { effectsOf } = this.windows;
    const [now, wanted] = this.shown;
    playedCount.fill(0);
    for (let k = 0; k < count; k++) {
      const effects = effectsOf[jumps[k]];
      for (let e = 0; e < effects.length; e++) {
        const { window } = effects[e];
        played[window][playedCount[window]++] = effects[e];
      }
      this.work += 4 * effects.length;
    }
    let [best, bestPatterns, least] = [-1, 0, ENOUGH];
    for (let tried = 0; tried < played.length && least > HARDLY; tried++) {
      const window = (this.lastWindow = (this.lastWindow + 1) % played.length);
      if (now[window] === wanted[window]) continue;
      const target = 1 << wanted[window];
      const effects = played[window];
      let reached = 1 << now[window];
      let taken = 0;
      let total = 0;
      for (let k = 0; k < playedCount[window] && total < least; k++) {
        const effect = effects[k];
        allowed[taken] = effect.allowed;
        shifts[taken] = effect.shift;
        const more =
          (reached & effect.allowed) === 0 ? reached : this.reach(reached, taken + 1, target);
        if ((more & target) !== 0) total += times[effect.jump];
        else {
          reached = more;
          taken++;
        }
      }
      this.work += 100;
      if (total >= least) continue;
      least = total;
      best = window;
      bestPatterns = reached;
    }
    return best < 0 ? undefined : this.landmarkFor(best, this.widen(best, bestPatterns, times));
  }

  /** Adds the patterns that the first `count` effects lead to, and stops early at the target. */
  private reach(patterns: number, count: number, target: number): number {
    const { allowed, shifts } = this;
    for (let before = 0; patterns !== before && (patterns & target) === 0;) {
      before = patterns;
      for (let k = count - 1; k >= 0; k--) {
        const from = patterns & allowed[k];
        patterns |= (from << shifts[k]) | (from >>> -shifts[k]);
      }
    }
    return patterns;
  }

  /** Takes in more patterns, so that fewer jumps lead out of them. */
  private widen(window: number, patterns: number, times: Float64Array): number {
    const { allowed, shifts } = this;
    const target = 1 << this.shown[1][window];
    const effects = this.windows.effectsIn[window];
    let taken = 0;
    // First the jumps of the mix that stay inside, so that they go on doing so.
    for (const isPlayed of [true, false]) {
      for (const effect of effects) {
        if (times[effect.jump] > 0 !== isPlayed) continue;
        if (isPlayed && leadsOut(effect, patterns)) continue;
        allowed[taken] = effect.allowed;
        shifts[taken] = effect.shift;
        const more = leadsOut(effect, patterns)
          ? this.reach(patterns, taken + 1, target)
          : patterns;
        if ((more & target) !== 0) continue;
        patterns = more;
        taken++;
      }
    }
    this.work += 50 * effects.length;
    return patterns;
  }

  private landmarkFor(window: number, patterns: number): Landmark {
    const key = window * 2 ** 32 + (patterns >>> 0);
    let landmark = this.kept.get(key);
    if (landmark) return landmark;
    const leaving = this.windows.effectsIn[window].filter((effect) => leadsOut(effect, patterns));
    const jumps = Int32Array.from(leaving, ({ jump }) => jump);
    const jumpSet = new Int32Array((this.graph.jumpCount + 31) >> 5);
    for (const jump of jumps) setBit(jumpSet, 0, jump);
    if (this.kept.size >= MAX_KEPT) this.kept.clear();
    this.kept.set(key, (landmark = { window, patterns, jumps, jumpSet }));
    return landmark;
  }
}

function leadsOut({ allowed, shift }: Effect, patterns: number): boolean {
  const from = patterns & allowed;
  return (((from << shift) | (from >>> -shift)) & ~patterns) !== 0;
}
