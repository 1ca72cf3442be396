// Counts from one end, a level at a time. Each page of the next level is added up whole, from the
// few pages that a jump leads from, in an array with a place for every line. That array stays in
// the processor's cache, no position is hashed or turned by more than one symmetry, and each meets
// the pagodas once, however many jumps lead to it.
import { Pruner } from '../../proofs/pruner.js';
import type { Graph } from '../../search/graph.js';
import type { Budget, MemoryAccount } from '../../search/limits.js';
import type { Steps } from '../../search/runSearch.js';
import type { Holes } from '../../search/task.js';
import { PagedCounts, type Page } from './pagedCounts.js';
import type { BitMap, Split } from './split.js';

/** Beyond these, testing pagodas costs more than they save. */
const MAX_PAGODAS = 60;
const WAYPOINT_JUMPS = 1;
const POSITIONS_PER_PAGODA_SEARCH = 500;
const WORK_PER_PAUSE = 2000;
const WORK_PER_PAGE = 10;

/** What both ends share. Each array has a place for every line, and between pages `sums` and `met` are zero. */
export interface Workspace {
  readonly graph: Graph;
  readonly split: Split;
  readonly memory: MemoryAccount;
  readonly budget: Budget;
  readonly sums: Float64Array;
  readonly met: Uint8Array;
  readonly listed: Int32Array;
  readonly hits: Int32Array;
}

export class PageSweep {
  counts: PagedCounts;
  /** False once a count has passed 2^53. */
  exact = true;
  private readonly pruner: Pruner;
  private pagodas = 0;
  private pegs = 0;

  /** The symmetries must map the targets onto each other. */
  constructor(
    private readonly workspace: Workspace,
    targets: readonly Holes[],
  ) {
    this.counts = new PagedCounts(workspace.memory);
    this.pruner = new Pruner(workspace.graph, targets, WAYPOINT_JUMPS);
  }

  /** Starts one sequence from each position under each symmetry. False when memory runs out. */
  begin(positions: readonly Holes[]): boolean {
    const { split, sums, listed } = this.workspace;
    const { page, line } = split;
    const starts = positions.flatMap((pegs) =>
      page.images.map((image, turn) => [
        image.of(page.bitsOf(pegs)),
        line.images[turn].of(line.bitsOf(pegs)),
      ]),
    );
    this.pegs = positions[0].length;
    return [...new Set(starts.map(([number]) => number))].every((number) => {
      if (page.turnFor(number) !== 0) return true;
      let length = 0;
      for (const [at, bits] of starts)
        if (at === number && sums[bits]++ === 0) listed[length++] = bits;
      return this.write(this.counts, number, length);
    });
  }

  /** The level one jump on, which becomes `counts`. False when memory runs out. */
  *advance(): Steps<boolean> {
    const { split, budget, listed, memory } = this.workspace;
    const next = new PagedCounts(memory);
    const prunes = --this.pegs >= this.pruner.fewestPegs;
    let [work, pagodasDueAt] = [0, POSITIONS_PER_PAGODA_SEARCH];
    for (const number of yield* this.nextPages()) {
      const found = this.addUp(number);
      const low = split.page.low.of(number);
      const high = split.page.high.of(number);
      const kept = prunes ? this.prune(low, high, found) : found;
      if (!this.write(next, number, kept)) return false;
      budget.positions += found;
      if (prunes && kept > 0 && next.size >= pagodasDueAt && this.pagodas < MAX_PAGODAS) {
        pagodasDueAt = next.size + POSITIONS_PER_PAGODA_SEARCH;
        const bits = listed[kept >> 1];
        this.pagodas += yield* this.pruner.findPagodas(
          low | split.line.low.of(bits),
          high | split.line.high.of(bits),
        );
      }
      if ((work += found + WORK_PER_PAGE) < WORK_PER_PAUSE) continue;
      work = 0;
      yield;
    }
    this.counts = next;
    return true;
  }

  private *nextPages(): Steps<Set<number>> {
    const numbers = new Set<number>();
    let done = 0;
    for (const [number, source] of this.counts.pages) {
      this.markNextPages(number, source, numbers);
      if (++done % 64 === 0) yield;
    }
    return numbers;
  }

  private markNextPages(number: number, { lines, start, end }: Page, numbers: Set<number>): void {
    const { page, line } = this.workspace.split;
    for (let jump = 0; jump < page.flips.length; jump++) {
      const after = number ^ page.flips[jump];
      if ((after & page.flips[jump]) !== page.fills[jump]) continue;
      let at = start;
      while (at < end && (~lines[at] & line.flips[jump]) !== line.fills[jump]) at++;
      if (at < end) numbers.add(page.images[page.turnFor(after)].of(after));
    }
  }

  /** Fills `sums` with the counts of a page of the next level, and returns how many are `listed`. */
  private addUp(number: number): number {
    const { split, met, listed } = this.workspace;
    const { page, line, inverses } = split;
    let length = 0;
    for (let jump = 0; jump < page.flips.length; jump++) {
      if ((number & page.flips[jump]) !== page.fills[jump]) continue;
      const before = number ^ page.flips[jump];
      const turn = page.turnFor(before);
      const source = this.counts.pages.get(page.images[turn].of(before));
      if (source === undefined) continue;
      const flips = line.images[turn].of(line.flips[jump]);
      const fills = line.images[turn].of(line.fills[jump]);
      length = this.playOnPage(source, flips, fills, line.images[inverses[turn]], length);
    }
    for (let k = 0; k < length; k++) met[listed[k]] = 0;
    return length;
  }

  /** Plays one jump on every line that allows it. The loops have no branch to mispredict. */
  private playOnPage(
    { lines, counts, start, end }: Page,
    flips: number,
    fills: number,
    turnBack: BitMap,
    length: number,
  ): number {
    const { sums, met, listed, hits } = this.workspace;
    let hitCount = 0;
    for (let at = start; at < end; at++) {
      hits[hitCount] = at;
      hitCount += (((~lines[at] & flips) ^ fills) - 1) >>> 31;
    }
    for (let k = 0; k < hitCount; k++) {
      const bits = turnBack.of(lines[hits[k]] ^ flips);
      listed[length] = bits;
      length += 1 - met[bits];
      met[bits] = 1;
      sums[bits] += counts[hits[k]];
    }
    return length;
  }

  /** Keeps the listed lines that may still win, and returns how many they are. */
  private prune(low: number, high: number, length: number): number {
    const { split, sums, listed } = this.workspace;
    const { line } = split;
    let kept = 0;
    for (let k = 0; k < length; k++) {
      const bits = listed[k];
      if (this.pruner.admits(low | line.low.of(bits), high | line.high.of(bits)))
        listed[kept++] = bits;
      else sums[bits] = 0;
    }
    return kept;
  }

  private write(level: PagedCounts, number: number, length: number): boolean {
    const { sums, listed } = this.workspace;
    const fits = level.add(number, listed, length, sums);
    for (let k = 0; k < length; k++) {
      if (sums[listed[k]] > Number.MAX_SAFE_INTEGER) this.exact = false;
      sums[listed[k]] = 0;
    }
    return fits;
  }
}
