import type { Graph } from '../search/graph.js';

/**
 * A few pegs on a board, to try jumps on. Only the pegs' own jumps are ever looked at, so a step
 * costs the same on any size of board. Holes and jumps are indexes, in reading order.
 */
export class SparsePosition {
  /** In no particular order. */
  readonly pegs: number[] = [];
  readonly filled: Uint8Array;
  /** The jumps that the last `findJumps` found. */
  readonly found: number[] = [];
  private readonly triples: Int32Array;
  private readonly firstFrom: Int32Array;

  constructor({ holeCount, triples, firstFrom }: Graph) {
    this.triples = triples;
    this.firstFrom = firstFrom;
    this.filled = new Uint8Array(holeCount);
  }

  setPegs(pegs: readonly number[]): void {
    while (this.pegs.length > 0) this.filled[this.pegs.pop()!] = 0;
    for (const peg of pegs) this.toggle(peg);
  }

  /**
   * Puts the playable jumps in `found`, and returns their number. Going backward, a peg leaps an
   * empty hole and leaves a peg in it.
   */
  findJumps(direction: 'forward' | 'backward'): number {
    const { filled, firstFrom, found, triples } = this;
    const over = direction === 'forward' ? 1 : 0;
    let count = 0;
    for (const peg of this.pegs) {
      for (let jump = firstFrom[peg]; jump < firstFrom[peg + 1]; jump++) {
        if (filled[triples[3 * jump + 1]] === over && !filled[triples[3 * jump + 2]]) {
          found[count++] = jump;
        }
      }
    }
    return count;
  }

  /** How often a peg has a neighbour to jump over, which is high when the pegs stand close. */
  contacts(): number {
    const { filled, firstFrom, triples } = this;
    let count = 0;
    for (const peg of this.pegs) {
      for (let jump = firstFrom[peg]; jump < firstFrom[peg + 1]; jump++)
        count += filled[triples[3 * jump + 1]];
    }
    return count;
  }

  /** Plays a jump in either direction, or takes it back: each flips the same three holes. */
  flip(jump: number): void {
    for (let at = 3 * jump; at < 3 * jump + 3; at++) this.toggle(this.triples[at]);
  }

  private toggle(hole: number): void {
    if (this.filled[hole]) {
      this.pegs[this.pegs.indexOf(hole)] = this.pegs[this.pegs.length - 1];
      this.pegs.pop();
    } else {
      this.pegs.push(hole);
    }
    this.filled[hole] ^= 1;
  }
}
