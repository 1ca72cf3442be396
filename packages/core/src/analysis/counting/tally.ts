// How many jump sequences lead to each position of one level, on a board of any size. Where images
// share a key, its count is the total over them all.
//
// Counts are exact at any size: each is a row of digits in a base so small that one step's sums
// stay below 2^53, and the digits are carried between steps. One digit is nearly always enough.
import type { Budget, Steps } from '../../search/runSearch.js';
import { CHILD_FIELDS, Children } from './children.js';
import type { Holes, Space } from './space.js';
import { Table, type Memory } from './table.js';

const MOST_SYMMETRIES = 12;
const ENTRIES_PER_PAUSE = 1 << 14;

export class Tally {
  /** The size of this level over that of the last, which foretells the next. */
  private growth = 4;
  private readonly base: number;

  private constructor(
    private readonly space: Space,
    readonly table: Table,
    private readonly memory: Memory,
  ) {
    // A key is reached at most once for each jump into each of its images.
    const mostSummands = MOST_SYMMETRIES * space.graph.jumpCount + 1;
    this.base = 2 ** (53 - Math.ceil(Math.log2(mostSummands)));
  }

  /** One sequence, the empty one, for each position. Undefined when memory runs out, as below. */
  static *of(space: Space, positions: readonly Holes[], memory: Memory): Steps<Tally | undefined> {
    const table = new Table(1, memory);
    if (!(yield* table.grow(positions.length))) return undefined;
    for (const pegs of positions) {
      if (!(yield* space.reserve())) return undefined;
      table.values[table.enter(...space.keyOf(pegs)) + 1]++;
      yield;
    }
    return new Tally(space, table, memory);
  }

  /** The sequences that end in any of these positions, which must include all their images. */
  *totalAt(positions: readonly Holes[]): Steps<bigint | undefined> {
    const { space, table } = this;
    const entries = new Set<number>();
    for (const pegs of positions) {
      if (!(yield* space.reserve())) return undefined;
      entries.add(table.find(...space.keyOf(pegs)));
      yield;
    }
    return [...entries].reduce((total, entry) => total + this.countAt(entry), 0n);
  }

  private countAt(entry: number): bigint {
    const { values, stride } = this.table;
    let count = BigInt(values[entry + stride - 1]);
    for (let k = stride - 2; k > 0; k--)
      count = count * BigInt(this.base) + BigInt(values[entry + k]);
    return count;
  }

  /** The level one jump on. */
  *advance(budget: Budget): Steps<Tally | undefined> {
    const { table, space, memory } = this;
    const next = new Table(table.stride - 1, memory);
    // The guess may be too much for the memory when the truth is not.
    for (let guess = table.size * this.growth; !(yield* next.grow(guess)); guess *= 0.8) {
      if (guess < 1) return undefined;
    }
    const children = new Children(space, table);
    while (!children.done) {
      if (!(yield* children.gather(budget))) return undefined;
      const { count } = children;
      if (!next.hasRoom(count) && !(yield* next.grow(count))) return undefined;
      addUp(children, table, next);
    }
    const tally = yield* new Tally(space, next, memory).carried();
    if (tally) tally.growth = next.size / table.size;
    return tally;
  }

  /** This level with every digit below the base. */
  private *carried(): Steps<Tally | undefined> {
    const { table, base, memory } = this;
    const { values, stride } = table;
    let overflows = false;
    for (let start = 0; start < values.length; start += ENTRIES_PER_PAUSE * stride) {
      const end = Math.min(values.length, start + ENTRIES_PER_PAUSE * stride);
      overflows = carry(values, stride, base, start, end) || overflows;
      yield;
    }
    if (!overflows) return this;
    const wider = new Table(stride, memory);
    if (!(yield* wider.grow(table.size))) return undefined;
    for (let old = 0; old < values.length; old += stride) {
      if (old % (ENTRIES_PER_PAUSE * stride) === 0) yield;
      if (!table.isUsed(old)) continue;
      const entry = wider.enter(table.keys[2 * old], table.keys[2 * old + 1]);
      wider.values.set(values.subarray(old + 1, old + stride), entry + 1);
    }
    table.release();
    return yield* new Tally(this.space, wider, memory).carried();
  }
}

/** Returns whether some top digit is too large. */
function carry(
  values: Float64Array,
  stride: number,
  base: number,
  start: number,
  end: number,
): boolean {
  let overflows = false;
  for (let entry = start; entry < end; entry += stride) {
    const top = entry + stride - 1;
    for (let at = entry + 1; at < top; at++) {
      values[at + 1] += Math.floor(values[at] / base);
      values[at] %= base;
    }
    if (values[top] >= base) overflows = true;
  }
  return overflows;
}

function addUp({ fields, count, entries }: Children, parents: Table, next: Table): void {
  const { stride, values } = next;
  const counts = parents.values;
  next.enterAll(fields, CHILD_FIELDS, count, entries);
  for (let digit = 1; digit < stride; digit++) {
    for (let k = 0; k < count; k++) {
      values[entries[k] + digit] += counts[fields[CHILD_FIELDS * k + 2] + digit];
    }
  }
}
