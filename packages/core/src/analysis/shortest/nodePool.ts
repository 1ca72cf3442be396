// The positions that the two ends of a search have reached, in the order of their coming, with a hash
// table to find them by. Its size is fixed. A slot holds a node's number and a few bits of its hash,
// which save most looks at the node. A match is always confirmed on the whole position.
import type { Bits } from '../../search/bitboard.js';

/** A node's words. `LABEL` is its rank, its moves and its end, from the high bits down. */
export const [LOW, HIGH, PARENT, LABEL, WORDS] = [0, 1, 2, 3, 4];
export const RANK_SHIFT = 8;
export const NO_NODE = -1;

const SLOTS_PER_NODE = 1.4;
const NODE_BITS = 26;
const NODE_MASK = (1 << NODE_BITS) - 1;

/** The nodes from `first` up to `end`, which are `moves` from their end of the search. */
export interface NodeRun {
  readonly moves: number;
  readonly first: number;
  end: number;
}

export class NodePool {
  count = 0;
  /** After a `find`, the node that each end has for the position. */
  readonly found = new Int32Array(2);
  /** Only keeps the engine from optimising the loads of `touch` away. */
  touched = 0;
  readonly nodes: Int32Array;
  private readonly slots: Int32Array;
  private freeSlot = 0;

  constructor(readonly capacity: number) {
    this.nodes = new Int32Array(WORDS * capacity);
    this.slots = new Int32Array(Math.ceil(SLOTS_PER_NODE * capacity) + 1);
  }

  static capacityOf(bytes: number): number {
    return Math.min(NODE_MASK, Math.floor(bytes / (4 * (WORDS + SLOTS_PER_NODE))));
  }

  clear(): void {
    if (this.count > 0) this.slots.fill(0);
    this.count = 0;
  }

  keyOf(node: number): Bits {
    return [this.nodes[WORDS * node + LOW], this.nodes[WORDS * node + HIGH]];
  }

  movesTo(node: number): number {
    return (this.nodes[WORDS * node + LABEL] & ((1 << RANK_SHIFT) - 1)) >> 1;
  }

  /** Brings the position's slot into the processor's cache. Loads in a row overlap their waits. */
  touch(low: number, high: number): void {
    this.touched ^= this.slots[this.homeOf(hashOf(low, high))] & 1;
  }

  find(low: number, high: number): void {
    const { slots, nodes, found } = this;
    const hash = hashOf(low, high);
    found[0] = found[1] = NO_NODE;
    let slot = this.homeOf(hash);
    for (; slots[slot] !== 0; slot = slot + 1 === slots.length ? 0 : slot + 1) {
      if ((slots[slot] ^ (hash << NODE_BITS)) >>> NODE_BITS !== 0) continue;
      const node = (slots[slot] & NODE_MASK) - 1;
      const at = WORDS * node;
      if (nodes[at + LOW] === low && nodes[at + HIGH] === high) found[nodes[at + LABEL] & 1] = node;
    }
    this.freeSlot = slot;
  }

  /** Adds the position of the last `find`. There must be room. */
  add(low: number, high: number, parent: number, rank: number, moves: number, end: number): void {
    const { nodes } = this;
    const at = WORDS * this.count++;
    nodes[at + LOW] = low;
    nodes[at + HIGH] = high;
    nodes[at + PARENT] = parent;
    nodes[at + LABEL] = (rank << RANK_SHIFT) | (moves << 1) | end;
    this.slots[this.freeSlot] = (hashOf(low, high) << NODE_BITS) | this.count;
  }

  private homeOf(hash: number): number {
    return ((hash >>> 1) * this.slots.length * 2 ** -31) | 0;
  }
}

function hashOf(low: number, high: number): number {
  const mixed = Math.imul(low ^ (low >>> 15) ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1);
  return mixed ^ (mixed >>> 16);
}
