// The search for boards of up to 64 holes. It sweeps down the levels again and again, and each
// sweep expands the best open positions of every level, more of them each time. The first sweeps
// are a narrow beam that finds most wins. No position is expanded twice, so by the time none is
// open the sweeps have added up to one exhaustive search, which proves a loss.
//
// When memory is short, a level drops its worst open positions. The search can then still find a win,
// but no longer prove a loss.
import { ALL_WAYPOINTS, PagodaSchedule, Pruner } from '../../proofs/pruner.js';
import { bitTablesOf, hasBit, toBits, type Bits } from '../../search/bitboard.js';
import { filledHoles, type Graph, type Line } from '../../search/graph.js';
import { MEMORY_SHARE, type Budget } from '../../search/limits.js';
import type { Steps } from '../../search/runSearch.js';
import { SymmetricKeys } from '../../search/symmetry.js';
import type { Outcome, Task } from '../../search/task.js';
import { Expander } from './expander.js';
import { Level, OPEN_FIELDS } from './level.js';

const FIRST_WIDTH = 8;
const WIDENING = 2;
const BATCHES_PER_PAUSE = 8;
/** The share of the memory that the positions of earlier runs may take up. */
const INHERITED_SHARE = 0.25;
/** A level larger than the average stops growing at this share, to leave room for the others. */
const LARGE_LEVEL_SHARE = 0.8;

interface Run {
  readonly budget: Budget;
  readonly rootPegs: number;
  readonly keys: SymmetricKeys;
  readonly expander: Expander;
  readonly schedule: PagodaSchedule;
  hasDropped?: boolean;
}

export class SmallSearch {
  /** By number of pegs. After a proven loss they hold only lost positions, and serve the next run. */
  private levels: Level[] = [];
  private allLost = true;
  private readonly pruner?: Pruner;

  /** Every task given to `run` must have this graph and these targets. */
  constructor(
    private readonly graph: Graph,
    targets: Task['targets'],
  ) {
    this.pruner = targets && new Pruner(graph, targets);
  }

  get byteLength(): number {
    return this.levels.reduce((sum, level) => sum + level.byteLength, this.pruner?.byteLength ?? 0);
  }

  *run(task: Task, budget: Budget): Steps<Outcome> {
    const holes = filledHoles(task.pegs);
    const root = toBits(holes);
    const [top, bottom] = [holes.length, holes.length - task.depth];
    const pruner = this.prunerFor(top);
    if (pruner) yield* pruner.findPagodas(...root);
    const waypoints = pruner?.waypointsOf(...root) ?? ALL_WAYPOINTS;
    if (waypoints === 0) return { status: 'unsolvable', reason: 'pagoda' };

    if (!this.allLost || this.byteLength > INHERITED_SHARE * budget.memoryBytes) this.levels = [];
    this.allLost = false;
    const { levels } = this;
    // A line that does not win could be traced back through an earlier run, to another root.
    const onLonger = levels.length === 0 ? task.onLonger : undefined;
    while (levels.length <= top) levels.push(new Level());
    const keys = new SymmetricKeys(task);
    const expander = new Expander(task, keys);
    const run: Run = { budget, rootPegs: top, keys, expander, schedule: new PagodaSchedule() };
    yield* levels[top].fit(1);
    if (levels[top].see(...root)) levels[top].push(0, ...root, waypoints, this.graph.jumpCount);

    let deepest = top;
    for (let width = FIRST_WIDTH; levels.some((level) => level.openCount > 0); width *= WIDENING) {
      let deeper: Bits | undefined;
      for (let pegs = top; pegs > bottom; pegs--) {
        if (levels[pegs].openCount === 0) continue;
        if (!(yield* this.expand(pegs, width, run))) return { status: 'unknown', limit: 'memory' };
        if (pegs > deepest || levels[pegs - 1].openCount === 0) continue;
        deepest = pegs - 1;
        deeper = levels[deepest].firstOpen();
      }
      if (deeper) onLonger?.(this.lineTo(deeper, deepest, run));
      if (levels[bottom].openCount > 0) {
        const ends = task.targets?.map(toBits) ?? [levels[bottom].firstOpen()];
        const end = ends.find((bits) => this.wasSeen(bits, bottom, run));
        if (end) return { status: 'solved', line: this.lineTo(end, bottom, run) };
        levels[bottom].openCount = 0;
      }
    }
    if (run.hasDropped) return { status: 'unknown', limit: 'memory' };
    this.allLost = true;
    return { status: 'unsolvable', reason: 'search' };
  }

  /** Expands about `width` of a level's best open positions. False when memory runs out. */
  private *expand(pegs: number, width: number, run: Run): Steps<boolean> {
    const { budget, expander, schedule } = run;
    const next = this.levels[pegs - 1];
    const pruner = this.prunerFor(pegs - 1);
    expander.begin(this.levels[pegs], width);
    for (let batch = 1; !expander.done; batch++) {
      const expanded = expander.gather(pruner);
      if (next.bytesToFit(expander.childCount) > 0 && !(yield* this.makeRoom(next, run)))
        return false;
      const firstNew = OPEN_FIELDS * next.openCount;
      expander.store(next);
      budget.positions += expanded;
      if (pruner && schedule.isDueAfter(expanded) && OPEN_FIELDS * next.openCount > firstNew) {
        const [, low, high, waypoints] = next.open.subarray(firstNew, firstNew + OPEN_FIELDS);
        schedule.record(yield* pruner.findPagodas(low, high, waypoints));
      }
      if (batch % BATCHES_PER_PAUSE === 0) yield;
    }
    yield;
    return true;
  }

  /** Makes room in a level for the expander's children. False when there is none to be had. */
  private *makeRoom(level: Level, run: Run): Steps<boolean> {
    const { childCount } = run.expander;
    const most = MEMORY_SHARE * run.budget.memoryBytes;
    const held = this.byteLength;
    const share = level.byteLength * this.levels.length > held ? LARGE_LEVEL_SHARE : 1;
    if (held + level.bytesToFit(childCount) > share * most && level.openCount > 2 * childCount) {
      run.hasDropped = true;
      yield* level.dropWorseHalf(run.keys);
    }
    if (held + level.bytesToFit(childCount) > most) return false;
    yield* level.fit(childCount);
    return true;
  }

  private prunerFor(pegs: number): Pruner | undefined {
    return this.pruner && pegs >= this.pruner.fewestPegs ? this.pruner : undefined;
  }

  private wasSeen([low, high]: Bits, pegs: number, { keys }: Run): boolean {
    keys.fold(low, high);
    return this.levels[pegs].has(keys.low, keys.high);
  }

  /** Walks back to the root. Every position seen came from one that is in the level above. */
  private lineTo(end: Bits, pegs: number, run: Run): Line {
    const { triples, jumpCount } = this.graph;
    const { flips } = bitTablesOf(this.graph);
    const line: Line = [];
    let [low, high] = end;
    for (let above = pegs + 1; above <= run.rootPegs; above++) {
      for (let jump = 0; jump < jumpCount; jump++) {
        if (!hasBit(low, high, triples[3 * jump + 2])) continue;
        if (hasBit(low, high, triples[3 * jump]) || hasBit(low, high, triples[3 * jump + 1]))
          continue;
        const before: Bits = [low ^ flips[2 * jump], high ^ flips[2 * jump + 1]];
        if (!this.wasSeen(before, above, run)) continue;
        line.push(jump);
        [low, high] = before;
        break;
      }
    }
    return line.reverse();
  }
}
