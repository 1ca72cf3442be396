// The positions with one number of pegs: a hash set of all that were seen, with full keys, and a
// list of those not yet expanded. A position always has a peg, so two zero words mark a free slot.
import type { Bits } from '../../search/bitboard.js';
import type { Steps } from '../../search/runSearch.js';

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
    if (this.keysToFit(count) === 0) return;
    const old = this.keys;
    this.keys = new Int32Array(this.keysToFit(count));
    this.shift = Math.clz32(this.keys.length) + 2;
    for (let start = 0; start < old.length; start += 2 * SLOTS_PER_PAUSE) {
      if (start > 0) yield;
      this.rehash(old, start, Math.min(old.length, start + 2 * SLOTS_PER_PAUSE));
    }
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
