// The search for boards of up to 64 holes. It sweeps down the levels again and again, and each
// sweep expands the best open positions of every level, more of them each time. The first sweeps
// are a narrow beam that finds most wins. No position is expanded twice, so by the time none is
// open the sweeps have added up to one exhaustive search, which proves a loss.
import { filledHoles, type Graph, type Line } from '../graph.js';
import { MEMORY_SHARE, type Budget, type Steps } from '../../search/runSearch.js';
import type { Outcome, Task } from '../task.js';
import { bitTablesOf, hasBit, toBits, type Bits } from './bitboard.js';
import { Expander } from './expander.js';
import { Folding } from './folding.js';
import { LessonPlan } from './lessons.js';
import { Level, OPEN_FIELDS } from './level.js';
import { ALL_HOPES, Pruner } from './pruner.js';

const FIRST_WIDTH = 8;
const WIDENING = 2;
const BATCHES_PER_PAUSE = 8;
/** The share of the memory that the positions of earlier runs may take up. */
const INHERITED_SHARE = 0.25;

interface Run {
  readonly budget: Budget;
  readonly rootPegs: number;
  readonly folding: Folding;
  readonly expander: Expander;
  readonly lessons: LessonPlan;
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
    if (pruner) yield* pruner.learnFrom(...root);
    const hopes = pruner?.hopesOf(...root) ?? ALL_HOPES;
    if (hopes === 0) return { status: 'unsolvable', reason: 'pagoda' };

    if (!this.allLost || this.byteLength > INHERITED_SHARE * budget.memoryBytes) this.levels = [];
    this.allLost = false;
    const { levels } = this;
    // A line that does not win could be traced back through an earlier run, to another root.
    const onLonger = levels.length === 0 ? task.onLonger : undefined;
    while (levels.length <= top) levels.push(new Level());
    const folding = new Folding(task);
    const expander = new Expander(task, folding);
    const run: Run = { budget, rootPegs: top, folding, expander, lessons: new LessonPlan() };
    yield* levels[top].fit(1);
    if (levels[top].see(...root)) levels[top].push(0, ...root, hopes, this.graph.jumpCount);

    let deepest = top;
    for (let width = FIRST_WIDTH; levels.some((level) => level.openCount > 0); width *= WIDENING) {
      let deeper: Bits | undefined;
      for (let pegs = top; pegs > bottom; pegs--) {
        if (levels[pegs].openCount === 0) continue;
        if (!(yield* this.expand(pegs, width, run))) return { status: 'unknown' };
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
    this.allLost = true;
    return { status: 'unsolvable', reason: 'search' };
  }

  /** Expands about `width` of a level's best open positions. False when memory runs out. */
  private *expand(pegs: number, width: number, { budget, expander, lessons }: Run): Steps<boolean> {
    const next = this.levels[pegs - 1];
    const pruner = this.prunerFor(pegs - 1);
    expander.begin(this.levels[pegs], width);
    for (let batch = 1; !expander.done; batch++) {
      const expanded = expander.gather(pruner);
      const bytes = next.bytesToFit(expander.childCount);
      if (bytes > 0) {
        if (this.byteLength + bytes > MEMORY_SHARE * budget.memoryBytes) return false;
        yield* next.fit(expander.childCount);
      }
      const firstNew = OPEN_FIELDS * next.openCount;
      expander.store(next);
      budget.positions += expanded;
      if (pruner && lessons.isDueAfter(expanded) && OPEN_FIELDS * next.openCount > firstNew) {
        const [, low, high, hopes] = next.open.subarray(firstNew, firstNew + OPEN_FIELDS);
        lessons.record(yield* pruner.learnFrom(low, high, hopes));
      }
      if (batch % BATCHES_PER_PAUSE === 0) yield;
    }
    yield;
    return true;
  }

  private prunerFor(pegs: number): Pruner | undefined {
    return this.pruner && pegs >= this.pruner.fewestPegs ? this.pruner : undefined;
  }

  private wasSeen([low, high]: Bits, pegs: number, { folding }: Run): boolean {
    folding.fold(low, high);
    return this.levels[pegs].has(folding.low, folding.high);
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
