// A hash table from positions to a few numbers each, in one buffer, so that a look-up costs one
// wait for memory. Keys are stored in full. Two zero words mark a free slot.
import type { MemoryAccount } from './limits.js';
import type { Steps } from './runSearch.js';

const MAX_LOAD = 0.8;
const ROOMY_LOAD = 0.55;
const MIN_SLOTS = 64;
const SLOTS_PER_PAUSE = 1 << 14;

export class PositionTable {
  size = 0;
  /** An entry starts at a multiple of `stride`. Its key is at `2 * entry` and the word after. */
  keys = new Int32Array(0);
  /** The same bytes as `keys`. An entry's numbers follow from `entry + 1`, and start at zero. */
  values = new Float64Array(0);
  readonly stride: number;
  /** Only keeps the engine from optimising the early loads of `enterAll` away. */
  touched = 0;
  private slots = 0;
  private slotsPerHash = 0;

  constructor(
    numbersEach: number,
    private readonly memory: MemoryAccount,
  ) {
    this.stride = 1 + numbersEach;
  }

  isUsed(entry: number): boolean {
    return (this.keys[2 * entry] | this.keys[2 * entry + 1]) !== 0;
  }

  /** The key's entry, or the free one where it would go. */
  find(low: number, high: number): number {
    return probe(this.keys, this.stride, this.home(low, high), low, high);
  }

  /** The key's entry, which is added if need be. There must be room. */
  enter(low: number, high: number): number {
    const entry = this.find(low, high);
    if (!this.isUsed(entry)) {
      this.keys[2 * entry] = low;
      this.keys[2 * entry + 1] = high;
      this.size++;
    }
    return entry;
  }

  /** `enter` for keys that lie `fields` apart. */
  enterAll(batch: Int32Array, fields: number, count: number, entries: Int32Array): void {
    const { keys, stride } = this;
    for (let k = 0; k < count; k++)
      entries[k] = this.home(batch[k * fields], batch[k * fields + 1]);
    // Loads in a row overlap their waits for memory.
    let touched = 0;
    for (let k = 0; k < count; k++) touched ^= keys[2 * entries[k]];
    this.touched = touched & 1;
    for (let k = 0, at = 0; k < count; k++, at += fields) {
      const low = batch[at];
      const high = batch[at + 1];
      const entry = (entries[k] = probe(keys, stride, entries[k], low, high));
      this.size += +((keys[2 * entry] | keys[2 * entry + 1]) === 0);
      keys[2 * entry] = low;
      keys[2 * entry + 1] = high;
    }
  }

  hasRoom(more: number): boolean {
    return this.size + more < MAX_LOAD * this.slots;
  }

  /** Makes room for at least `more` new keys. False when memory does not allow it. */
  *grow(more: number): Steps<boolean> {
    const { keys, values, stride } = this;
    const slots = MIN_SLOTS + Math.ceil((this.size + more) / ROOMY_LOAD);
    if (2 * slots * stride >= 2 ** 30 || !this.memory.take(8 * slots * stride)) return false;
    this.slots = slots;
    this.slotsPerHash = slots / 2 ** 31;
    this.values = new Float64Array(slots * stride);
    this.keys = new Int32Array(this.values.buffer);
    this.size = 0;
    for (let start = 0; start < values.length; start += SLOTS_PER_PAUSE * stride) {
      if (start > 0) yield;
      this.copy(keys, values, start, Math.min(values.length, start + SLOTS_PER_PAUSE * stride));
    }
    this.memory.giveBack(values.byteLength);
    return true;
  }

  release(): void {
    this.memory.giveBack(this.values.byteLength);
    this.values = new Float64Array(0);
    this.keys = new Int32Array(0);
    this.size = this.slots = 0;
  }

  private copy(keys: Int32Array, values: Float64Array, start: number, end: number): void {
    for (let old = start; old < end; old += this.stride) {
      if ((keys[2 * old] | keys[2 * old + 1]) === 0) continue;
      const entry = this.enter(keys[2 * old], keys[2 * old + 1]);
      for (let k = 1; k < this.stride; k++) this.values[entry + k] = values[old + k];
    }
  }

  /**
   * The hash is linear, so one jump moves every key the same distance. Going through a table in
   * order then goes through the next in a few dozen ordered streams, which memory serves faster.
   */
  private home(low: number, high: number): number {
    const hash = (Math.imul(low, 0x9e3779b1) + Math.imul(high, 0x85ebca6b)) >>> 1;
    return Math.imul((hash * this.slotsPerHash) | 0, this.stride);
  }
}

function probe(keys: Int32Array, stride: number, home: number, low: number, high: number): number {
  for (let at = 2 * home; ;) {
    const foundLow = keys[at];
    const foundHigh = keys[at + 1];
    if ((foundLow === low && foundHigh === high) || (foundLow | foundHigh) === 0) return at >> 1;
    at += 2 * stride;
    if (at === keys.length) at = 0;
  }
}
