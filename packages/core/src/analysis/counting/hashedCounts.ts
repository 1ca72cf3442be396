// How many jump sequences lead to each position of one level, on a board of any size. Where images
// share a key, its count is the total over them all.
//
// Counts are exact at any size: each is a row of digits in a base so small that one step's sums
// stay below 2^53, and the digits are carried between steps. One digit is nearly always enough.
import type { Budget, MemoryAccount } from '../../search/limits.js';
import { PositionTable } from '../../search/positionTable.js';
import type { Steps } from '../../search/runSearch.js';
import type { Space } from '../../search/spaces/space.js';
import type { Holes } from '../../search/task.js';

const MOST_SYMMETRIES = 12;
const ENTRIES_PER_PAUSE = 1 << 14;

/** A child is its key and its parent's entry. */
const CHILD_FIELDS = 3;

const BATCHES_PER_PAGODA_SEARCH = 4;

export class HashedCounts {
  /** The size of this level over that of the last, which foretells the next. */
  private growth = 4;
  private readonly base: number;

  private constructor(
    private readonly space: Space,
    readonly table: PositionTable,
    private readonly memory: MemoryAccount,
  ) {
    // A key is reached at most once for each jump into each of its images.
    const mostSummands = MOST_SYMMETRIES * space.graph.jumpCount + 1;
    this.base = 2 ** (53 - Math.ceil(Math.log2(mostSummands)));
  }

  /** One sequence, the empty one, for each position. Undefined when memory runs out, as below. */
  static *of(
    space: Space,
    positions: readonly Holes[],
    memory: MemoryAccount,
  ): Steps<HashedCounts | undefined> {
    const table = new PositionTable(1, memory);
    if (!(yield* table.grow(positions.length))) return undefined;
    for (const pegs of positions) {
      if (!(yield* space.reserve())) return undefined;
      table.values[table.enter(...space.keyOf(pegs)) + 1]++;
      yield;
    }
    return new HashedCounts(space, table, memory);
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
  *advance(budget: Budget): Steps<HashedCounts | undefined> {
    const { table, space, memory } = this;
    const next = new PositionTable(table.stride - 1, memory);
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
    const level = yield* new HashedCounts(space, next, memory).carried();
    if (level) level.growth = next.size / table.size;
    return level;
  }

  /** This level with every digit below the base. */
  private *carried(): Steps<HashedCounts | undefined> {
    const { table, base, memory } = this;
    const { values, stride } = table;
    let overflows = false;
    for (let start = 0; start < values.length; start += ENTRIES_PER_PAUSE * stride) {
      const end = Math.min(values.length, start + ENTRIES_PER_PAUSE * stride);
      overflows = carry(values, stride, base, start, end) || overflows;
      yield;
    }
    if (!overflows) return this;
    const wider = new PositionTable(stride, memory);
    if (!(yield* wider.grow(table.size))) return undefined;
    for (let old = 0; old < values.length; old += stride) {
      if (old % (ENTRIES_PER_PAUSE * stride) === 0) yield;
      if (!table.isUsed(old)) continue;
      const entry = wider.enter(table.keys[2 * old], table.keys[2 * old + 1]);
      wider.values.set(values.subarray(old + 1, old + stride), entry + 1);
    }
    table.release();
    return yield* new HashedCounts(this.space, wider, memory).carried();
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

function addUp(
  { fields, count, entries }: Children,
  parents: PositionTable,
  next: PositionTable,
): void {
  const { stride, values } = next;
  const counts = parents.values;
  next.enterAll(fields, CHILD_FIELDS, count, entries);
  for (let digit = 1; digit < stride; digit++) {
    for (let k = 0; k < count; k++) {
      values[entries[k] + digit] += counts[fields[CHILD_FIELDS * k + 2] + digit];
    }
  }
}

/** Lists the children of a table's positions, a batch at a time. */
class Children {
  readonly fields: Int32Array;
  /** Room for each child's entry in another table. */
  readonly entries: Int32Array;
  count = 0;
  done = false;
  private parent: number;
  private jump = 0;
  private jumpCount = 0;
  private batches = 0;

  constructor(
    private readonly space: Space,
    private readonly parents: PositionTable,
  ) {
    this.fields = new Int32Array(CHILD_FIELDS * space.batch);
    this.entries = new Int32Array(space.batch);
    this.parent = -parents.stride;
  }

  /** False when memory runs out. */
  *gather(budget: Budget): Steps<boolean> {
    yield;
    if (this.count > 0 && ++this.batches % BATCHES_PER_PAGODA_SEARCH === 0) {
      yield* this.space.findPagodas(this.fields[0], this.fields[1]);
    }
    if (!(yield* this.space.reserve())) return false;
    budget.positions += this.fill();
    return true;
  }

  /** Returns how many parents it opened. */
  private fill(): number {
    const { space, parents, fields } = this;
    const { keys, stride } = parents;
    let { parent, jump, jumpCount } = this;
    let [at, opened] = [0, 0];
    while (at < fields.length && opened < space.batch) {
      if (jump < jumpCount) {
        space.keyAfter(space.jumps, jump, ++jump, fields, at);
        fields[at + 2] = parent;
        at += CHILD_FIELDS;
        continue;
      }
      do parent += stride;
      while (2 * parent < keys.length && !parents.isUsed(parent));
      this.done = 2 * parent >= keys.length;
      if (this.done) break;
      jumpCount = space.open(keys[2 * parent], keys[2 * parent + 1]);
      jump = 0;
      opened++;
    }
    this.parent = parent;
    this.jump = jump;
    this.jumpCount = jumpCount;
    this.count = (at / CHILD_FIELDS) | 0;
    return opened;
  }
}
