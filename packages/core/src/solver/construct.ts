// Joins the construction for triangles to the rest of the solver.
import { triangleSide } from '../board/catalogue.js';
import { memoize } from '../model/memoize.js';
import { toPosition } from '../rules/occupancy.js';
import { MAX_SMALL_HOLES } from '../search/bitboard.js';
import { numberOfJump, type Graph, type Line } from '../search/graph.js';
import type { Budget } from '../search/limits.js';
import type { Steps } from '../search/runSearch.js';
import type { Outcome, Target } from '../search/task.js';
import { KnownLines } from './knownLines.js';
import { constructTriangle } from './purges/constructTriangle.js';

const builtOn = /* @__PURE__ */ memoize((graph: Graph) => new KnownLines(graph));

/** Solves a triangle from its start by purges. Undefined for any other position. */
export function* construct(
  graph: Graph,
  pegs: Uint8Array,
  goal: Target | undefined,
  budget: Budget,
): Steps<Outcome | undefined> {
  const { board } = graph;
  if (triangleSide(board) === undefined || pegs.indexOf(0) !== pegs.lastIndexOf(0))
    return undefined;
  yield;
  const holes = goal?.map((hole) => board.holes[hole].id);
  const built = yield* constructTriangle(toPosition(board, pegs), holes, budget);
  if (!built) return undefined;
  const line: Line = [];
  for (const jump of built.jumps) if (line.push(numberOfJump(graph, jump)) % 1024 === 0) yield;
  if (graph.holeCount > MAX_SMALL_HOLES) builtOn(graph).add(pegs, line);
  return { status: 'solved', line, purges: built.purges };
}

/** The rest of a recent construction, for a position on it that a search might never solve. */
export function resumeConstruction(
  graph: Graph,
  pegs: Uint8Array,
  goal: Target | undefined,
): Outcome | undefined {
  const line = builtOn(graph).find(pegs, goal);
  return line && { status: 'solved', line };
}
