// A few recent solutions on one board. A position that lies on one is solved by the rest of it.
import { after, filledHoles, type Graph, type Line } from '../search/graph.js';
import type { Target } from '../search/task.js';

interface Solution {
  readonly start: Uint8Array;
  readonly startCount: number;
  readonly line: Line;
  readonly end: Target;
}

/** Bounds the memory, and the time of a look-up, on any size of board. */
const MAX_HOLES_KEPT = 1 << 16;
const MAX_SOLUTIONS = 64;

export class KnownLines {
  private readonly solutions: Solution[] = [];

  constructor(private readonly graph: Graph) {}

  add(pegs: Uint8Array, line: Line): void {
    const end = filledHoles(after(this.graph, pegs, line));
    this.solutions.unshift({
      start: pegs.slice(),
      startCount: end.length + line.length,
      line,
      end,
    });
    this.solutions.splice(Math.min(MAX_SOLUTIONS, MAX_HOLES_KEPT / pegs.length));
  }

  /** No goal means one peg anywhere. */
  find(pegs: Uint8Array, goal: Target | undefined): Line | undefined {
    const count = filledHoles(pegs).length;
    for (const { start, startCount, line, end } of this.solutions) {
      const played = startCount - count;
      if (played < 0 || played > line.length) continue;
      if (goal ? goal.join() !== end.join() : end.length !== 1) continue;
      const reached = after(this.graph, start, line.slice(0, played));
      if (reached.every((peg, hole) => peg === pegs[hole])) return line.slice(played);
    }
    return undefined;
  }
}
