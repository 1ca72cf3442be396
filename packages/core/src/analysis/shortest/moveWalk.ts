import type { MoveBound } from '../../proofs/moveBound.js';
import { flip, isLegal, type Graph } from '../../search/graph.js';

/**
 * Walks through every move from a position, depth first, playing each on the pegs and the bound.
 * It keeps its own stack, so that a position with a great many moves can be left and resumed.
 */
export class MoveWalk {
  /** The jumps of the current move. */
  readonly line: Int32Array;
  length = 0;
  private pegs: Uint8Array = new Uint8Array(0);
  private openings: Int32Array = new Int32Array(0);
  private openingsLeft = 0;

  constructor(
    private readonly graph: Graph,
    private readonly bound: MoveBound,
  ) {
    this.line = new Int32Array(graph.holeCount);
  }

  /** Every move starts with one of the first `count` openings. The last walk must be over. */
  begin(pegs: Uint8Array, openings: Int32Array, count: number): void {
    this.pegs = pegs;
    this.openings = openings;
    this.openingsLeft = count;
  }

  /** Goes to the next move, passing over longer forms of this one unless `extend`. False at the end. */
  next(extend: boolean): boolean {
    const { graph, line, pegs } = this;
    const { triples, firstFrom } = graph;
    if (extend && this.length > 0) {
      const hole = triples[3 * line[this.length - 1] + 2];
      if (this.playFirstLegal(firstFrom[hole], firstFrom[hole + 1])) return true;
    }
    while (this.length > 0) {
      const jump = line[--this.length];
      flip(graph, pegs, jump);
      this.bound.follow(jump, -1);
      if (this.length > 0 && this.playFirstLegal(jump + 1, firstFrom[triples[3 * jump] + 1]))
        return true;
    }
    if (this.openingsLeft === 0) return false;
    const opening = this.openings[--this.openingsLeft];
    return this.playFirstLegal(opening, opening + 1);
  }

  private playFirstLegal(start: number, end: number): boolean {
    for (let jump = start; jump < end; jump++) {
      if (!isLegal(this.graph, this.pegs, jump)) continue;
      flip(this.graph, this.pegs, jump);
      this.bound.follow(jump, 1);
      this.line[this.length++] = jump;
      return true;
    }
    return false;
  }
}
