// A depth-first search that closes the gap between the position and a target from both ends. Every
// solution has a first jump and a last one, so it is enough to try all the jumps at either end, and
// each step chooses an end by how many it has. Pagodas with landmarks prove most pairs lost long
// before the ends meet, and bar the jumps that no solution plays. The memory that it needs does not
// grow with time.
//
// A jump that was proven to lose is not tried again deeper down, for as long as it stays legal: it
// could have been played first there, with the same result.
import { LandmarkPagodas } from '../../proofs/landmarkPagodas.js';
import type { End } from '../../proofs/landmarks.js';
import { weigh, type Graph, type Line } from '../../search/graph.js';
import { MEMORY_SHARE, type Budget } from '../../search/limits.js';
import type { Steps } from '../../search/runSearch.js';
import { scoringFor } from '../../search/scoring.js';
import type { Outcome, Task } from '../../search/task.js';
import { LostPairs } from './lostPairs.js';

/** The jumps that are worth trying at each end. */
type Choices = [first: number[], last: number[]];

/** Beyond this, one linear program takes too long. */
const MAX_TWO_ENDED_HOLES = 256;

/** Pagodas cut far more from the target's end, so it is taken with this many times as many jumps. */
const BACKWARD_BIAS = 4;
/** The share of the memory that lost pairs may take up. */
const TABLE_SHARE = 0.1;
/** Trying this many jumps is quicker than looking for a pagoda first. */
const FEW_JUMPS = 2;
/** The steps of the pagodas that take as long as one position of a sweep. */
const WORK_PER_POSITION = 400;
const WORK_PER_PAUSE = 100_000;

/** What it learns holds for every task on its board. */
export class TwoEndedSearch {
  private readonly pagodas: LandmarkPagodas;
  private readonly lost: LostPairs;
  /** For each jump, those that it can make legal. The same serve for jumps taken back. */
  private readonly enabledBy: number[][];
  private workCharged = 0;

  constructor(private readonly graph: Graph) {
    this.pagodas = new LandmarkPagodas(graph);
    this.lost = new LostPairs(graph);
    this.enabledBy = Array.from({ length: graph.jumpCount }, (_, jump) =>
      jumpsEnabledBy(graph, jump),
    );
  }

  static suits({ graph, targets }: Task, budget: Budget): boolean {
    return (
      targets !== undefined &&
      graph.holeCount <= MAX_TWO_ENDED_HOLES &&
      LandmarkPagodas.bytesFor(graph) <= MEMORY_SHARE * budget.memoryBytes
    );
  }

  get byteLength(): number {
    return LandmarkPagodas.bytesFor(this.graph) + this.lost.byteLength;
  }

  /** The task must suit it. */
  *run(task: Task, budget: Budget): Steps<Outcome> {
    const { graph, pagodas, lost } = this;
    const all = Array.from({ length: graph.jumpCount }, (_, jump) => jump);
    const { costs } = scoringFor(task);
    for (const target of task.targets!.slice().sort((a, b) => weigh(costs, a) - weigh(costs, b))) {
      pagodas.load(task.pegs, target);
      lost.load(task.pegs, target);
      const choices: Choices = [this.legalAmong(0, all, 0, []), this.legalAmong(1, all, 0, [])];
      const line = lost.has() ? undefined : yield* this.close(0, task.depth, choices, budget);
      if (line) return { status: 'solved', line };
      yield;
    }
    return { status: 'unsolvable', reason: 'search' };
  }

  /** The jumps from the position to the target, or undefined if there are proven to be none. */
  private *close(
    depth: number,
    gap: number,
    choices: Choices,
    budget: Budget,
  ): Steps<Line | undefined> {
    const { pagodas, lost } = this;
    if (gap === 0)
      return pagodas.pegs[0].every((peg, h) => peg === pagodas.pegs[1][h]) ? [] : undefined;
    if (choices[0].length === 0 || choices[1].length === 0) return undefined;
    budget.positions++;
    const work = pagodas.work - this.workCharged;
    if (work > WORK_PER_PAUSE) {
      budget.extraEffort += work / WORK_PER_POSITION;
      this.workCharged += work;
      yield;
    }
    const end: End = choices[1].length <= BACKWARD_BIAS * choices[0].length ? 1 : 0;
    const jumps = this.narrow(end, choices[end], depth);
    if (jumps.length <= FEW_JUMPS || !(yield* pagodas.refute(depth))) {
      // The jumps of the mix take longest to refute, so they go last, when the others are ruled out.
      const { times } = pagodas;
      jumps.sort((a, b) => times[a] - times[b]);
      for (let k = 0; k < jumps.length; k++) {
        const jump = jumps[k];
        this.flip(end, jump);
        if (!lost.has() && pagodas.admits(depth + 1, jump)) {
          const next = this.legalAmong(end, jumps, k + 1, []);
          this.legalAmong(end, this.enabledBy[jump], 0, next);
          const both: Choices = end === 0 ? [next, choices[1]] : [choices[0], next];
          const line = yield* this.close(depth + 1, gap - 1, both, budget);
          if (line) return end === 0 ? [jump, ...line] : [...line, jump];
        }
        this.flip(end, jump);
      }
    }
    lost.add(TABLE_SHARE * budget.memoryBytes);
    return undefined;
  }

  /** Drops the jumps that are known to lose, until it is clear that more than a few are left. */
  private narrow(end: End, jumps: number[], depth: number): number[] {
    const left: number[] = [];
    let k = 0;
    for (; k < jumps.length && left.length <= FEW_JUMPS; k++) {
      this.flip(end, jumps[k]);
      if (!this.lost.has() && this.pagodas.admits(depth + 1, jumps[k])) left.push(jumps[k]);
      this.flip(end, jumps[k]);
    }
    for (; k < jumps.length; k++) left.push(jumps[k]);
    return left;
  }

  private flip(end: End, jump: number): void {
    this.pagodas.flip(end, jump);
    this.lost.flip(end, jump);
  }

  /** Adds to `legal` the jumps from `start` on that can leave the position, or arrive at the target. */
  private legalAmong(end: End, jumps: number[], start: number, legal: number[]): number[] {
    const { triples } = this.graph;
    const pegs = this.pagodas.pegs[end];
    for (let k = start; k < jumps.length; k++) {
      const at = 3 * jumps[k];
      if (
        pegs[triples[at]] !== end &&
        pegs[triples[at + 1]] !== end &&
        pegs[triples[at + 2]] === end
      )
        legal.push(jumps[k]);
    }
    return legal;
  }
}

/** The jumps that land where this one empties a hole, or that take a peg from where it lands. */
function jumpsEnabledBy({ triples, touching, touchingStart }: Graph, jump: number): number[] {
  const found = new Set<number>();
  for (let at = 3 * jump; at < 3 * jump + 3; at++) {
    const hole = triples[at];
    for (let t = touchingStart[hole]; t < touchingStart[hole + 1]; t++) {
      if ((triples[3 * touching[t] + 2] === hole) !== (at === 3 * jump + 2)) found.add(touching[t]);
    }
  }
  return [...found];
}
