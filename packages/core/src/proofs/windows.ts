// A window is up to five holes that lie close together. The pegs in it make one of at most 32
// patterns, so a set of patterns is one word, and a jump moves a whole set with a mask and a shift.
// Any holes would make a sound window. These shapes proved the most for their cost.
import { STEPS } from '../board/lattice.js';
import { memoize } from '../model/memoize.js';
import type { Graph } from '../search/graph.js';
import type { Holes } from '../search/task.js';

/** What a jump does in a window, whatever lies outside it. */
export interface Effect {
  readonly jump: number;
  readonly window: number;
  /** A bit for each pattern that allows the jump. */
  readonly allowed: number;
  /** What it adds to the number of a pattern, modulo 32. */
  readonly shift: number;
}

export interface Windows {
  /** For each window, the jumps that touch it. */
  readonly effectsIn: Effect[][];
  /** For each jump, the windows that it touches. */
  readonly effectsOf: Effect[][];
  /** For each hole, its windows, each followed by the hole's bit in the pattern. */
  readonly placesOf: number[][];
}

const ROW_LENGTH = 5;

/** For each bit of a pattern, the patterns that have it. */
const WITH_PEG = [0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000];

export const windowsOf = /* @__PURE__ */ memoize((graph: Graph): Windows => {
  const { triples, touching, touchingStart } = graph;
  const effectsOf = Array.from({ length: graph.jumpCount }, (): Effect[] => []);
  const placesOf = Array.from({ length: graph.holeCount }, (): number[] => []);
  const effectsIn = shapesOn(graph).map((holes, window) => {
    const jumps = new Set<number>();
    holes.forEach((hole, bit) => {
      placesOf[hole].push(window, 1 << bit);
      for (let t = touchingStart[hole]; t < touchingStart[hole + 1]; t++) jumps.add(touching[t]);
    });
    return Array.from(jumps, (jump) => {
      let allowed = -1 >>> (32 - (1 << holes.length));
      let shift = 0;
      for (let k = 0; k < 3; k++) {
        const bit = holes.indexOf(triples[3 * jump + k]);
        if (bit < 0) continue;
        allowed &= k < 2 ? WITH_PEG[bit] : ~WITH_PEG[bit];
        shift += k < 2 ? -(1 << bit) : 1 << bit;
      }
      const effect = { jump, window, allowed, shift: shift & 31 };
      effectsOf[jump].push(effect);
      return effect;
    });
  });
  return { effectsIn, effectsOf, placesOf };
});

/** The smallest parallelograms, and the straight rows. None holds another. */
function shapesOn({ board, holeCount, neighbours, directions }: Graph): Holes[] {
  const step = (hole: number, direction: number): number =>
    hole < 0 ? -1 : neighbours[hole * directions + direction];
  const steps = STEPS[board.lattice];
  const found: number[][] = [];
  for (let hole = 0; hole < holeCount; hole++) {
    for (let a = 0; a < directions; a++) {
      const row = [hole];
      while (row.length < ROW_LENGTH) row.push(step(row[row.length - 1], a));
      found.push(row);
      for (let b = 0; b < a; b++) {
        const area = Math.abs(steps[a][0] * steps[b][1] - steps[a][1] * steps[b][0]);
        if (area !== 1) continue;
        const far = Math.max(step(step(hole, a), b), step(step(hole, b), a));
        found.push([hole, step(hole, a), step(hole, b), far]);
      }
    }
  }
  const shapes: Holes[] = [];
  const shapesAt = Array.from({ length: holeCount }, (): Holes[] => []);
  const clipped = found.map((holes) => [...new Set(holes.filter((hole) => hole >= 0))]);
  for (const holes of clipped.sort((a, b) => b.length - a.length)) {
    if (shapesAt[holes[0]].some((other) => holes.every((hole) => other.includes(hole)))) continue;
    shapes.push(holes);
    for (const hole of holes) shapesAt[hole].push(holes);
  }
  return shapes;
}
