// A search may have passed through turned or mirrored images of the positions it stands for, so
// its moves are found again from the real start.
import { filledHoles, flip, legalIn, type Graph, type Line } from '../../search/graph.js';
import type { Steps } from '../../search/runSearch.js';
import type { Holes } from '../../search/task.js';

export type Key = [low: number, high: number];

/** A position between two moves. */
export interface Stop {
  readonly key: Key;
  readonly jumpsPlayed: number;
}

export interface Pass {
  /** After each move of the shortest solution that it found. */
  readonly stops?: Stop[];
  /** Whether no solution is shorter, or if it found none, within the moves allowed. */
  readonly exhaustive: boolean;
}

/** Jumps that make one move to each stop in turn. Undefined when memory runs out. */
export function* retrace(
  graph: Graph,
  start: Uint8Array,
  stops: Stop[],
  keyOf: (pegs: Holes) => Steps<Key | undefined>,
): Steps<Line | undefined> {
  const pegs = start.slice();
  const line: Line = [];

  function* reach(stop: Stop, mover?: number): Steps<boolean> {
    yield;
    if (line.length === stop.jumpsPlayed) {
      return String(yield* keyOf(filledHoles(pegs))) === String(stop.key);
    }
    for (const jump of legalIn(graph, pegs)) {
      if (mover !== undefined && graph.triples[3 * jump] !== mover) continue;
      flip(graph, pegs, jump);
      line.push(jump);
      if (yield* reach(stop, graph.triples[3 * jump + 2])) return true;
      flip(graph, pegs, line.pop()!);
    }
    return false;
  }

  for (const stop of stops) if (!(yield* reach(stop))) return undefined;
  return line;
}
