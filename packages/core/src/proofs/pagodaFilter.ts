// Pagodas, packed so that one subtraction tests several.
//
// Each pagoda has a lane of bits in a word, which holds its slack (the position's weight less what
// it needs) plus a guard bit. The lane is wide enough for every position on the board, so sums of
// whole words never spill between lanes, and the guard is clear exactly when the slack is negative.
import { bitTablesOf } from '../search/bitboard.js';
import type { Graph } from '../search/graph.js';

/** About 70 pagodas. More would prune little, and crowd the processor's cache. */
const MAX_WORDS = 16;

const byteSums = /* @__PURE__ */ new Int32Array(256);

export class PagodaFilter {
  private words = 0;
  private stride = 0;
  private bitsUsed = 32;
  /** At `(256 * byte + value) * stride`: what that byte adds to each word. */
  private sums = new Int32Array(0);
  /** At `jump * stride`: what the jump takes from each word. */
  private drops = new Int32Array(0);
  /** For each word, its guard bits and then its value in the position last admitted. */
  private lanes = new Int32Array(0);
  private readonly bytes: number;

  constructor(
    private readonly graph: Graph,
    private readonly mostWords = MAX_WORDS,
  ) {
    this.bytes = bitTablesOf(graph).bytes;
  }

  get isFull(): boolean {
    return this.words >= this.mostWords;
  }

  get byteLength(): number {
    return this.sums.byteLength + this.drops.byteLength;
  }

  /** From now on, a position must weigh at least `needed`. */
  add(weights: Int32Array, needed: number): void {
    const { holeCount, jumpCount, triples } = this.graph;
    let [least, most] = [0, 0];
    for (let hole = 0; hole < holeCount; hole++) {
      if (weights[hole] < 0) least += weights[hole];
      else most += weights[hole];
    }
    const width = 33 - Math.clz32(Math.max(most - needed, needed - least - 1));
    if (this.bitsUsed + width > 32) this.addWord();
    const { sums, drops, stride } = this;
    const word = this.words - 1;
    const shift = this.bitsUsed;
    this.bitsUsed += width;
    this.lanes[2 * word] |= 1 << (shift + width - 1);
    for (let byte = 0; 8 * byte < holeCount; byte++) {
      byteSums[0] = byte === 0 ? (1 << (width - 1)) - needed : 0;
      for (let bit = 0; bit < 8; bit++) {
        const weight = 8 * byte + bit < holeCount ? weights[8 * byte + bit] : 0;
        for (let k = 0; k < 1 << bit; k++) byteSums[k + (1 << bit)] = byteSums[k] + weight;
      }
      for (let k = 0; k < 256; k++) sums[(256 * byte + k) * stride + word] += byteSums[k] << shift;
    }
    for (let jump = 0, k = 0; jump < jumpCount; jump++, k += 3) {
      const drop = weights[triples[k]] + weights[triples[k + 1]] - weights[triples[k + 2]];
      drops[jump * stride + word] += drop << shift;
    }
  }

  /** Whether the position passes every pagoda. If so, it becomes the one that `allows` starts from. */
  admits(low: number, high: number): boolean {
    const { sums, stride, words, lanes, bytes } = this;
    const a = (low & 255) * stride;
    const b = (256 + ((low >>> 8) & 255)) * stride;
    const c = (512 + ((low >>> 16) & 255)) * stride;
    const d = (768 + (low >>> 24)) * stride;
    const e = (1024 + (high & 255)) * stride;
    for (let w = 0; w < words; w++) {
      let slack = (sums[a + w] + sums[b + w] + sums[c + w] + sums[d + w] + sums[e + w]) | 0;
      for (let byte = 5; byte < bytes; byte++) {
        slack = (slack + sums[(256 * byte + ((high >>> (8 * byte)) & 255)) * stride + w]) | 0;
      }
      if ((~slack & lanes[2 * w]) !== 0) return false;
      lanes[2 * w + 1] = slack;
    }
    return true;
  }

  /** Whether the position last admitted still passes after this jump, which must be legal. */
  allows(jump: number): boolean {
    const { drops, words, lanes } = this;
    const at = jump * this.stride;
    for (let w = 0; w < words; w++) {
      if ((~(lanes[2 * w + 1] - drops[at + w]) & lanes[2 * w]) !== 0) return false;
    }
    return true;
  }

  private addWord(): void {
    this.bitsUsed = 0;
    if (++this.words <= this.stride) return;
    const stride = Math.max(2, 2 * this.stride);
    this.sums = widen(this.sums, 256 * this.bytes, this.stride, stride);
    this.drops = widen(this.drops, this.graph.jumpCount, this.stride, stride);
    this.lanes = widen(this.lanes, 1, 2 * this.stride, 2 * stride);
    this.stride = stride;
  }
}

function widen(table: Int32Array, rows: number, from: number, to: number): Int32Array<ArrayBuffer> {
  const wider = new Int32Array(rows * to);
  for (let row = 0; row < rows; row++) {
    for (let k = 0; k < from; k++) wider[row * to + k] = table[row * from + k];
  }
  return wider;
}
