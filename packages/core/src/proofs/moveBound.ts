// A lower bound on the moves still needed, kept up to date jump by jump. Full regions that share
// no hole each need a move of their own, and so does the work of clearing a colour. The greater of
// the two counts.
//
// Colour holes by whether their column and their row are odd. A peg keeps its colour, and a move
// takes at most one peg from each hole of another. So clearing a colour needs so many moves, and
// corner pegs that cannot take that colour need theirs on top. So does a lone last peg, if it
// cannot take it either and has the colour of no corner.
import { weigh, type Graph } from '../search/graph.js';
import type { Target } from '../search/task.js';
import type { Region } from './regions.js';

const COLOURS = [0, 1, 2, 3];

/** A position that is not the goal needs `(base + the weights under its pegs) / perMove` moves. */
export interface ColourWork {
  readonly weights: Int32Array;
  readonly base: number;
  readonly perMove: number;
  /** The holes from which a move can lower the weight. */
  readonly workers: number[];
}

export class MoveBound {
  /** The regions that count for the position last loaded. Region 0 is for holes in none. */
  private readonly regionOf: Int32Array;
  private readonly emptyIn: Int32Array;
  private fullRegions = 0;
  private work = 0;

  constructor(
    private readonly graph: Graph,
    private readonly regions: readonly Region[],
    private readonly colour: ColourWork,
  ) {
    this.regionOf = new Int32Array(graph.holeCount);
    this.emptyIn = new Int32Array(graph.holeCount + 1);
  }

  /** For a position that is not yet the goal. */
  get moves(): number {
    const { perMove } = this.colour;
    return Math.max(1, this.fullRegions, ((this.work + perMove - 1) / perMove) | 0);
  }

  /** Picks the regions to count: the corners, and greedily the others that are full. */
  load(pegs: Uint8Array): void {
    const { regionOf, emptyIn, regions } = this;
    const { weights, base } = this.colour;
    let work = base;
    for (let hole = 0; hole < pegs.length; hole++) {
      work += pegs[hole] * weights[hole];
      regionOf[hole] = 0;
    }
    this.work = work;
    this.fullRegions = 0;
    emptyIn[0] = 2 * pegs.length;
    for (let r = 0, picked = 0; r < regions.length; r++) {
      const region = regions[r];
      let k = 0;
      while (k < region.length && pegs[region[k]] && !regionOf[region[k]]) k++;
      if (k < region.length && region.length > 1) continue;
      emptyIn[++picked] = region.length - k;
      if (k > 0) this.fullRegions++;
      for (k = 0; k < region.length; k++) regionOf[region[k]] = picked;
    }
  }

  /** Follows a jump when `sign` is 1, and takes it back when it is -1. */
  follow(jump: number, sign: number): void {
    const { triples } = this.graph;
    this.empty(triples[3 * jump], sign);
    this.empty(triples[3 * jump + 1], sign);
    this.empty(triples[3 * jump + 2], -sign);
  }

  private empty(hole: number, change: number): void {
    const region = this.regionOf[hole];
    const before = this.emptyIn[region];
    this.emptyIn[region] = before + change;
    this.fullRegions += +(before + change === 0) - +(before === 0);
    this.work -= Math.imul(change, this.colour.weights[hole]);
  }
}

/** The work for the colour that takes longest to clear. No target keeps a peg in these corners. */
export function hardestColour(
  { board, triples }: Graph,
  start: Target,
  targets: readonly Target[],
  corners: number[],
  isBackward = false,
): ColourWork {
  const colours = Uint8Array.from(board.holes, ({ column, row }) => (column & 1) + 2 * (row & 1));
  const cornerColours = new Set(corners.map((hole) => colours[hole]));
  const takes = new Uint8Array(COLOURS.length ** 2);
  const jumpedOver = new Uint8Array(colours.length);
  for (let at = 0; at < triples.length; at += 3) {
    takes[COLOURS.length * colours[triples[at]] + colours[triples[at + 1]]] = 1;
    jumpedOver[triples[at + 1]] = 1;
  }

  function workFor(colour: number): ColourWork {
    const cannotTake = (hole: number): boolean => !takes[COLOURS.length * colours[hole] + colour];
    const weights = new Int32Array(colours.length).map((_, hole) => +(colours[hole] === colour));
    const perMove = weights.reduce((sum, weight, hole) => sum + weight * jumpedOver[hole], 0) || 1;
    const kept = targets.reduce((most, holes) => Math.max(most, weigh(weights, holes)), 0);
    for (const hole of corners.filter(cannotTake)) weights[hole] += perMove;
    const lastIsExtra =
      !isBackward &&
      targets.every(
        (holes) =>
          holes.length === 1 && cannotTake(holes[0]) && !cornerColours.has(colours[holes[0]]),
      );
    const workers = [...colours.keys()].filter(
      (hole) => !cannotTake(hole) || corners.includes(hole),
    );
    return { weights, perMove, workers, base: (lastIsExtra ? perMove : 0) - kept };
  }

  const moves = ({ weights, base, perMove }: ColourWork): number =>
    (base + weigh(weights, start)) / perMove;
  return COLOURS.map(workFor).reduce((a, b) => (moves(b) > moves(a) ? b : a));
}
