// Splits the holes of a board in two, so that a position is a `page` number and a `line` number of
// about equal length. Holes that a symmetry exchanges stay together, so it acts on each number alone.
import { toBits } from '../../search/bitboard.js';
import type { Graph } from '../../search/graph.js';
import type { Holes } from '../../search/task.js';

/** Sends each bit of a number to bits of another, in two look-ups. */
export class BitMap {
  private readonly table: Int32Array;
  private readonly half: number;

  constructor(images: readonly number[]) {
    const half = (this.half = (images.length + 1) >> 1);
    const table = (this.table = new Int32Array(2 << half));
    images.forEach((image, bit) => {
      const [start, length] = bit < half ? [0, 1 << bit] : [1 << half, 1 << (bit - half)];
      for (let at = start; at < start + length; at++) table[at + length] = table[at] | image;
    });
  }

  of(bits: number): number {
    const { table, half } = this;
    return table[bits & ((1 << half) - 1)] | table[(1 << half) + (bits >> half)];
  }
}

/** Some holes of a board, with one bit for each. */
export class Part {
  readonly full: number;
  /** One for each symmetry. */
  readonly images: BitMap[];
  /** The two words of the board's own bitboard. */
  readonly low: BitMap;
  readonly high: BitMap;
  /** For each jump, the bits that it flips, and those of them that it fills. */
  readonly flips: Int32Array;
  readonly fills: Int32Array;
  private readonly bits: Int32Array;

  constructor(
    { holeCount, jumpCount, triples }: Graph,
    holes: Holes,
    symmetries: readonly Int32Array[],
  ) {
    const bits = (this.bits = new Int32Array(holeCount));
    holes.forEach((hole, bit) => (bits[hole] = 1 << bit));
    this.full = this.bitsOf(holes);
    this.images = symmetries.map((image) => new BitMap(holes.map((hole) => bits[image[hole]])));
    this.low = new BitMap(holes.map((hole) => toBits([hole])[0]));
    this.high = new BitMap(holes.map((hole) => toBits([hole])[1]));
    this.flips = new Int32Array(jumpCount);
    this.fills = new Int32Array(jumpCount);
    for (let jump = 0, at = 0; jump < jumpCount; jump++, at += 3) {
      this.fills[jump] = bits[triples[at + 2]];
      this.flips[jump] = bits[triples[at]] | bits[triples[at + 1]] | this.fills[jump];
    }
  }

  bitsOf(pegs: Holes): number {
    return pegs.reduce((sum, hole) => sum | this.bits[hole], 0);
  }

  /** Which symmetry gives the least image. */
  turnFor(bits: number): number {
    const { images } = this;
    let best = 0;
    for (let turn = 1, least = bits; turn < images.length; turn++) {
      const image = images[turn].of(bits);
      if (image >= least) continue;
      least = image;
      best = turn;
    }
    return best;
  }
}

export interface Split {
  readonly page: Part;
  readonly line: Part;
  /** The symmetry that undoes each one. */
  readonly inverses: readonly number[];
}

/** The symmetries must be a group, with the identity first. */
export function splitBoard(graph: Graph, symmetries: readonly Int32Array[]): Split {
  const orbits = [...symmetries[0]]
    .map((hole) => [...new Set(symmetries.map((image) => image[hole]))])
    .filter((orbit) => orbit[0] === Math.min(...orbit))
    .sort((a, b) => b.length - a.length);
  const halves: number[][] = [[], []];
  for (const orbit of orbits) {
    halves[0].push(...orbit);
    halves.sort((a, b) => a.length - b.length);
  }
  const [page, line] = halves.map((holes) => new Part(graph, holes, symmetries));
  const inverses = symmetries.map((image) =>
    symmetries.findIndex((other) => image.every((to, hole) => other[to] === hole)),
  );
  return { page, line, inverses };
}
