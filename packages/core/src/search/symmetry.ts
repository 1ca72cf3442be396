// A turn or reflection that maps the targets onto each other maps every solution to a solution. So a
// position and its images have the same future, and one key can stand for them all.
import { symmetriesOf } from '../board/symmetry.js';
import { bitTablesOf, type Bits } from './bitboard.js';
import { filledHoles, type Graph } from './graph.js';
import type { AimedTask, Holes, Target, Task } from './task.js';

/** Those that map the positions onto each other, the identity first. */
export function symmetriesKeeping({ board }: Graph, positions: readonly Holes[]): Int32Array[] {
  const names = new Set(positions.map(String));
  return symmetriesOf(board).filter(
    (symmetry, index) =>
      index === 0 || positions.every((pegs) => names.has(String(imageOf(pegs, symmetry)))),
  );
}

export function imageOf(holes: Holes, symmetry: Int32Array): Holes {
  return holes.map((hole) => symmetry[hole]).sort((a, b) => a - b);
}

/** The targets, without those that a symmetry of the start makes from an earlier one. */
export function distinctTargets({ graph, pegs, targets }: AimedTask): Target[] {
  const symmetries = symmetriesKeeping(graph, [filledHoles(pegs)]);
  const seen = new Set<string>();
  return targets.filter((target) => {
    if (seen.has(String(target))) return false;
    for (const symmetry of symmetries) seen.add(String(imageOf(target, symmetry)));
    return true;
  });
}

/** Turns and reflects positions of two words, a byte at a time. */
export class BitImages {
  /** The image last made. */
  low = 0;
  high = 0;
  private readonly bytes: number;
  /** For each symmetry in turn, at `2 * (256 * byte + value)`: where those pegs go. */
  private readonly images: Int32Array;

  constructor(graph: Graph, symmetries: Int32Array[]) {
    const bytes = (this.bytes = bitTablesOf(graph).bytes);
    const images = (this.images = new Int32Array(512 * bytes * symmetries.length));
    symmetries.forEach((image, index) =>
      image.forEach((to, hole) => {
        const start = 512 * (index * bytes + (hole >> 3));
        const length = 2 << (hole & 7);
        images.copyWithin(start + length, start, start + length);
        for (let k = to >> 5; k < length; k += 2) images[start + length + k] |= 1 << to;
      }),
    );
  }

  move(symmetry: number, low: number, high: number): void {
    const { images, bytes } = this;
    let imageLow = 0;
    let imageHigh = 0;
    for (let byte = 0; byte < bytes; byte++) {
      const value = ((byte < 4 ? low : high) >>> (8 * byte)) & 255;
      const at = 512 * (symmetry * bytes + byte) + 2 * value;
      imageLow |= images[at];
      imageHigh |= images[at + 1];
    }
    this.low = imageLow;
    this.high = imageHigh;
  }
}

/** Keys for a search from one root, under the symmetries that keep both it and the targets. */
export class SymmetricKeys {
  /** The key of the position last folded: the least of its images. */
  low = 0;
  high = 0;
  readonly isTrivial: boolean;
  /** The symmetries, apart from the identity. */
  readonly count: number;
  private readonly images: BitImages;

  constructor({ graph, pegs, targets = [] }: Task) {
    const symmetries = symmetriesKeeping(graph, targets)
      .slice(1)
      .filter((image) => pegs.every((peg, hole) => peg === pegs[image[hole]]));
    this.count = symmetries.length;
    this.isTrivial = this.count === 0;
    this.images = new BitImages(graph, symmetries);
  }

  /** The position, and what each symmetry makes of it. */
  imagesOf(low: number, high: number): Bits[] {
    const all: Bits[] = [[low, high]];
    for (let symmetry = 0; symmetry < this.count; symmetry++) {
      this.images.move(symmetry, low, high);
      all.push([this.images.low, this.images.high]);
    }
    return all;
  }

  fold(low: number, high: number): void {
    const { images, count } = this;
    this.low = low;
    this.high = high;
    for (let symmetry = 0; symmetry < count; symmetry++) {
      images.move(symmetry, low, high);
      if (images.low > this.low || (images.low === this.low && images.high >= this.high)) continue;
      this.low = images.low;
      this.high = images.high;
    }
  }
}
