import type { Budget, Steps } from '../../search/runSearch.js';
import type { Space } from './space.js';
import type { Table } from './table.js';

/** A child is its key and its parent's entry. */
export const CHILD_FIELDS = 3;

const BATCHES_PER_LESSON = 4;

/** Lists the children of a table's positions, a batch at a time. */
export class Children {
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
    private readonly parents: Table,
  ) {
    this.fields = new Int32Array(CHILD_FIELDS * space.batch);
    this.entries = new Int32Array(space.batch);
    this.parent = -parents.stride;
  }

  /** False when memory runs out. */
  *gather(budget: Budget): Steps<boolean> {
    yield;
    if (this.count > 0 && ++this.batches % BATCHES_PER_LESSON === 0) {
      yield* this.space.study(this.fields[0], this.fields[1]);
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
