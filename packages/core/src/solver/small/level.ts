// The positions with one number of pegs: a hash set of all that were seen, with full keys, and a
// list of those not yet expanded. A position always has a peg, so two zero words mark a free slot.
import type { Bits } from '../../search/bitboard.js';
import { findCutoff } from '../../search/cutoff.js';
import type { Steps } from '../../search/runSearch.js';
import type { SymmetricKeys } from '../../search/symmetry.js';

/** An open position is its score, its two words, its waypoints and the jump that first reached it. */
export const OPEN_FIELDS = 5;

const FIRST_SLOT_BITS = 9;
const MAX_LOAD = 0.7;
const SLOTS_PER_PAUSE = 1 << 15;

export class Level {
  open = new Int32Array(0);
  openCount = 0;
  private keys = new Int32Array(0);
  private seenCount = 0;
  private shift = 32;

  get byteLength(): number {
    return this.keys.byteLength + this.open.byteLength;
  }

  /** Brings the position's slot into the processor's cache. Loads in a row overlap their waits. */
  touch(low: number, high: number): number {
    return this.keys[this.slotOf(low, high)];
  }

  has(low: number, high: number): boolean {
    const at = this.probe(low, high);
    return this.keys[at] === low && this.keys[at + 1] === high;
  }

  /** False if it was seen before. Needs room: see `bytesToFit`. */
  see(low: number, high: number): boolean {
    const { keys } = this;
    const at = this.probe(low, high);
    if ((keys[at] | keys[at + 1]) !== 0) return false;
    keys[at] = low;
    keys[at + 1] = high;
    this.seenCount++;
    return true;
  }

  firstOpen(): Bits {
    return [this.open[1], this.open[2]];
  }

  push(score: number, low: number, high: number, waypoints: number, last: number): void {
    const at = OPEN_FIELDS * this.openCount++;
    this.open[at] = score;
    this.open[at + 1] = low;
    this.open[at + 2] = high;
    this.open[at + 3] = waypoints;
    this.open[at + 4] = last;
  }

  /** Moves the open positions to a level of their own, which is good only for expanding them. */
  takeOpen(): Level {
    const part = new Level();
    part.open = this.open.slice(0, OPEN_FIELDS * this.openCount);
    part.openCount = this.openCount;
    this.openCount = 0;
    return part;
  }

  /** What `fit` would allocate to take this many more positions. */
  bytesToFit(count: number): number {
    return 4 * (this.keysToFit(count) + this.openToFit(count));
  }

  *fit(count: number): Steps<void> {
    if (this.openToFit(count) > 0) {
      const open = new Int32Array(this.openToFit(count));
      open.set(this.open);
      this.open = open;
    }
    yield* this.fitKeys(count);
  }

  *fitKeys(count: number): Steps<void> {
    if (this.keysToFit(count) === 0) return;
    const old = this.keys;
    this.keys = new Int32Array(this.keysToFit(count));
    this.shift = Math.clz32(this.keys.length) + 2;
    for (let start = 0; start < old.length; start += 2 * SLOTS_PER_PAUSE) {
      if (start > 0) yield;
      this.rehash(old, start, Math.min(old.length, start + 2 * SLOTS_PER_PAUSE));
    }
  }

  /** Forgets the worse half of the open positions, as if they had never been seen. */
  *dropWorseHalf(keys: SymmetricKeys): Steps<void> {
    const { open, openCount } = this;
    const cutoff = findCutoff(open, OPEN_FIELDS, openCount, openCount >> 1);
    let { ties } = cutoff;
    this.openCount = 0;
    for (let index = 0, at = 0; index < openCount; index++, at += OPEN_FIELDS) {
      if (open[at] < cutoff.below || (open[at] < cutoff.above && ties-- > 0)) {
        this.push(open[at], open[at + 1], open[at + 2], open[at + 3], open[at + 4]);
      } else {
        keys.fold(open[at + 1], open[at + 2]);
        this.forget(keys.low, keys.high);
      }
      if (index % SLOTS_PER_PAUSE === 0) yield;
    }
  }

  /** Frees the position's slot, and moves up the keys that had to step over it. */
  private forget(low: number, high: number): void {
    const { keys } = this;
    const mask = keys.length - 1;
    let free = this.probe(low, high);
    for (let at = (free + 2) & mask; (keys[at] | keys[at + 1]) !== 0; at = (at + 2) & mask) {
      if (((at - this.slotOf(keys[at], keys[at + 1])) & mask) < ((at - free) & mask)) continue;
      keys[free] = keys[at];
      keys[free + 1] = keys[at + 1];
      free = at;
    }
    keys[free] = keys[free + 1] = 0;
    this.seenCount--;
  }

  private keysToFit(count: number): number {
    const needed = (2 * (this.seenCount + count)) / MAX_LOAD;
    if (needed <= this.keys.length) return 0;
    return 1 << Math.max(FIRST_SLOT_BITS, 32 - Math.clz32(needed));
  }

  private openToFit(count: number): number {
    const needed = OPEN_FIELDS * (this.openCount + count);
    return needed <= this.open.length ? 0 : 2 * needed;
  }

  private rehash(old: Int32Array, start: number, end: number): void {
    const { keys } = this;
    for (let from = start; from < end; from += 2) {
      if ((old[from] | old[from + 1]) === 0) continue;
      const at = this.probe(old[from], old[from + 1]);
      keys[at] = old[from];
      keys[at + 1] = old[from + 1];
    }
  }

  private slotOf(low: number, high: number): number {
    const mixed = Math.imul(low ^ (low >>> 15) ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1);
    return (mixed >>> this.shift) << 1;
  }

  /** The position's slot, or the free one where it would go. */
  private probe(low: number, high: number): number {
    const { keys } = this;
    const mask = keys.length - 1;
    let at = this.slotOf(low, high);
    while ((keys[at] !== low || keys[at + 1] !== high) && (keys[at] | keys[at + 1]) !== 0) {
      at = (at + 2) & mask;
    }
    return at;
  }
}
