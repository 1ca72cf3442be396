// One pass in search of a solution within a number of moves, on a board of any size. Positions are
// taken in order of the jumps played, so each is expanded once, when the fewest moves that reach it
// are known. One is left out when those moves and the lower bound come to too many. Of the rest a
// level keeps the best `width`, and a pass that never had more than that has missed nothing.
import type { MoveBound } from '../../proofs/moveBound.js';
import { findCutoff } from '../../search/cutoff.js';
import type { Budget, MemoryAccount } from '../../search/limits.js';
import { PositionTable } from '../../search/positionTable.js';
import type { Steps } from '../../search/runSearch.js';
import type { Space } from '../../search/spaces/space.js';
import { MoveWalk } from './moveWalk.js';
import type { Key, Pass, Stop } from './retrace.js';

export interface Problem {
  readonly space: Space;
  readonly bound: MoveBound;
  readonly memory: MemoryAccount;
  readonly budget: Budget;
  readonly start: Key;
  readonly targets: readonly Key[];
  /** The jumps in any solution. */
  readonly depth: number;
  /** What each jump adds to a position's score. Low is good. */
  readonly jumpCosts: Int32Array;
}

/** The words of a node, in a table or a list. `RANK` is its score with its moves. */
const [LOW, HIGH, PARENT, MOVES_AND_PARENT_LEVEL, SCORE, RANK, WORDS] = [0, 1, 2, 3, 4, 5, 6];
const NODES_PER_PAUSE = 1 << 14;
const TABLES_PER_PAUSE = 512;
const MAX_SAMPLE = 1 << 15;
const MAX_MOVE_COST = 400;
const BATCHES_PER_PAGODA_SEARCH = 8;

export class MoveSearch {
  /** By jumps played: the nodes waiting, and then those chosen for expansion. */
  private readonly waiting: PositionTable[] = [];
  private readonly chosen: Int32Array[] = [];
  private readonly walk: MoveWalk;
  private readonly key = new Int32Array(2);
  /** What a move weighs against the score. A narrow pass must mostly see to staying alive. */
  private readonly moveCost: number;
  private exhaustive = true;
  private level = 0;
  private node = 0;
  /** A level whose table must grow before the walk goes on. */
  private crowded: PositionTable | undefined;

  constructor(
    private readonly problem: Problem,
    private readonly mostMoves: number,
    private readonly width: number,
  ) {
    this.moveCost = Math.min(width / 2, MAX_MOVE_COST);
    this.walk = new MoveWalk(problem.space.graph, problem.bound);
  }

  /** Undefined when memory runs out. */
  *run(): Steps<Pass | undefined> {
    const { waiting, problem } = this;
    while (waiting.length <= problem.depth) {
      if (waiting.push(new PositionTable(WORDS / 2 - 1, problem.memory)) % TABLES_PER_PAUSE === 0)
        yield;
    }
    if (!(yield* waiting[0].grow(1))) return undefined;
    waiting[0].enter(...problem.start);
    for (; this.level < problem.depth; this.level++) {
      if (!(yield* this.choose()) || !(yield* this.expand())) return undefined;
    }
    const pass = { stops: this.bestStops(), exhaustive: this.exhaustive };
    waiting[problem.depth].release();
    for (const nodes of this.chosen) problem.memory.giveBack(nodes.buffer.byteLength);
    return pass;
  }

  /** Lists the level's best nodes, and frees its table. */
  private *choose(): Steps<boolean> {
    const table = this.waiting[this.level];
    const { keys, size } = table;
    const count = Math.min(size, this.width);
    if (!this.problem.memory.take(4 * WORDS * count)) return false;
    const nodes = new Int32Array(WORDS * count);
    if (count < size) this.exhaustive = false;
    // The table's order is as good as random, so its first ranks are a fair sample.
    const sample = new Int32Array(Math.min(size, MAX_SAMPLE));
    for (let at = 0, k = 0; k < sample.length; at += WORDS) {
      if (table.isUsed(at / 2)) sample[k++] = keys[at + RANK];
    }
    const cutoff = findCutoff(sample, 1, sample.length, Math.ceil((count / size) * sample.length));
    let ties = (cutoff.ties * size) / sample.length;
    let length = 0;
    for (let at = 0; at < keys.length && length < nodes.length; at += WORDS) {
      if (at % (WORDS * NODES_PER_PAUSE) === 0) yield;
      if (!table.isUsed(at / 2)) continue;
      const rank = keys[at + RANK];
      if (count < size && rank >= cutoff.below && (rank >= cutoff.above || ties-- <= 0)) continue;
      for (let word = 0; word < WORDS; word++) nodes[length++] = keys[at + word];
    }
    this.chosen.push(nodes.subarray(0, length));
    table.release();
    return true;
  }

  private *expand(): Steps<boolean> {
    const { space } = this.problem;
    const nodes = this.chosen[this.level];
    this.node = -WORDS;
    for (let batch = 1; this.node < nodes.length; batch++) {
      if (!(yield* space.reserve())) return false;
      this.expandSome(nodes);
      if (this.crowded) {
        if (!(yield* this.crowded.grow(this.crowded.size + 1))) return false;
        this.crowded = undefined;
        this.record(nodes);
      }
      if (batch % BATCHES_PER_PAGODA_SEARCH === 0 && this.node < nodes.length) {
        yield* space.findPagodas(nodes[this.node + LOW], nodes[this.node + HIGH]);
      }
      yield;
    }
    return true;
  }

  private expandSome(nodes: Int32Array): void {
    const { space, bound, budget, depth } = this.problem;
    const { walk } = this;
    for (let work = 0; work < space.batch && !this.crowded; work++) {
      if (walk.next(this.level + walk.length < depth)) {
        this.record(nodes);
        continue;
      }
      const node = (this.node += WORDS);
      if (node >= nodes.length) return;
      const count = space.open(nodes[node + LOW], nodes[node + HIGH]);
      if (count === 0) continue;
      const pegs = space.pegs();
      bound.load(pegs);
      if ((nodes[node + MOVES_AND_PARENT_LEVEL] >> 16) + bound.moves > this.mostMoves) continue;
      budget.positions++;
      walk.begin(pegs, space.jumps, count);
    }
  }

  /** Enters the position after the walk's move, unless it is hopeless or already reached as soon. */
  private record(nodes: Int32Array): void {
    const { space, bound, depth, jumpCosts } = this.problem;
    const { key, node, level } = this;
    const { line, length } = this.walk;
    const moves = (nodes[node + MOVES_AND_PARENT_LEVEL] >> 16) + 1;
    const fewest = moves + (level + length < depth ? bound.moves : 0);
    if (fewest > this.mostMoves) return;
    const table = this.waiting[level + length];
    if (!table.hasRoom(1)) return void (this.crowded = table);
    space.keyAfter(line, 0, length, key, 0);
    const at = 2 * table.enter(key[0], key[1]);
    const { keys } = table;
    const known = keys[at + MOVES_AND_PARENT_LEVEL] >> 16;
    if (known !== 0 && known <= moves) return;
    let score = nodes[node + SCORE];
    for (let step = 0; step < length; step++) score += jumpCosts[line[step]];
    keys[at + SCORE] = score;
    keys[at + PARENT] = node;
    keys[at + MOVES_AND_PARENT_LEVEL] = (moves << 16) | level;
    keys[at + RANK] = score + this.moveCost * fewest;
  }

  private bestStops(): Stop[] | undefined {
    const { depth, targets } = this.problem;
    const table = this.waiting[depth];
    if (table.size === 0) return undefined;
    let nodes: Int32Array = table.keys;
    let [at] = targets
      .map((key) => table.find(...key))
      .filter((entry) => table.isUsed(entry))
      .map((entry) => 2 * entry)
      .sort((a, b) => nodes[a + MOVES_AND_PARENT_LEVEL] - nodes[b + MOVES_AND_PARENT_LEVEL]);
    if (at === undefined) return undefined;
    const stops: Stop[] = [];
    for (let level = depth; level > 0; nodes = this.chosen[level]) {
      stops.push({ key: [nodes[at + LOW], nodes[at + HIGH]], jumpsPlayed: level });
      level = nodes[at + MOVES_AND_PARENT_LEVEL] & 0xffff;
      at = nodes[at + PARENT];
    }
    return stops.reverse();
  }
}
