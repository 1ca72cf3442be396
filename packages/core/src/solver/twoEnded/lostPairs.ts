// Pairs of a position and a target that were proven lost. A pair has one slot, and takes it from any
// other, so the table never fills up: a pair that is forgotten only has to be proven again. Slots
// hold whole pairs, never only hashes.
import type { End } from '../../proofs/landmarks.js';
import { setBit } from '../../search/bitboard.js';
import { filledHoles, type Graph } from '../../search/graph.js';
import type { Target } from '../../search/task.js';

const FIRST_SLOTS = 1 << 8;
const MAX_SLOTS = 1 << 20;
const GROWTH = 4;

export class LostPairs {
  /** The pair that `has` and `add` are about: the bits of the position, then those of the target. */
  private readonly pair: Int32Array;
  private slots: Int32Array;
  private added = 0;

  constructor(private readonly graph: Graph) {
    this.pair = new Int32Array((2 * graph.holeCount + 31) >> 5);
    this.slots = new Int32Array(FIRST_SLOTS * this.pair.length);
  }

  get byteLength(): number {
    return this.slots.byteLength;
  }

  load(pegs: Uint8Array, target: Target): void {
    this.pair.fill(0);
    for (const hole of filledHoles(pegs)) setBit(this.pair, 0, hole);
    for (const hole of target) setBit(this.pair, 0, pegs.length + hole);
  }

  flip(end: End, jump: number): void {
    const { triples, holeCount } = this.graph;
    for (let at = 3 * jump; at < 3 * jump + 3; at++) {
      const bit = end * holeCount + triples[at];
      this.pair[bit >> 5] ^= 1 << bit;
    }
  }

  has(): boolean {
    const { pair, slots } = this;
    const start = this.slotOf(pair, 0);
    for (let w = 0; w < pair.length; w++) if (slots[start + w] !== pair[w]) return false;
    return true;
  }

  /** The table grows as it is used, up to `mostBytes`. */
  add(mostBytes: number): void {
    const { pair, slots } = this;
    const count = slots.length / pair.length;
    if (++this.added > count / 2 && count < MAX_SLOTS && GROWTH * slots.byteLength <= mostBytes) {
      this.slots = new Int32Array(GROWTH * slots.length);
      for (let start = 0; start < slots.length; start += pair.length) this.store(slots, start);
    }
    this.store(pair, 0);
  }

  private store(words: Int32Array, start: number): void {
    const slot = this.slotOf(words, start);
    for (let w = 0; w < this.pair.length; w++) this.slots[slot + w] = words[start + w];
  }

  private slotOf(words: Int32Array, start: number): number {
    const { length } = this.pair;
    let hash = 0;
    for (let w = 0; w < length; w++) {
      hash = Math.imul(hash ^ words[start + w], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return (hash & (this.slots.length / length - 1)) * length;
  }
}
