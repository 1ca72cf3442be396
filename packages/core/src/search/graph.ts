// The jump tables that every search shares: a board with its holes and jumps as numbers. They are
// built without the objects of `jumpsOf`, which take too long on the largest boards to make between
// two pauses.
import { sameBoard } from '../board/catalogue.js';
import { holeIndex } from '../board/holes.js';
import { STEPS } from '../board/lattice.js';
import { MAX_SIDE } from '../model/limits.js';
import type { Board, Jump, JumpEnds } from '../model/types.js';
import { RecentCache } from './recentCache.js';

export interface Graph {
  readonly board: Board;
  readonly holeCount: number;
  readonly jumpCount: number;
  /** From, over and to of jump j at 3j, 3j + 1 and 3j + 2, in the order of `jumpsOf`. */
  readonly triples: Int32Array;
  /** The jumps from hole h are those from `firstFrom[h]` up to `firstFrom[h + 1]`. */
  readonly firstFrom: Int32Array;
  /** The steps that the lattice has. */
  readonly directions: number;
  /** The neighbours of hole h, from `directions * h` on, with -1 off the board. */
  readonly neighbours: Int32Array;
  /** The jumps that touch hole h are `touching[touchingStart[h]]` up to `touchingStart[h + 1]`. */
  readonly touching: Int32Array;
  readonly touchingStart: Int32Array;
}

/** Jumps by their numbers in a graph. */
export type Line = number[];

const graphs = /* @__PURE__ */ new RecentCache<string, Graph>(4);

/** Equal shapes share a graph, even when each call brings a fresh copy of the board. */
export function graphOf(board: Board): Graph {
  let graph = graphs.get(board.id);
  if (!graph || !sameBoard(graph.board, board)) graphs.set(board.id, (graph = buildGraph(board)));
  return graph;
}

function buildGraph(board: Board): Graph {
  const holeCount = board.holes.length;
  const directions = STEPS[board.lattice].length;
  const neighbours = findNeighbours(board);
  const found = new Int32Array(3 * neighbours.length);
  const touchingStart = new Int32Array(holeCount + 1);
  const firstFrom = new Int32Array(holeCount + 1);
  let length = 0;
  for (let at = 0; at < neighbours.length; at++) {
    const over = neighbours[at];
    const to = over < 0 ? -1 : neighbours[over * directions + (at % directions)];
    if (to < 0) continue;
    firstFrom[((at / directions) | 0) + 1]++;
    touchingStart[(found[length++] = (at / directions) | 0)]++;
    touchingStart[(found[length++] = over)]++;
    touchingStart[(found[length++] = to)]++;
  }
  const triples = found.slice(0, length);
  const touching = new Int32Array(length);
  for (let hole = 1; hole <= holeCount; hole++) {
    touchingStart[hole] += touchingStart[hole - 1];
    firstFrom[hole] += firstFrom[hole - 1];
  }
  for (let at = length - 1; at >= 0; at--) touching[--touchingStart[triples[at]]] = at / 3;
  const jumpCount = length / 3;
  return {
    board,
    holeCount,
    jumpCount,
    triples,
    firstFrom,
    directions,
    neighbours,
    touching,
    touchingStart,
  };
}

function findNeighbours({ holes, lattice }: Board): Int32Array {
  // A border of one cell keeps every step inside the grid.
  const stride = MAX_SIDE + 2;
  const cells = holes.map(({ column, row }) => (row + 1) * stride + column + 1);
  const offsets = STEPS[lattice].map(([columns, rows]) => rows * stride + columns);
  const grid = new Int32Array(cells[cells.length - 1] + stride + 2).fill(-1);
  cells.forEach((cell, hole) => (grid[cell] = hole));
  const neighbours = new Int32Array(cells.length * offsets.length);
  for (let hole = 0, at = 0; hole < cells.length; hole++) {
    for (let d = 0; d < offsets.length; d++) neighbours[at++] = grid[cells[hole] + offsets[d]];
  }
  return neighbours;
}

export function jumpAt({ board: { holes }, triples }: Graph, jump: number): Jump {
  const [from, over, to] = [triples[3 * jump], triples[3 * jump + 1], triples[3 * jump + 2]];
  return { from: holes[from].id, over: holes[over].id, to: holes[to].id };
}

export function isLegal({ triples }: Graph, pegs: Uint8Array, jump: number): boolean {
  const at = 3 * jump;
  return pegs[triples[at]] === 1 && pegs[triples[at + 1]] === 1 && pegs[triples[at + 2]] === 0;
}

export function legalIn(graph: Graph, pegs: Uint8Array): number[] {
  const legal: number[] = [];
  for (let jump = 0; jump < graph.jumpCount; jump++) {
    if (isLegal(graph, pegs, jump)) legal.push(jump);
  }
  return legal;
}

/** Plays a jump on `pegs` itself, or takes it back. */
export function flip({ triples }: Graph, pegs: Uint8Array, jump: number): void {
  for (let at = 3 * jump; at < 3 * jump + 3; at++) pegs[triples[at]] ^= 1;
}

/** A copy of `pegs` with the line played. */
export function after(graph: Graph, pegs: Uint8Array, line: Line): Uint8Array {
  const next = pegs.slice();
  for (const jump of line) flip(graph, next, jump);
  return next;
}

/** What each jump adds to the sum of these weights under the pegs. */
export function changesOf({ jumpCount, triples }: Graph, weights: Int32Array): Int32Array {
  const changes = new Int32Array(jumpCount);
  for (let jump = 0, at = 0; jump < jumpCount; jump++, at += 3) {
    changes[jump] = weights[triples[at + 2]] - weights[triples[at]] - weights[triples[at + 1]];
  }
  return changes;
}

export function weigh(weights: Int32Array, holes: readonly number[]): number {
  return holes.reduce((sum, hole) => sum + weights[hole], 0);
}

export function filledHoles(pegs: Uint8Array): number[] {
  const holes: number[] = [];
  for (let hole = 0; hole < pegs.length; hole++) if (pegs[hole]) holes.push(hole);
  return holes;
}

export function otherHoles({ holeCount }: Graph, holes: readonly number[]): number[] {
  const others = new Uint8Array(holeCount).fill(1);
  for (const hole of holes) others[hole] = 0;
  return filledHoles(others);
}

/** The number of a jump that the board allows. */
export function numberOfJump(graph: Graph, { from, to }: JumpEnds): number {
  const { board, triples, touching, touchingStart } = graph;
  const [start, end] = [holeIndex(board, from), holeIndex(board, to)];
  let at = touchingStart[start];
  while (triples[3 * touching[at]] !== start || triples[3 * touching[at] + 2] !== end) at++;
  return touching[at];
}
