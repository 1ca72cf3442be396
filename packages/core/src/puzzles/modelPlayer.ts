// The player that ratings are measured by. It tries each legal jump in its head, follows the
// best-looking jumps after it, and most likely picks the one that leads to the best-looking position.
// It knows nothing that the solver knows. Changing a number here changes every rating.
import { latticePoint } from '../board/lattice.js';
import type { Graph } from '../search/graph.js';
import type { Holes, Target } from '../search/task.js';
import { SparsePosition } from './sparsePosition.js';

/** Counting the jump that it is choosing. */
const JUMPS_AHEAD = 3;
/** What makes a position look good: two pegs side by side, a peg of the goal's figure in place. */
const POINTS = { contact: 2, inFigure: 4, stepFromFinish: -2, lonePeg: -6, won: 200, stuck: -200 };
/** Ahead, it follows only the jumps that come within this many points of the best-looking. */
const MARGIN = 1;
/** Each point behind the best makes a jump this much as likely. */
const PER_POINT = 0.75;
/** How often it jumps without looking. */
const CARELESS = 0.1;

/** A legal jump, and how likely the player is to pick it. */
export interface Choice {
  readonly jump: number;
  readonly chance: number;
  /** The points of the best position that it sees after the jump. */
  readonly outlook: number;
}

/** `base` to a whole power, by multiplying, as `**` may round differently on another engine. */
export function power(base: number, exponent: number): number {
  let result = 1;
  for (let rest = exponent; rest > 0; rest >>= 1, base *= base) if (rest & 1) result *= base;
  return result;
}

/** The points for a peg in each hole. With no goal, it gathers the pegs at their own middle. */
function holePoints({ board }: Graph, start: Holes, goal: Target | undefined): Int32Array {
  const points = board.holes.map((hole) => latticePoint(board.lattice, hole));
  const mean = (axis: 'x' | 'y'): number =>
    start.reduce((sum, peg) => sum + points[peg][axis], 0) / start.length;
  const finishes = goal?.map((hole) => points[hole]) ?? [{ x: mean('x'), y: mean('y') }];
  return Int32Array.from(points, ({ x, y }) => {
    const square = finishes.reduce(
      (least, to) => Math.min(least, (to.x - x) * (to.x - x) + (to.y - y) * (to.y - y)),
      Infinity,
    );
    if (square === 0 && finishes.length > 1) return POINTS.inFigure;
    // The nudge makes mirror images round alike.
    return Math.round(POINTS.stepFromFinish * Math.sqrt(square) + 1e-6);
  });
}

export class ModelPlayer {
  private readonly position: SparsePosition;
  private readonly holePoints: Int32Array;
  /** How many pegs stand beside each hole. */
  private readonly beside: Int8Array;
  /** For each jump ahead, the legal jumps and what each gains. */
  private readonly lists = Array.from({ length: JUMPS_AHEAD }, (): number[] => []);

  constructor(
    private readonly graph: Graph,
    start: Holes,
    private readonly goal: Target | undefined,
  ) {
    this.position = new SparsePosition(graph);
    this.holePoints = holePoints(graph, start, goal);
    this.beside = new Int8Array(graph.holeCount);
  }

  /** What it may do with these pegs, which must be more than the goal has. */
  choices(pegs: Holes): Choice[] {
    const { position, beside, holePoints } = this;
    for (const peg of position.pegs) this.tellNeighbours(peg, -1);
    position.setPegs(pegs);
    for (const peg of pegs) this.tellNeighbours(peg, 1);
    let points = 0;
    for (const peg of pegs) points += holePoints[peg] + (POINTS.contact * beside[peg]) / 2;

    const count = position.findJumps('forward');
    const jumps = position.found.slice(0, count);
    const outlooks = jumps.map((jump) => this.lookAfter(jump, this.gainOf(jump), JUMPS_AHEAD - 1));
    const best = Math.max(...outlooks);
    const weights = outlooks.map((outlook) => power(PER_POINT, best - outlook));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return jumps.map((jump, at) => ({
      jump,
      chance: CARELESS / count + ((1 - CARELESS) * weights[at]) / total,
      outlook: points + outlooks[at],
    }));
  }

  private lookAfter(jump: number, gain: number, ahead: number): number {
    this.play(jump, 1);
    const points = gain + this.look(ahead);
    this.play(jump, -1);
    return points;
  }

  /** The most points that it sees a way to gain within `ahead` jumps. */
  private look(ahead: number): number {
    const { position, goal } = this;
    const jumpsLeft = position.pegs.length - (goal?.length ?? 1);
    if (jumpsLeft === 0) {
      return !goal || goal.every((hole) => position.filled[hole]) ? POINTS.won : POINTS.stuck;
    }
    if (ahead === 0) return POINTS.lonePeg * this.lonePegs();
    const count = position.findJumps('forward');
    if (count === 0) return POINTS.stuck;

    const list = this.lists[ahead];
    let mostGain = -Infinity;
    for (let at = 0; at < count; at++) {
      list[2 * at] = position.found[at];
      mostGain = Math.max(mostGain, (list[2 * at + 1] = this.gainOf(position.found[at])));
    }
    // With the end in sight, it tries everything.
    const leastGain = jumpsLeft <= ahead ? -Infinity : mostGain - MARGIN;
    let best = -Infinity;
    for (let at = 0; at < 2 * count; at += 2) {
      if (list[at + 1] < leastGain) continue;
      best = Math.max(best, this.lookAfter(list[at], list[at + 1], ahead - 1));
    }
    return best;
  }

  /** What a jump adds to the points for contacts and holes. */
  private gainOf(jump: number): number {
    const { beside, holePoints } = this;
    const { triples } = this.graph;
    const from = triples[3 * jump];
    const over = triples[3 * jump + 1];
    const to = triples[3 * jump + 2];
    const contacts = beside[to] - beside[from] - beside[over];
    return POINTS.contact * contacts + holePoints[to] - holePoints[from] - holePoints[over];
  }

  /** Pegs with no neighbour, apart from those that are in their place in a figure. */
  private lonePegs(): number {
    const { beside, holePoints } = this;
    let count = 0;
    for (const peg of this.position.pegs) if (beside[peg] === 0 && holePoints[peg] <= 0) count++;
    return count;
  }

  /** Plays a jump, or with -1 takes it back. */
  private play(jump: number, sign: 1 | -1): void {
    const { triples } = this.graph;
    this.position.flip(jump);
    this.tellNeighbours(triples[3 * jump], -sign);
    this.tellNeighbours(triples[3 * jump + 1], -sign);
    this.tellNeighbours(triples[3 * jump + 2], sign);
  }

  private tellNeighbours(hole: number, change: number): void {
    const { neighbours, directions } = this.graph;
    for (let at = hole * directions; at < (hole + 1) * directions; at++) {
      if (neighbours[at] >= 0) this.beside[neighbours[at]] += change;
    }
  }
}
