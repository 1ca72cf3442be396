// On a small board a key is the bitboard itself: the least of a position's images under the
// symmetries given. These must map the targets onto each other, so that images have the same
// future. An image is held as one number, in which a jump is one addition.
import { bitTablesOf, countBits, hasBit, listJumps, toBits, type BitTables } from '../bitboard.js';
import type { Graph } from '../graph.js';
import type { Steps } from '../runSearch.js';
import type { Holes } from '../task.js';
import type { Pruning, Space } from './space.js';

/** The bits that a number holds exactly. */
export const MAX_HOLES_IN_A_NUMBER = 53;

/** Beyond this, testing pagodas costs more than they save. */
const MAX_PAGODAS = 200;

export class SmallSpace implements Space {
  readonly batch = 512;
  readonly jumps: Int32Array;
  private readonly tables: BitTables;
  private pagodas = 0;
  /** The open position's images, with some repeated to make a multiple of four. */
  private readonly images: Float64Array;
  private readonly scratch: Float64Array;
  /** A row like `images` for each value of each byte of a position. */
  private readonly byteImages: Float64Array;
  /** A row like `images` for what each jump adds. */
  private readonly changes: Float64Array;
  private readonly filled: Uint8Array;
  private readonly current = new Int32Array(2);

  constructor(
    readonly graph: Graph,
    symmetries: readonly Int32Array[],
    private readonly pruner: Pruning,
  ) {
    const { holeCount, jumpCount, triples } = graph;
    const row = 4 * Math.ceil(symmetries.length / 4);
    this.jumps = new Int32Array(jumpCount);
    this.tables = bitTablesOf(graph);
    this.images = new Float64Array(row);
    this.scratch = new Float64Array(row);
    this.filled = new Uint8Array(holeCount);
    const rows = (this.byteImages = new Float64Array(256 * this.tables.bytes * row));
    const changes = (this.changes = new Float64Array(jumpCount * row));
    for (let k = 0; k < row; k++) {
      const bits = Array.from(symmetries[k % symmetries.length], (image) => 2 ** image);
      for (let hole = 0; hole < holeCount; hole++) {
        const bit = 1 << (hole & 7);
        for (let value = 256 * (hole >> 3), end = value + bit; value < end; value++) {
          rows[(value + bit) * row + k] = rows[value * row + k] + bits[hole];
        }
      }
      for (let jump = 0, at = 0; jump < jumpCount; jump++, at += 3) {
        changes[jump * row + k] = bits[triples[at + 2]] - bits[triples[at]] - bits[triples[at + 1]];
      }
    }
  }

  // eslint-disable-next-line require-yield -- these keys take no room, so there is no wait
  *reserve(): Steps<boolean> {
    return true;
  }

  keyOf(pegs: Holes): [number, number] {
    this.findImages(...toBits(pegs), this.scratch);
    const key = Math.min(...this.scratch);
    return [key | 0, (key / 2 ** 32) | 0];
  }

  open(low: number, high: number): number {
    this.current[0] = low;
    this.current[1] = high;
    this.findImages(low, high, this.images);
    return this.listUnpruned(low, high, this.jumps);
  }

  pegs(): Uint8Array {
    const { filled, current } = this;
    for (let h = 0; h < filled.length; h++) filled[h] = hasBit(current[0], current[1], h);
    return filled;
  }

  keyAfter(line: Int32Array, start: number, end: number, keys: Int32Array, at: number): void {
    const { changes } = this;
    const images = end - start > 1 ? this.imagesAfter(line, start, end - 1) : this.images;
    let first = line[end - 1] * images.length;
    let key = Number.MAX_SAFE_INTEGER;
    for (let k = 0; k < images.length; k += 4, first += 4) {
      const a = lesser(images[k] + changes[first], images[k + 1] + changes[first + 1]);
      const b = lesser(images[k + 2] + changes[first + 2], images[k + 3] + changes[first + 3]);
      key = lesser(key, lesser(a, b));
    }
    keys[at] = key;
    keys[at + 1] = key / 0x100000000;
  }

  *findPagodas(low: number, high: number): Steps<void> {
    if (this.pagodas >= MAX_PAGODAS || !this.canPrune(low, high)) return;
    this.pagodas += yield* this.pruner.findPagodas(low, high);
  }

  private canPrune(low: number, high: number): boolean {
    return countBits(low, high) > this.pruner.fewestPegs;
  }

  private listUnpruned(low: number, high: number, jumps: Int32Array): number {
    const count = listJumps(this.tables, low, high, jumps);
    return this.canPrune(low, high) ? this.pruner.keep(low, high, jumps, count) : count;
  }

  private imagesAfter(line: Int32Array, start: number, end: number): Float64Array {
    const { images, changes, scratch } = this;
    for (let k = 0; k < images.length; k++) {
      let image = images[k];
      for (let step = start; step < end; step++) {
        image += changes[line[step] * images.length + k];
      }
      scratch[k] = image;
    }
    return scratch;
  }

  private findImages(low: number, high: number, images: Float64Array): void {
    const rows = this.byteImages;
    const row = images.length;
    const a = (low & 255) * row;
    const b = (256 + ((low >>> 8) & 255)) * row;
    const c = (512 + ((low >>> 16) & 255)) * row;
    const d = (768 + (low >>> 24)) * row;
    const e = (1024 + (high & 255)) * row;
    for (let k = 0; k < row; k++) {
      images[k] = rows[a + k] + rows[b + k] + rows[c + k] + rows[d + k] + rows[e + k];
    }
    for (let byte = 5, rest = high >>> 8; rest !== 0; byte++, rest >>>= 8) {
      for (let k = 0; k < row; k++) images[k] += rows[(256 * byte + (rest & 255)) * row + k];
    }
  }
}

/** The minimum of two whole numbers, without a branch that the processor could not predict. */
function lesser(a: number, b: number): number {
  return a - (a - b + Math.abs(a - b)) * 0.5;
}
