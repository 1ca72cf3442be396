// Merson regions: sets of holes that no jump can pass over from outside to outside. While one is
// full no jump lands in it either, so it stays full until a move starts inside it.
import { holeAt, holeIndex } from '../board/holes.js';
import type { Lattice } from '../model/types.js';
import type { Graph } from '../search/graph.js';
import type { Steps } from '../search/runSearch.js';
import type { Target } from '../search/task.js';

export type Region = readonly number[];

const HOLES_PER_PAUSE = 256;

/** The smallest region away from any edge, row by row. The edge of a board may cut some of it off. */
const BLOCKS: Record<Lattice, string[]> = {
  square: ['oo', 'oo'],
  triangular: ['oo.', 'ooo', '.oo'],
  diagonal: ['.oo.', 'oooo', 'oooo', '.oo.'],
};

/**
 * The corners, pairs along an edge, and squares, hexagons or octagons that no target leaves full.
 * The smallest come first, and none holds another.
 */
export function* findRegions(graph: Graph, targets: readonly Target[]): Steps<Region[]> {
  const kept = new Uint8Array(graph.holeCount);
  for (const target of targets) for (const hole of target) kept[hole] = 1;
  const mayEndFull = (region: Region): boolean =>
    region.length <= targets[0].length && region.every((hole) => kept[hole]);

  const regions: Region[] = [];
  const regionsAt: Region[][] = Array.from(kept, () => []);
  const holdsAnother = (region: Region): boolean =>
    region.some((hole) => regionsAt[hole].some((other) => other.every((h) => region.includes(h))));
  for (const candidatesAt of [singleAt, pairsAt, blockAt]) {
    for (let hole = 0; hole < graph.holeCount; hole++) {
      if (hole % HOLES_PER_PAUSE === 0) yield;
      for (const region of candidatesAt(graph, hole)) {
        if (!isRegion(graph, region) || mayEndFull(region) || holdsAnother(region)) continue;
        regions.push(region);
        regionsAt[hole].push(region);
      }
    }
  }
  return regions;
}

function neighboursOf({ neighbours, directions }: Graph, hole: number): number[] {
  return [...neighbours.subarray(hole * directions, (hole + 1) * directions)];
}

function singleAt(_: Graph, hole: number): Region[] {
  return [[hole]];
}

function pairsAt(graph: Graph, hole: number): Region[] {
  return neighboursOf(graph, hole).flatMap((other) => (other > hole ? [[hole, other]] : []));
}

function blockAt({ board }: Graph, hole: number): Region[] {
  const block = BLOCKS[board.lattice];
  const { column, row } = board.holes[hole];
  const middle = (block.length - 1) >> 1;
  const holes = block.flatMap((cells, y) =>
    [...cells].map(
      (cell, x) => cell === 'o' && holeAt(board, column + x - middle, row + y - middle),
    ),
  );
  return [holes.flatMap((found) => (found ? [holeIndex(board, found.id)] : []))];
}

function isRegion({ triples, touching, touchingStart }: Graph, holes: Region): boolean {
  for (const hole of holes) {
    for (let t = touchingStart[hole]; t < touchingStart[hole + 1]; t++) {
      const at = 3 * touching[t];
      if (triples[at + 1] !== hole) continue;
      if (!holes.includes(triples[at]) && !holes.includes(triples[at + 2])) return false;
    }
  }
  return true;
}
