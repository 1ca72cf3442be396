// The positions of a beam, and what a jump does to their scores, at a cost that depends on the holes
// around the jump and not on the size of the board.
import type { Graph } from '../../search/graph.js';
import type { Scoring } from '../../search/scoring.js';

/** The pegs of many positions on a board of any size: a row of bits for each. */
export class PegRows {
  readonly words: number;
  private readonly bits: Int32Array;

  constructor(
    private readonly graph: Graph,
    count: number,
    scratch: Scratch,
  ) {
    this.words = (graph.holeCount + 31) >> 5;
    this.bits = scratch.get('pegs', count * this.words);
  }

  has(row: number, hole: number): number {
    return (this.bits[row * this.words + (hole >> 5)] >>> hole) & 1;
  }

  toggle(row: number, hole: number): void {
    this.bits[row * this.words + (hole >> 5)] ^= 1 << hole;
  }

  copy(row: number, source: PegRows, sourceRow: number): void {
    const { bits, words } = this;
    for (let w = 0; w < words; w++) bits[row * words + w] = source.bits[sourceRow * words + w];
  }

  /** Plays a jump, or takes it back. */
  play(row: number, jump: number): void {
    for (let at = 3 * jump; at < 3 * jump + 3; at++) this.toggle(row, this.graph.triples[at]);
  }

  isLegal(row: number, jump: number): boolean {
    const { triples } = this.graph;
    const pegs = this.has(row, triples[3 * jump]) & this.has(row, triples[3 * jump + 1]);
    return pegs > this.has(row, triples[3 * jump + 2]);
  }

  /** Whether two different positions become the same, each by its jump. */
  meet(a: number, jumpA: number, b: number, jumpB: number): boolean {
    if (a === b) return false;
    const { bits, words } = this;
    this.play(a, jumpA);
    this.play(b, jumpB);
    let word = 0;
    while (word < words && bits[a * words + word] === bits[b * words + word]) word++;
    this.play(a, jumpA);
    this.play(b, jumpB);
    return word === words;
  }

  /** What a legal jump adds to the score, from the holes around it alone. */
  scoreChange(row: number, jump: number, scoring: Scoring): number {
    const { triples } = this.graph;
    let change = 0;
    for (let at = 3 * jump; at < 3 * jump + 2; at++) {
      this.toggle(row, triples[at]);
      change -= this.worthOfPeg(row, triples[at], scoring);
    }
    change += this.worthOfPeg(row, triples[3 * jump + 2], scoring);
    this.toggle(row, triples[3 * jump]);
    this.toggle(row, triples[3 * jump + 1]);
    return change;
  }

  /** What a peg in this empty hole would add to the score. */
  private worthOfPeg(row: number, hole: number, { costs, bond, lonely }: Scoring): number {
    const { neighbours, directions } = this.graph;
    let bonds = 0;
    let rescued = 0;
    for (let at = hole * directions; at < (hole + 1) * directions; at++) {
      if (neighbours[at] < 0 || !this.has(row, neighbours[at])) continue;
      bonds++;
      if (this.isLonely(row, neighbours[at])) rescued++;
    }
    return costs[hole] - bond * bonds + lonely * (bonds === 0 ? 1 : -rescued);
  }

  private isLonely(row: number, hole: number): boolean {
    const { neighbours, directions } = this.graph;
    for (let at = hole * directions; at < (hole + 1) * directions; at++) {
      if (neighbours[at] >= 0 && this.has(row, neighbours[at])) return false;
    }
    return true;
  }
}

const HEADROOM = 1.25;

/** Arrays to use again and again. Fresh ones would pile up ahead of the garbage collector. */
export class Scratch {
  private readonly arrays = new Map<string, Int32Array>();

  /** An array of this length. It is zero the first time, and later may hold anything. */
  get(name: string, length: number): Int32Array {
    const old = this.arrays.get(name);
    if (old && old.length >= length) return old.subarray(0, length);
    const array = new Int32Array(Math.ceil(HEADROOM * length));
    this.arrays.set(name, array);
    return array.subarray(0, length);
  }
}
