// On a board of any size, each position met is kept as the list of its pegs, so a few pegs on a
// huge board cost little. Its key is a hash of them. The lists are compared, and a position whose
// hash is taken gets the next free one, so no two positions share a key.
import { flip, isLegal, type Graph } from '../graph.js';
import type { MemoryAccount } from '../limits.js';
import { PositionTable } from '../positionTable.js';
import type { Steps } from '../runSearch.js';
import type { Holes } from '../task.js';
import type { Space } from './space.js';

const PEGS_PER_BATCH = 1 << 13;
const PAGE_LENGTH = 1 << 16;

export class LargeSpace implements Space {
  readonly batch: number;
  readonly jumps: Int32Array;
  /** Where each key's list starts, counting through the pages. */
  private readonly places: PositionTable;
  /** A list is its length and then its holes, in no order. A batch never leaves its page. */
  private readonly pages: Uint16Array[] = [];
  private used = PAGE_LENGTH;
  private readonly filled: Uint8Array;
  private current = new Uint16Array(0);
  /** The pegs of the position being named. */
  private readonly next: Uint8Array;

  constructor(
    readonly graph: Graph,
    private readonly mostPegs: number,
    private readonly memory: MemoryAccount,
  ) {
    this.batch = Math.min(256, Math.ceil(PEGS_PER_BATCH / mostPegs));
    this.jumps = new Int32Array(graph.jumpCount);
    this.places = new PositionTable(1, memory);
    this.filled = new Uint8Array(graph.holeCount);
    this.next = new Uint8Array(graph.holeCount);
  }

  *reserve(): Steps<boolean> {
    if (this.used + this.batch * (this.mostPegs + 1) >= PAGE_LENGTH) {
      if (!this.memory.take(2 * PAGE_LENGTH)) return false;
      this.pages.push(new Uint16Array(PAGE_LENGTH));
      this.used = 0;
    }
    return this.places.hasRoom(this.batch) || (yield* this.places.grow(this.batch));
  }

  keyOf(pegs: Holes): [number, number] {
    const key = new Int32Array(2);
    for (const hole of pegs) this.next[hole] = 1;
    this.name(pegs, [], key, 0);
    return [key[0], key[1]];
  }

  open(low: number, high: number): number {
    const { graph, filled } = this;
    const { firstFrom } = graph;
    for (const hole of this.current) filled[hole] = 0;
    this.current = this.listAt(this.places.find(low, high));
    for (const hole of this.current) filled[hole] = 1;
    let count = 0;
    for (const hole of this.current) {
      for (let jump = firstFrom[hole]; jump < firstFrom[hole + 1]; jump++) {
        if (isLegal(graph, filled, jump)) this.jumps[count++] = jump;
      }
    }
    return count;
  }

  pegs(): Uint8Array {
    return this.filled;
  }

  keyAfter(line: Int32Array, start: number, end: number, keys: Int32Array, at: number): void {
    const { graph, next, current } = this;
    const landings: number[] = [];
    for (let k = 0; k < current.length; k++) next[current[k]] = 1;
    for (let step = start; step < end; step++) {
      flip(graph, next, line[step]);
      landings.push(graph.triples[3 * line[step] + 2]);
    }
    this.name(current, landings, keys, at);
  }

  *findPagodas(): Steps<void> {}

  /** Writes the key of `next`, whose pegs are all among the two lists, and empties it. */
  private name(holes: ArrayLike<number>, more: Holes, keys: Int32Array, at: number): void {
    const { places, next, used } = this;
    const page = this.pages[this.pages.length - 1];
    let [length, low, high] = [0, 0, 0];
    for (let k = 0; k < holes.length + more.length; k++) {
      const hole = k < holes.length ? holes[k] : more[k - holes.length];
      if (next[hole] !== 1) continue;
      next[hole] = 2;
      page[used + ++length] = hole;
      const mixed = scramble(hole + 1);
      low ^= mixed;
      high ^= scramble(mixed);
    }
    page[used] = length;
    // An odd word keeps the key from looking like a free slot.
    high |= 1;
    for (; ; low = (low + 1) | 0) {
      const entry = places.find(low, high);
      if (!places.isUsed(entry)) {
        places.values[places.enter(low, high) + 1] = (this.pages.length - 1) * PAGE_LENGTH + used;
        this.used += length + 1;
        break;
      }
      const known = this.listAt(entry);
      if (known.length === length && known.every((hole) => next[hole] !== 0)) break;
    }
    for (let k = 1; k <= length; k++) next[page[used + k]] = 0;
    keys[at] = low;
    keys[at + 1] = high;
  }

  private listAt(entry: number): Uint16Array<ArrayBuffer> {
    const place = this.places.values[entry + 1];
    const page = this.pages[Math.floor(place / PAGE_LENGTH)];
    const start = place % PAGE_LENGTH;
    return page.subarray(start + 1, start + 1 + page[start]) as Uint16Array<ArrayBuffer>;
  }
}

function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}
