// A position on a board of up to 64 holes is two 32-bit words, `low` and `high`, with hole h at bit
// h. Whatever is a sum or an intersection over holes is looked up a byte at a time.
import { memoize } from '../model/memoize.js';
import type { Graph } from './graph.js';

export const MAX_SMALL_HOLES = 64;

export type Bits = [low: number, high: number];

export interface BitTables {
  /** Bytes in a position: at least five, so that the common sizes need no loop. */
  readonly bytes: number;
  /** Words in a set of jumps. */
  readonly jumpWords: number;
  /** The set of every jump. */
  readonly all: Int32Array;
  /** At `(256 * byte + value) * jumpWords`: the jumps that this byte does not rule out. */
  readonly allowed: Int32Array;
  /** At `2 * jump`: the three holes that it flips. */
  readonly flips: Int32Array;
  /** At `6 * jump`: the neighbours of its from, over and to holes. */
  readonly around: Int32Array;
}

export const bitTablesOf = /* @__PURE__ */ memoize((graph: Graph): BitTables => {
  const { holeCount, jumpCount, triples, neighbours, directions } = graph;
  const bytes = Math.max(5, (holeCount + 7) >> 3);
  const jumpWords = (jumpCount + 31) >> 5;
  const flips = new Int32Array(2 * jumpCount);
  const around = new Int32Array(6 * jumpCount);
  // At `(2 * hole + filled) * jumpWords`: the jumps that this state of the hole rules out.
  const blocked = new Int32Array(16 * bytes * jumpWords);
  const all = new Int32Array(jumpWords);
  triples.forEach((hole, at) => {
    const jump = (at / 3) | 0;
    setBit(all, 0, jump);
    setBit(flips, 2 * jump, hole);
    setBit(blocked, (2 * hole + (at % 3 === 2 ? 1 : 0)) * jumpWords, jump);
    for (let k = hole * directions; k < (hole + 1) * directions; k++) {
      if (neighbours[k] >= 0) setBit(around, 2 * at, neighbours[k]);
    }
  });
  const allowed = new Int32Array(256 * bytes * jumpWords);
  for (let byte = 0; byte < bytes; byte++) {
    const start = 256 * byte * jumpWords;
    allowed.set(all, start);
    for (let bit = 0, length = jumpWords; bit < 8; bit++, length *= 2) {
      const empty = 2 * (8 * byte + bit) * jumpWords;
      for (let k = 0; k < length; k++) {
        allowed[start + length + k] =
          allowed[start + k] & ~blocked[empty + jumpWords + (k % jumpWords)];
        allowed[start + k] &= ~blocked[empty + (k % jumpWords)];
      }
    }
  }
  return { bytes, jumpWords, all, allowed, flips, around };
});

export function bitAt(words: Int32Array, bit: number): number {
  return (words[bit >> 5] >>> bit) & 1;
}

export function setBit(words: Int32Array, start: number, bit: number): void {
  words[start + (bit >> 5)] |= 1 << bit;
}

export function toBits(holes: readonly number[]): Bits {
  let [low, high] = [0, 0];
  for (const hole of holes) {
    if (hole < 32) low |= 1 << hole;
    else high |= 1 << hole;
  }
  return [low, high];
}

export function hasBit(low: number, high: number, hole: number): number {
  return ((hole < 32 ? low : high) >>> hole) & 1;
}

export function weighBits(weights: Int32Array, low: number, high: number): number {
  let sum = 0;
  for (let bits = low; bits; bits &= bits - 1) sum += weights[31 - Math.clz32(bits & -bits)];
  for (let bits = high; bits; bits &= bits - 1) sum += weights[63 - Math.clz32(bits & -bits)];
  return sum;
}

/** Writes into `jumps` the legal ones of the set at `sets[start]`, and returns how many there are. */
export function listJumps(
  tables: BitTables,
  low: number,
  high: number,
  jumps: Int32Array,
  sets = tables.all,
  start = 0,
): number {
  const { allowed, jumpWords, bytes } = tables;
  const a = (low & 255) * jumpWords;
  const b = (256 + ((low >>> 8) & 255)) * jumpWords;
  const c = (512 + ((low >>> 16) & 255)) * jumpWords;
  const d = (768 + (low >>> 24)) * jumpWords;
  const e = (1024 + (high & 255)) * jumpWords;
  let count = 0;
  for (let w = 0; w < jumpWords; w++) {
    let legal = allowed[a + w] & allowed[b + w] & allowed[c + w] & allowed[d + w] & allowed[e + w];
    legal &= sets[start + w];
    for (let byte = 5; byte < bytes; byte++) {
      legal &= allowed[(256 * byte + ((high >>> (8 * byte)) & 255)) * jumpWords + w];
    }
    for (; legal !== 0; legal &= legal - 1)
      jumps[count++] = 32 * w + 31 - Math.clz32(legal & -legal);
  }
  return count;
}

/** The bits set in both words together. */
export function countBits(low: number, high: number): number {
  low = (low - ((low >>> 1) & 0x55555555)) | 0;
  high = (high - ((high >>> 1) & 0x55555555)) | 0;
  const nibbles =
    ((low & 0x33333333) +
      ((low >>> 2) & 0x33333333) +
      (high & 0x33333333) +
      ((high >>> 2) & 0x33333333)) |
    0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}
