// The inner loop of the small search. It works in batches: first it lists the children of some open
// positions, and then it stores them all, so that their waits for memory overlap.
import type { Pruner } from '../../proofs/pruner.js';
import { bitTablesOf, countBits, listJumps, type BitTables } from '../../search/bitboard.js';
import { findCutoff } from '../../search/cutoff.js';
import { changesOf, type Graph } from '../../search/graph.js';
import { scoringFor } from '../../search/scoring.js';
import type { SymmetricKeys } from '../../search/symmetry.js';
import type { Task } from '../../search/task.js';
import { OPEN_FIELDS, type Level } from './level.js';

const BATCH = 128;
const SCAN_PER_BATCH = 1 << 12;
/** A child is the two words of its key, its own two, its parent's score, its waypoints and its jump. */
const CHILD_FIELDS = 7;

export class Expander {
  childCount = 0;
  done = true;
  /** Only keeps the engine from optimising the loads of `touch` away. */
  touched = 0;
  private readonly tables: BitTables;
  private readonly children: Int32Array;
  private readonly jumps: Int32Array;
  private readonly gains: Int32Array;
  private readonly followers: Int32Array;
  private readonly bond: number;
  private level!: Level;
  private read = 0;
  private write = 0;
  private below = 0;
  private above = 0;
  private ties = 0;

  constructor(
    task: Task,
    private readonly keys: SymmetricKeys,
  ) {
    const { graph } = task;
    const { costs, bond } = scoringFor(task);
    const { jumpCount } = graph;
    this.tables = bitTablesOf(graph);
    this.children = new Int32Array(CHILD_FIELDS * (BATCH + jumpCount));
    this.jumps = new Int32Array(jumpCount);
    this.gains = changesOf(graph, costs);
    this.followers = followersOf(graph, this.gains);
    // An image of a position would put its jumps in another order.
    if (!keys.isTrivial) this.followers.fill(-1);
    this.bond = bond;
  }

  /** Starts a pass over about `width` of the level's best open positions. The rest stay open. */
  begin(level: Level, width: number): void {
    const { below, above, ties } = findCutoff(level.open, OPEN_FIELDS, level.openCount, width);
    this.level = level;
    this.below = below;
    this.above = above;
    this.ties = ties;
    this.read = this.write = 0;
    this.done = false;
  }

  /** Lists the next batch of children, and returns how many positions it expanded. */
  gather(pruner: Pruner | undefined): number {
    const { level, tables, children, jumps, followers, below, above } = this;
    const { open } = level;
    const { flips, jumpWords } = tables;
    const end = Math.min(OPEN_FIELDS * level.openCount, this.read + OPEN_FIELDS * SCAN_PER_BATCH);
    let { read, write } = this;
    let at = 0;
    let expanded = 0;
    for (; read < end && at < CHILD_FIELDS * BATCH; read += OPEN_FIELDS) {
      const score = open[read];
      const low = open[read + 1];
      const high = open[read + 2];
      const waypoints = open[read + 3];
      const last = open[read + 4];
      if (score >= below && (score >= above || this.ties-- <= 0)) {
        open[write++] = score;
        open[write++] = low;
        open[write++] = high;
        open[write++] = waypoints;
        open[write++] = last;
        continue;
      }
      expanded++;
      let count = listJumps(tables, low, high, jumps, followers, last * jumpWords);
      if (pruner !== undefined) count = pruner.keep(low, high, jumps, count, waypoints);
      for (let k = 0; k < count; k++) {
        const jump = jumps[k];
        children[at] = children[at + 2] = low ^ flips[2 * jump];
        children[at + 1] = children[at + 3] = high ^ flips[2 * jump + 1];
        children[at + 4] = score;
        children[at + 5] = pruner === undefined ? waypoints : pruner.waypointsAfter[k];
        children[at + 6] = jump;
        at += CHILD_FIELDS;
      }
    }
    this.read = read;
    this.write = write;
    this.childCount = at / CHILD_FIELDS;
    this.done = read === OPEN_FIELDS * level.openCount;
    if (this.done) level.openCount = write / OPEN_FIELDS;
    return expanded;
  }

  /** Opens the children that are new. The level must have room for all of them. */
  store(next: Level): void {
    const { children, gains, bond } = this;
    const { around } = this.tables;
    const end = CHILD_FIELDS * this.childCount;
    if (!this.keys.isTrivial) this.foldKeys(end);
    let touched = 0;
    for (let at = 0; at < end; at += CHILD_FIELDS)
      touched ^= next.touch(children[at], children[at + 1]);
    this.touched = touched & 1;
    for (let at = 0; at < end; at += CHILD_FIELDS) {
      if (!next.see(children[at], children[at + 1])) continue;
      const low = children[at + 2];
      const high = children[at + 3];
      const jump = children[at + 6];
      const k = 6 * jump;
      // Counted on the child, this is off by the same amount for every jump, which orders alike.
      const bonds =
        countBits(low & around[k + 4], high & around[k + 5]) -
        countBits(low & around[k], high & around[k + 1]) -
        countBits(low & around[k + 2], high & around[k + 3]);
      next.push(children[at + 4] + gains[jump] - bond * bonds, low, high, children[at + 5], jump);
    }
  }

  private foldKeys(end: number): void {
    const { children, keys } = this;
    for (let at = 0; at < end; at += CHILD_FIELDS) {
      keys.fold(children[at], children[at + 1]);
      children[at] = keys.low;
      children[at + 1] = keys.high;
    }
  }
}

// Two jumps that share no hole lead to the same position in either order, so one order is enough:
// the jump that gains more goes first. A position remembers the jump that first reached it, and
// leaves out those that should have come before.
//
// Nothing is missed. Of all the last jumps that can lead to a position, take the one that goes
// latest. Were it left out after some jump, the two could be swapped, and that one goes later still.

/** At `last * jumpWords`: the set of jumps worth playing after `last`. Low gains go first. */
function followersOf(graph: Graph, gains: Int32Array): Int32Array {
  const { jumpWords, flips } = bitTablesOf(graph);
  const followers = new Int32Array((graph.jumpCount + 1) * jumpWords).fill(-1);
  for (let a = 0; a < gains.length; a++) {
    for (let b = 0; b < a; b++) {
      if ((flips[2 * a] & flips[2 * b]) | (flips[2 * a + 1] & flips[2 * b + 1])) continue;
      const first = gains[a] < gains[b] ? a : b;
      followers[(a + b - first) * jumpWords + (first >> 5)] &= ~(1 << first);
    }
  }
  return followers;
}
