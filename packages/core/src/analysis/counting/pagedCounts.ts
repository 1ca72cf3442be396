// How many jump sequences lead to each position of one level, kept page by page. Sequences start
// from every image of the first positions, so images have equal counts, and only pages that are
// their own least image are kept.
import type { MemoryAccount } from '../../search/limits.js';
import type { Steps } from '../../search/runSearch.js';
import type { Split } from './split.js';

const FIRST_CHUNK = 1 << 7;
const LARGEST_CHUNK = 1 << 16;
const BYTES_PER_LINE = 12;
/** The object, its entries in a map and a set, and the garbage that these leave as they grow. */
const BYTES_PER_PAGE = 200;

/** Its positions are `lines[start]` up to `lines[end]`. Pages share their arrays. */
export interface Page {
  readonly lines: Int32Array;
  readonly counts: Float64Array;
  readonly start: number;
  readonly end: number;
}

export class PagedCounts {
  readonly pages = new Map<number, Page>();
  size = 0;
  private bytes = 0;
  private lines = new Int32Array(0);
  private counts = new Float64Array(0);
  private used = 0;

  constructor(private readonly memory: MemoryAccount) {}

  /** Adds a page of the first `length` lines, with counts from `sums`. False when memory runs out. */
  add(page: number, listed: Int32Array, length: number, sums: Float64Array): boolean {
    if (length === 0) return true;
    if (this.used + length > this.lines.length) {
      const chunk = Math.max(length, FIRST_CHUNK, Math.min(this.size, LARGEST_CHUNK));
      if (!this.take(BYTES_PER_LINE * chunk)) return false;
      this.lines = new Int32Array(chunk);
      this.counts = new Float64Array(chunk);
      this.used = 0;
    }
    const { lines, counts, used: start } = this;
    for (let k = 0; k < length; k++) {
      lines[start + k] = listed[k];
      counts[start + k] = sums[listed[k]];
    }
    this.used += length;
    this.size += length;
    this.pages.set(page, { lines, counts, start, end: this.used });
    return this.take(BYTES_PER_PAGE);
  }

  release(): void {
    this.memory.giveBack(this.bytes);
    this.pages.clear();
    this.lines = new Int32Array(0);
    this.counts = new Float64Array(0);
    this.bytes = this.size = this.used = 0;
  }

  private take(bytes: number): boolean {
    if (!this.memory.take(bytes)) return false;
    this.bytes += bytes;
    return true;
  }
}

/**
 * Adds up, over all positions, the count in one level times that in the other. With `swapped`, the
 * second has pegs and empty holes swapped. `sums` has a zero for every line, before and after.
 */
export function* multiply(
  { page, line }: Split,
  sums: Float64Array,
  first: PagedCounts,
  second: PagedCounts,
  swapped: boolean,
): Steps<bigint> {
  const [pageSwap, lineSwap] = swapped ? [page.full, line.full] : [0, 0];
  let total = 0n;
  for (const [number, own] of first.pages) {
    const turn = page.turnFor(number ^ pageSwap);
    const other = second.pages.get(page.images[turn].of(number ^ pageSwap));
    if (other) {
      let product = 0n;
      for (let at = other.start; at < other.end; at++) sums[other.lines[at]] = other.counts[at];
      for (let at = own.start; at < own.end; at++) {
        const count = sums[line.images[turn].of(own.lines[at] ^ lineSwap)];
        if (count > 0) product += BigInt(count) * BigInt(own.counts[at]);
      }
      for (let at = other.start; at < other.end; at++) sums[other.lines[at]] = 0;
      total += product * BigInt(new Set(page.images.map((image) => image.of(number))).size);
    }
    yield;
  }
  return total;
}
