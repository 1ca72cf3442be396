// A search may have passed through turned or mirrored images of the positions it stands for, so
// its moves are found again from the real start.
import { filledHoles, flip, legalIn, type Line } from '../../search/graph.js';
import type { Steps } from '../../search/runSearch.js';
import type { Space } from '../../search/spaces/space.js';
import type { Stop } from './moveSearch.js';

/** Jumps that make one move to each stop in turn. Undefined when memory runs out. */
export function* retrace(space: Space, start: Uint8Array, stops: Stop[]): Steps<Line | undefined> {
  const { graph } = space;
  const pegs = start.slice();
  const line: Line = [];

  function* reach(stop: Stop, mover?: number): Steps<boolean> {
    yield;
    if (line.length === stop.jumpsPlayed) {
      return (
        (yield* space.reserve()) && String(space.keyOf(filledHoles(pegs))) === String(stop.key)
      );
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
