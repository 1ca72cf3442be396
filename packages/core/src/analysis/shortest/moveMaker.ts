// Makes whole moves from one end of a problem, on a board of up to 64 holes. The end at the targets
// plays backwards, which is forward play on the complement: the same jumps, with pegs and gaps
// swapped. Only a move differs there, as each of its jumps lands where the one before it started.
//
// A move is left out when a pagoda rules it out, or when the other end is then too many moves away,
// by a move pagoda or by the bound of `MoveBound`. Backwards, that bound counts the regions that were
// full at the start and no longer are.
import { hardestColour, type ColourWork } from '../../proofs/moveBound.js';
import type { MovePagodas } from '../../proofs/movePagodas.js';
import { Pruner } from '../../proofs/pruner.js';
import type { Region } from '../../proofs/regions.js';
import {
  bitTablesOf,
  countBits,
  hasBit,
  listJumps,
  setBit,
  toBits,
  weighBits,
  type Bits,
  type BitTables,
} from '../../search/bitboard.js';
import { changesOf, type Graph } from '../../search/graph.js';
import type { Steps } from '../../search/runSearch.js';
import { scoringFor } from '../../search/scoring.js';
import type { Holes } from '../../search/task.js';

/** A move that was made is the two words of its position, its rank, and the node that it came from. */
export const MADE_FIELDS = 4;
export const BATCH = 256;

/** A jump still to play is the position before it, that position's work and score, and the jump. */
const PENDING_FIELDS = 5;
/** What a jump takes off a score, on average. Low is good. */
const PER_JUMP = 50;
/** Added to a score for each region that needs a move. The sum is a rank. */
const PER_REGION = 20;
/** Taken off for each two pegs that are neighbours. */
const BOND = 15;
/** How far before the targets the pagodas aim. Further prunes more, but takes longer to test. */
const WAYPOINT_JUMPS = 2;
const MIDWAY_BITS = 14;

export class MoveMaker {
  readonly made = new Int32Array(MADE_FIELDS * BATCH);
  madeCount = 0;
  /** The jumps played so far, as a measure of time. */
  steps = 0;
  /** The positions that this end starts from. */
  readonly roots: Bits[];
  /** Turns a real position into the one that this end plays on, and back. */
  readonly mask: Bits;
  private readonly aimPegs: number;
  private readonly tables: BitTables;
  private readonly pruner: Pruner;
  /** At `jump * jumpWords`: the jumps that carry on its move. */
  private readonly sequels: Int32Array;
  private readonly corners: Bits;
  private readonly regions: Int32Array;
  private readonly colour: ColourWork;
  private readonly workers: Bits;
  private readonly workChanges: Int32Array;
  private readonly scoreChanges: Int32Array;
  private readonly jumps: Int32Array;
  private readonly pending: Int32Array;
  private pendingEnd = 0;
  /** Recent places in the middle of a move. A sweep can take the same pegs in very many orders. */
  private readonly midway = new Int32Array(3 << MIDWAY_BITS);
  private layer = 0;
  private node = 0;
  private movesLeft = 0;
  private movePagodas: MovePagodas | undefined;
  /** Among the pegs last counted, those of the regions that were picked. */
  private pickedLow = 0;
  private pickedHigh = 0;

  constructor(
    private readonly graph: Graph,
    roots: readonly Holes[],
    otherRoots: readonly Holes[],
    regions: readonly Region[],
    private readonly isBackward: boolean,
  ) {
    const { jumpCount, holeCount } = graph;
    const all = [...Array(holeCount).keys()];
    const seen = (holes: Holes): Holes => all.filter((h) => holes.includes(h) !== isBackward);
    const aims = otherRoots.map(seen);
    this.roots = roots.map(toBits);
    this.mask = toBits(seen([]));
    this.aimPegs = aims[0].length;
    this.tables = bitTablesOf(graph);
    this.pruner = new Pruner(graph, aims, isBackward ? 0 : WAYPOINT_JUMPS);
    this.sequels = sequelsOf(graph, isBackward);
    const corners = regions.filter((region) => region.length === 1).flat();
    this.corners = toBits(corners);
    this.regions = Int32Array.from(regions.filter((region) => region.length > 1).flatMap(toBits));
    this.colour = hardestColour(graph, seen(roots[0]), aims, corners, isBackward);
    this.workers = toBits(this.colour.workers);
    this.workChanges = changesOf(graph, this.colour.weights);
    const { costs } = scoringFor({ graph, pegs: new Uint8Array(), depth: 0, targets: aims });
    const mean = costs.reduce((sum, cost) => sum + cost) / holeCount;
    this.scoreChanges = changesOf(graph, costs).map((change) => change + mean - PER_JUMP);
    this.jumps = new Int32Array(jumpCount);
    this.pending = new Int32Array(PENDING_FIELDS * (jumpCount + holeCount * graph.directions));
  }

  /** Whether the node last begun has moves still to make. */
  get isBusy(): boolean {
    return this.pendingEnd > 0;
  }

  /** Forwards, the plain pagodas are slow to test, and add little to move pagodas. */
  private get usesPruner(): boolean {
    return this.isBackward || this.movePagodas === undefined;
  }

  *findPagodas(low: number, high: number): Steps<void> {
    if (this.usesPruner) yield* this.pruner.findPagodas(low ^ this.mask[0], high ^ this.mask[1]);
  }

  /** From now on, moves must leave the other end within `movesLeft` more. */
  beginLayer(movesLeft: number, movePagodas?: MovePagodas): void {
    this.movesLeft = movesLeft;
    this.movePagodas = movePagodas;
    this.pendingEnd = 0;
    this.layer++;
  }

  /** Starts on the moves from a node. Those of the last must be over. */
  begin(node: number, low: number, high: number, rank: number): void {
    const { weights, base } = this.colour;
    low ^= this.mask[0];
    high ^= this.mask[1];
    this.node = node;
    if (countBits(low, high) <= this.aimPegs) return;
    if (this.movePagodas?.before.admits(low, high) === false) return;
    const work = base + weighBits(weights, low, high);
    const score = rank - PER_REGION * this.countRegions(low, high);
    let count = listJumps(this.tables, low, high, this.jumps);
    if (!this.isBackward) count = this.keepUrgent(low, high, work, count);
    this.push(low, high, work, score, count);
  }

  /** Adds moves to `made`, until the node has no more, or `made` is full, or a batch of jumps is played. */
  resume(): void {
    const { tables, pending, made, workChanges, scoreChanges, movesLeft } = this;
    const filter = this.movePagodas?.after;
    const { around } = tables;
    const mostWork = movesLeft * this.colour.perMove;
    const lastStep = this.steps + BATCH;
    for (; this.pendingEnd > 0 && this.madeCount < BATCH && this.steps < lastStep; this.steps++) {
      const at = (this.pendingEnd -= PENDING_FIELDS);
      const jump = pending[at + 4];
      const low = pending[at] ^ tables.flips[2 * jump];
      const high = pending[at + 1] ^ tables.flips[2 * jump + 1];
      const work = pending[at + 2] + workChanges[jump];
      const k = 6 * jump;
      const bonds =
        countBits(low & around[k + 4], high & around[k + 5]) -
        countBits(low & around[k], high & around[k + 1]) -
        countBits(low & around[k + 2], high & around[k + 3]);
      const score = pending[at + 3] + scoreChanges[jump] - BOND * (bonds + 1);
      const isLast = countBits(low, high) === this.aimPegs;
      const regions = isLast ? 0 : work > mostWork ? movesLeft + 1 : this.countRegions(low, high);
      if (regions <= movesLeft && (filter === undefined || filter.admits(low, high))) {
        const to = MADE_FIELDS * this.madeCount++;
        made[to] = low ^ this.mask[0];
        made[to + 1] = high ^ this.mask[1];
        made[to + 2] = score + PER_REGION * regions;
        made[to + 3] = this.node;
      }
      if (isLast) continue;
      const count = listJumps(tables, low, high, this.jumps, this.sequels, jump * tables.jumpWords);
      if (count > 0 && this.isNewMidway(low, high, jump)) this.push(low, high, work, score, count);
    }
  }

  /** False if a move of this layer has already passed through this position at the same hole. */
  private isNewMidway(low: number, high: number, jump: number): boolean {
    const { midway } = this;
    const hole = this.graph.triples[3 * jump + (this.isBackward ? 0 : 2)];
    const tag = (this.layer << 6) | hole;
    const hash = Math.imul(low ^ Math.imul(high ^ (hole << 26), 0x85ebca6b), 0x9e3779b1);
    const at = 3 * (hash >>> (32 - MIDWAY_BITS));
    if (midway[at] === low && midway[at + 1] === high && midway[at + 2] === tag) return false;
    midway[at] = low;
    midway[at + 1] = high;
    midway[at + 2] = tag;
    return true;
  }

  private push(low: number, high: number, work: number, score: number, count: number): void {
    const { pending, jumps, pruner } = this;
    const prunes = this.usesPruner && countBits(low, high) > pruner.fewestPegs;
    const kept = prunes ? pruner.keep(low, high, jumps, count) : count;
    for (let k = 0; k < kept; k++) {
      const at = this.pendingEnd;
      pending[at] = low;
      pending[at + 1] = high;
      pending[at + 2] = work;
      pending[at + 3] = score;
      pending[at + 4] = jumps[k];
      this.pendingEnd = at + PENDING_FIELDS;
    }
  }

  /** With no move to spare, keeps only the first jumps that can lower the bound. */
  private keepUrgent(low: number, high: number, work: number, count: number): number {
    const { jumps, movesLeft } = this;
    const { triples } = this.graph;
    let fromLow = -1;
    let fromHigh = -1;
    if (this.countRegions(low, high) > movesLeft) {
      fromLow = this.pickedLow | this.corners[0];
      fromHigh = this.pickedHigh | this.corners[1];
    }
    if (movesLeft > 0 && work > movesLeft * this.colour.perMove) {
      fromLow &= this.workers[0];
      fromHigh &= this.workers[1];
    }
    let kept = 0;
    for (let k = 0; k < count; k++) {
      if (hasBit(fromLow, fromHigh, triples[3 * jumps[k]])) jumps[kept++] = jumps[k];
    }
    return kept;
  }

  /** Picks regions that share no hole, and that each need a move. */
  private countRegions(low: number, high: number): number {
    const { regions, corners } = this;
    let count = countBits(low & corners[0], high & corners[1]);
    // Forwards a region must be full, so its empty holes rule it out as picked ones do.
    let pickedLow = this.isBackward ? 0 : ~low;
    let pickedHigh = this.isBackward ? 0 : ~high;
    for (let at = 0; at < regions.length; at += 2) {
      const regionLow = regions[at];
      const regionHigh = regions[at + 1];
      if (((regionLow & pickedLow) | (regionHigh & pickedHigh)) !== 0) continue;
      if (((regionLow & low) | (regionHigh & high)) === 0) continue;
      pickedLow |= regionLow;
      pickedHigh |= regionHigh;
      count++;
    }
    this.pickedLow = pickedLow;
    this.pickedHigh = pickedHigh;
    return count;
  }
}

function sequelsOf(graph: Graph, isBackward: boolean): Int32Array {
  const { jumpCount, triples, firstFrom } = graph;
  const { jumpWords } = bitTablesOf(graph);
  const sequels = new Int32Array(jumpCount * jumpWords);
  for (let jump = 0; jump < jumpCount; jump++) {
    const to = triples[3 * jump + 2];
    for (let next = firstFrom[to]; next < firstFrom[to + 1]; next++) {
      if (isBackward) setBit(sequels, next * jumpWords, jump);
      else setBit(sequels, jump * jumpWords, next);
    }
  }
  return sequels;
}
