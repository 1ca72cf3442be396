// Every move that some position on a board of up to 64 holes allows. Moves with the same start, end
// and pegs taken change a position in the same way, so one stands for them all. A peg lands an
// even number of rows and columns from its start, so it never jumps over a hole that it has been in.
//
// The list serves backward play too, as a move taken back changes the empty holes in just that way.
import { hasBit, toBits, type Bits } from '../search/bitboard.js';
import type { Graph } from '../search/graph.js';
import type { Steps } from '../search/runSearch.js';

const MOVES_PER_PAUSE = 512;

/** Each move extends an earlier move by one jump. Move 0 has no jumps. */
export interface MoveTable {
  readonly count: number;
  readonly earlier: Int32Array;
  readonly lastJumps: Int32Array;
}

/** Undefined if there are more than `most`. */
export function* listMoves(graph: Graph, most: number): Steps<MoveTable | undefined> {
  const { holeCount, triples, firstFrom } = graph;
  const [earlier, lastJumps] = [[0], [0]];
  for (let start = 0; start < holeCount; start++) {
    const seen = new Set<string>();
    const open: [move: number, end: number, ...taken: Bits][] = [[0, start, 0, 0]];
    for (const [move, end, low, high] of open) {
      for (let jump = firstFrom[end]; jump < firstFrom[end + 1]; jump++) {
        const [over, to] = [triples[3 * jump + 1], triples[3 * jump + 2]];
        if (hasBit(low, high, over)) continue;
        const [overLow, overHigh] = toBits([over]);
        const key = `${to} ${low | overLow} ${high | overHigh}`;
        if (seen.has(key)) continue;
        if (earlier.length === most) return undefined;
        seen.add(key);
        open.push([earlier.length, to, low | overLow, high | overHigh]);
        earlier.push(move);
        if (lastJumps.push(jump) % MOVES_PER_PAUSE === 0) yield;
      }
    }
  }
  return {
    count: earlier.length,
    earlier: Int32Array.from(earlier),
    lastJumps: Int32Array.from(lastJumps),
  };
}
