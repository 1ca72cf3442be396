// Which positions a search tries first: those whose pegs lie close together, near the finish, and
// where they are easy to take. A score only orders the work, so it can make a search slow but never
// wrong. The weights were fitted to winnable positions on boards of both lattices.
import { latticePoint } from '../board/lattice.js';
import { filledHoles } from './graph.js';
import type { Task } from './task.js';

const PER_SQUARED_DISTANCE = 2;
const PER_JUMP_FROM = 5;
const PER_JUMP_OVER = -6;
const BOND = 24;
const LONELY = 120;
/** For a peg that already stands where a goal of several pegs wants one. */
const IN_PLACE = -400;

/** The parts of a score. Low is good. */
export interface Scoring {
  /** Added for a peg in each hole. */
  readonly costs: Int32Array;
  /** Taken off for each two pegs that are neighbours. */
  readonly bond: number;
  /** Added for each peg with no neighbour. It does not pay on small boards, which ignore it. */
  readonly lonely: number;
}

export function scoringFor({ graph, pegs, targets }: Task): Scoring {
  const { board, triples } = graph;
  const points = board.holes.map((hole) => latticePoint(board.lattice, hole));
  const aims = targets?.flat() ?? filledHoles(pegs);
  const x = aims.reduce((sum, hole) => sum + points[hole].x, 0) / aims.length;
  const y = aims.reduce((sum, hole) => sum + points[hole].y, 0) / aims.length;
  const costs = new Int32Array(points.length);
  points.forEach((point, hole) => {
    costs[hole] = Math.round(PER_SQUARED_DISTANCE * ((point.x - x) ** 2 + (point.y - y) ** 2));
  });
  for (let at = 0; at < triples.length; at += 3) {
    costs[triples[at]] += PER_JUMP_FROM;
    costs[triples[at + 1]] += PER_JUMP_OVER;
  }
  if (targets?.length === 1 && aims.length > 1) {
    for (const hole of aims) costs[hole] += IN_PLACE;
    return { costs, bond: BOND, lonely: 0 };
  }
  // The larger the board, the less likely that play ever comes back for a peg left behind.
  const scale = Math.max(1, graph.holeCount / 64);
  return { costs, bond: Math.round(BOND * scale), lonely: Math.round(LONELY * scale) };
}
