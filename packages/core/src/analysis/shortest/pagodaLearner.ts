// Keeps one end of a search supplied with move pagodas. Their waypoints are a whole layer of the other
// end, and they are learned from the nodes that get past.
//
// A shortest solution reaches each of its positions as soon as can be, from either end, so it passes
// through every whole layer. It has not yet passed this one, or the two ends would have met.
import { MovePagodas } from '../../proofs/movePagodas.js';
import type { MoveTable } from '../../proofs/moveTable.js';
import { PagodaSchedule } from '../../proofs/pruner.js';
import type { Bits } from '../../search/bitboard.js';
import type { Graph } from '../../search/graph.js';
import type { Steps } from '../../search/runSearch.js';
import type { SymmetricKeys } from '../../search/symmetry.js';
import type { NodePool, NodeRun } from './nodePool.js';

// The time to find a pagoda grows with the moves on the board, so these three are multiplied by
// their number.
/** A smaller layer is over before a pagoda could pay. */
const LEAST_NODES_PER_MOVE = 0.3;
/** More would prune little more. */
const MOST_WAYPOINTS_PER_MOVE = 0.7;
/** The least that is played between two searches for a pagoda. */
const GAP_STEPS_PER_MOVE = 8;

const SAMPLE_SIZE = 1000;
const MOST_NODES_TRIED = 200;

export class PagodaLearner {
  private layer?: {
    readonly end: number;
    readonly pagodas: MovePagodas;
    readonly schedule: PagodaSchedule;
    steps: number;
  };

  /** `mask` turns a real position into the one that this end plays on. */
  constructor(
    private readonly graph: Graph,
    private readonly moves: MoveTable,
    private readonly keys: SymmetricKeys,
    private readonly mask: Bits,
  ) {}

  /**
   * Pagodas for the moves from these parents, if they are many. The other end must be within
   * `movesLeft` after such a move, and `otherLayers` are its whole layers, from the first.
   */
  *beginLayer(
    pool: NodePool,
    parents: NodeRun,
    otherLayers: readonly NodeRun[],
    movesLeft: number,
  ): Steps<MovePagodas | undefined> {
    const { graph, moves, keys } = this;
    if (sizeOf(parents) < LEAST_NODES_PER_MOVE * moves.count) return undefined;
    const mostNodes = (MOST_WAYPOINTS_PER_MOVE * moves.count) / (keys.count + 1);
    const aim = otherLayers.reduce((best, layer) => (sizeOf(layer) <= mostNodes ? layer : best));
    const waypoints = this.sample(pool, aim, Infinity).flatMap((key) => keys.imagesOf(...key));
    yield;
    const pagodas = new MovePagodas(graph, moves, waypoints, movesLeft - aim.moves);
    yield* pagodas.reuse(
      this.layer?.pagodas.learned ?? [],
      this.sample(pool, parents, SAMPLE_SIZE),
    );
    const gap = GAP_STEPS_PER_MOVE * moves.count;
    const schedule = new PagodaSchedule(gap, gap);
    // Starting a gap behind makes the first search due at once.
    this.layer = { end: parents.end, pagodas, schedule, steps: -gap };
    return pagodas;
  }

  /** When it is time, looks for a pagoda against a parent from `next` on. `steps` are the layer's so far. */
  *learn(pool: NodePool, next: number, steps: number): Steps<void> {
    const layer = this.layer!;
    const { end, pagodas, schedule } = layer;
    const isDue = schedule.isDueAfter(steps - layer.steps);
    layer.steps = steps;
    if (!isDue) return;
    const tried = this.sample(pool, { first: next, end }, MOST_NODES_TRIED);
    const admitted = tried.find((position) => pagodas.before.admits(...position));
    schedule.record(admitted && (yield* pagodas.learn(...admitted)) ? 1 : 0);
  }

  /** Up to `most` of the nodes, evenly spaced, as this end sees them. */
  private sample(pool: NodePool, nodes: Omit<NodeRun, 'moves'>, most: number): Bits[] {
    const length = Math.min(most, sizeOf(nodes));
    return Array.from({ length }, (_, k) => {
      const [low, high] = pool.keyOf(nodes.first + Math.floor((k * sizeOf(nodes)) / length));
      return [low ^ this.mask[0], high ^ this.mask[1]];
    });
  }
}

function sizeOf({ first, end }: Omit<NodeRun, 'moves'>): number {
  return end - first;
}
