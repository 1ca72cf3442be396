// One pass in search of a solution within a number of moves, on a board of up to 64 holes. Each end
// grows in layers of whole moves, the cheaper end first, until they meet. If their whole layers add up
// to that number without meeting, there is no such solution.
//
// A layer that grows too large keeps only its best positions, and proves nothing. Once that has
// happened at both ends, one of them goes on as a beam towards the layers of the other.
import { countBits, type Bits } from '../../search/bitboard.js';
import { findCutoff, type Cutoff } from '../../search/cutoff.js';
import type { Budget } from '../../search/limits.js';
import type { Steps } from '../../search/runSearch.js';
import type { SymmetricKeys } from '../../search/symmetry.js';
import { BATCH, MADE_FIELDS, type MoveMaker } from './moveMaker.js';
import {
  HIGH,
  LABEL,
  LOW,
  NO_NODE,
  PARENT,
  RANK_SHIFT,
  WORDS,
  type NodePool,
  type NodeRun,
} from './nodePool.js';
import type { PagodaLearner } from './pagodaLearner.js';
import type { Pass } from './retrace.js';

export interface Ends {
  /** At the start, and at the targets. */
  readonly makers: readonly [MoveMaker, MoveMaker];
  /** One for each end, on a board with few enough moves. */
  readonly learners?: readonly PagodaLearner[];
  readonly keys: SymmetricKeys;
  readonly budget: Budget;
}

/** The most nodes in a layer of the beam, and in a whole layer. */
export interface Widths {
  readonly beam: number;
  readonly whole: number;
}

/** The latest layer of one end. */
interface Layer extends NodeRun {
  readonly side: number;
  /** The jumps played for each node of the layer before. */
  stepsEach: number;
}

/** About how many nodes a layer of the beam stores for each one that it goes on from. */
const STORED_PER_WIDTH = 4;
/** Sweeps can be beyond counting, so a layer is cut short after this many jumps for each node allowed. */
const STEPS_PER_NODE = 16;
const MOST_STEPS_EACH = 60;
const BATCHES_PER_PAUSE = 4;
const EVERY_LABEL = 0x3fffffff;

export class MeetingSearch {
  private readonly layers: Layer[];
  /** For each end, the layers that left nothing out. */
  private readonly wholeLayers: Layer[][];
  /** The two halves of a solution: the last node of each end, and the position between them. */
  private meeting?: { readonly nodes: number[]; readonly between: Bits };
  /** The layer being made takes no label above this. */
  private worstLabel = EVERY_LABEL;
  /** The nodes that it takes before that is lowered. */
  private room = 0;

  constructor(
    private readonly ends: Ends,
    private readonly pool: NodePool,
    private readonly mostMoves: number,
    private readonly widths: Widths,
  ) {
    pool.clear();
    this.layers = ends.makers.map(({ roots }, side) => {
      const first = pool.count;
      for (const root of roots) {
        ends.keys.fold(...root);
        pool.find(ends.keys.low, ends.keys.high);
        if (pool.found[side] === NO_NODE)
          pool.add(ends.keys.low, ends.keys.high, NO_NODE, 0, 0, side);
      }
      return { side, moves: 0, first, end: pool.count, stepsEach: 1 };
    });
    this.wholeLayers = this.layers.map((layer) => [layer]);
  }

  /** The beam, if it comes to one, runs from the start when `beamSide` is 0, or else from the targets. */
  *run(beamSide: number): Steps<Pass> {
    const { layers, pool, mostMoves, widths } = this;
    const cost = ({ first, end, stepsEach }: Layer): number => (end - first) * stepsEach;
    while (!this.meeting) {
      const [cheapest] = layers
        .filter((layer) => this.isWhole(layer))
        .sort((a, b) => cost(a) - cost(b));
      if (this.wholeMoves(0) + this.wholeMoves(1) >= mostMoves) return { exhaustive: true };
      if (!cheapest) break;
      if (cheapest.first === cheapest.end) return { exhaustive: true };
      const most = Math.min(widths.whole, (pool.capacity - pool.count) / 3);
      yield* this.advance(cheapest, Infinity, most);
    }
    while (!this.meeting) {
      const layer = layers[beamSide];
      const toGo = mostMoves - this.wholeMoves(1 - beamSide) - layer.moves;
      if (toGo <= 0 || layer.first === layer.end) return { exhaustive: false };
      const most = Math.min(widths.beam, (pool.capacity - pool.count) / toGo / STORED_PER_WIDTH);
      yield* this.advance(layer, Math.ceil(most), most);
    }
    return { stops: this.stops(), exhaustive: false };
  }

  /** Makes the next layer from about `parents` of this one's best. Past `most` nodes, it takes only the better. */
  private *advance(layer: Layer, parents: number, most: number): Steps<void> {
    const { pool, ends } = this;
    const { nodes } = pool;
    const { side } = layer;
    const maker = ends.makers[side];
    const next = { ...layer, moves: layer.moves + 1, first: pool.count, end: pool.count };
    const cutoff = this.cutoffIn(layer.first, layer.end, parents);
    const [stepsBefore, positionsBefore] = [maker.steps, ends.budget.positions];
    const lastStep = stepsBefore + STEPS_PER_NODE * this.widths.whole;
    this.worstLabel = EVERY_LABEL;
    this.room = most;
    let { ties } = cutoff;
    let node = layer.first;
    const movesLeft = this.mostMoves - next.moves;
    const learner = this.isWhole(layer) ? ends.learners?.[side] : undefined;
    const movePagodas =
      learner && (yield* learner.beginLayer(pool, layer, this.wholeLayers[1 - side], movesLeft));
    maker.beginLayer(movesLeft, movePagodas);
    for (let batch = 0; (maker.isBusy || node < layer.end) && maker.steps < lastStep; batch++) {
      if (batch % BATCHES_PER_PAUSE === 0) {
        if (movePagodas) yield* learner.learn(pool, node, maker.steps - stepsBefore);
        if (node < layer.end) yield* maker.findPagodas(...pool.keyOf(node));
        yield;
      }
      const pauseAt = maker.steps + 4 * BATCH;
      for (maker.madeCount = 0; maker.madeCount < BATCH && maker.steps < pauseAt;) {
        if (!maker.isBusy) {
          if (node === layer.end) break;
          const at = WORDS * node++;
          const label = nodes[at + LABEL];
          if (label >= cutoff.below && (label >= cutoff.above || ties-- <= 0)) continue;
          maker.begin(node - 1, nodes[at + LOW], nodes[at + HIGH], label >> RANK_SHIFT);
          maker.steps++;
          ends.budget.positions++;
        }
        maker.resume();
      }
      this.store(maker, next, most);
      if (this.meeting) return;
    }
    const isFinished = !maker.isBusy && node === layer.end && this.worstLabel === EVERY_LABEL;
    if (this.isWhole(layer) && isFinished) this.wholeLayers[side].push(next);
    const expanded = ends.budget.positions - positionsBefore;
    next.stepsEach = Math.min(MOST_STEPS_EACH, (maker.steps - stepsBefore) / expanded);
    this.layers[side] = next;
  }

  /** Looks for the maker's moves among the nodes of the other end, and adds the new ones to the layer. */
  private store({ made, madeCount }: MoveMaker, layer: Layer, most: number): void {
    const { pool, mostMoves } = this;
    const { keys } = this.ends;
    const { side, moves } = layer;
    const end = MADE_FIELDS * madeCount;
    // The last layer only has to be looked up.
    const isLast = moves + this.wholeMoves(1 - side) >= mostMoves;
    for (let at = 0; at < end; at += MADE_FIELDS) {
      keys.fold(made[at], made[at + 1]);
      pool.touch((made[at] = keys.low), (made[at + 1] = keys.high));
    }
    for (let at = 0; at < end; at += MADE_FIELDS) {
      const low = made[at];
      const high = made[at + 1];
      pool.find(low, high);
      const other = pool.found[1 - side];
      if (other !== NO_NODE && moves + pool.movesTo(other) <= mostMoves) {
        const nodes = [made[at + 3], pool.nodes[WORDS * other + PARENT]];
        this.meeting = { nodes: side === 0 ? nodes : nodes.reverse(), between: [low, high] };
        return;
      }
      if (isLast || pool.found[side] !== NO_NODE) continue;
      if (this.room < 1) {
        const kept = Math.ceil(Math.min(most, this.widths.beam));
        this.worstLabel = Math.min(
          EVERY_LABEL - 1,
          this.cutoffIn(layer.first, layer.end, kept).above,
        );
        this.room = kept / 2 + 1;
      }
      if (pool.count === pool.capacity) this.worstLabel = -EVERY_LABEL;
      if (made[at + 2] << RANK_SHIFT > this.worstLabel) continue;
      pool.add(low, high, made[at + 3], made[at + 2], moves, side);
      layer.end++;
      this.room--;
    }
  }

  /** The moves of an end's last layer that left nothing out. */
  private wholeMoves(side: number): number {
    return this.wholeLayers[side].length - 1;
  }

  private isWhole({ side, moves }: Layer): boolean {
    return moves === this.wholeMoves(side);
  }

  private cutoffIn(first: number, end: number, wanted: number): Cutoff {
    return findCutoff(this.pool.nodes.subarray(WORDS * first + LABEL), WORDS, end - first, wanted);
  }

  private stops(): Pass['stops'] {
    const { nodes } = this.pool;
    const [back, on] = this.meeting!.nodes.map((last) => {
      const keys: Bits[] = [];
      for (let node = last; node !== NO_NODE; node = nodes[WORDS * node + PARENT])
        keys.push(this.pool.keyOf(node));
      return keys;
    });
    const [start, ...rest] = [...back.reverse(), this.meeting!.between, ...on];
    return rest.map((key) => ({ key, jumpsPlayed: countBits(...start) - countBits(...key) }));
  }
}
