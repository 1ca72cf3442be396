// Counts level by level from both ends, and multiplies where the two meet. Playing backwards is
// playing forwards with pegs and empty holes swapped, so one routine serves both ends, and when
// they look alike after one jump, one half of the work serves twice.
import { otherHoles, type Graph } from '../../search/graph.js';
import { MemoryAccount, type Budget } from '../../search/limits.js';
import type { Steps } from '../../search/runSearch.js';
import { imageOf, symmetriesKeeping } from '../../search/symmetry.js';
import type { Holes } from '../../search/task.js';
import { multiply, type PagedCounts } from './pagedCounts.js';
import { PageSweep, type Workspace } from './pageSweep.js';
import { splitBoard } from './split.js';

/** Beyond this, the array of all lines outgrows the processor's cache. */
const MAX_HOLES = 40;
const WORKSPACE_BYTES_PER_LINE = 17;

/** `unsuited` when the board or its counts are too large for this method, but not for a `HashedCounts`. */
type Count = bigint | 'out-of-memory' | 'unsuited';

export function* countFromBothEnds(
  graph: Graph,
  start: Holes,
  targets: readonly Holes[],
  budget: Budget,
): Steps<Count> {
  if (graph.holeCount > MAX_HOLES) return 'unsuited';
  // With symmetries that keep either end, each image of the start has as many ways to each image of
  // the goal as the start has to the goal.
  const [symmetries] = [[start], targets]
    .map((end) => symmetriesKeeping(graph, end))
    .sort((a, b) => b.length - a.length);
  const workspace = workspaceFor(graph, symmetries, budget);
  if (!workspace) return 'unsuited';

  const swap = (pegs: Holes): Holes => otherHoles(graph, pegs);
  const sweepTo = (ends: readonly Holes[]): PageSweep => {
    const images = ends.flatMap((pegs) => symmetries.map((symmetry) => imageOf(pegs, symmetry)));
    return new PageSweep(workspace, [
      ...new Map(images.map((pegs) => [String(pegs), pegs])).values(),
    ]);
  };
  const forward = sweepTo(targets);
  yield;
  const backward = sweepTo([swap(start)]);
  if (!forward.begin([start]) || !backward.begin(targets.map(swap))) return 'out-of-memory';
  const total = yield* meet(workspace, forward, backward, start.length - targets[0].length);
  if (total === undefined) return 'out-of-memory';
  return forward.exact && backward.exact ? total / BigInt(symmetries.length ** 2) : 'unsuited';
}

function workspaceFor(
  graph: Graph,
  symmetries: Int32Array[],
  budget: Budget,
): Workspace | undefined {
  const memory = new MemoryAccount(budget.memoryBytes);
  const split = splitBoard(graph, symmetries);
  // The loops write one place past their last.
  const places = split.line.full + 2;
  if (!memory.take(WORKSPACE_BYTES_PER_LINE * places)) return undefined;
  const [sums, met] = [new Float64Array(places), new Uint8Array(places)];
  const [listed, hits] = [new Int32Array(places), new Int32Array(places)];
  return { graph, split, memory, budget, sums, met, listed, hits };
}

/** Undefined when memory runs out. */
function* meet(
  { split, sums }: Workspace,
  forward: PageSweep,
  backward: PageSweep,
  depth: number,
): Steps<bigint | undefined> {
  const product = (a: PagedCounts, b: PagedCounts, swapped = false): Steps<bigint> =>
    multiply(split, sums, a, b, swapped);
  if (depth >= 2) {
    if (!(yield* advance(forward, 1)) || !(yield* advance(backward, 1))) return undefined;
    depth -= 2;
    // Equality in the Cauchy-Schwarz inequality: one end's counts are a multiple of the other's.
    const [a, b] = [forward.counts, backward.counts];
    const [aa, ab, bb] = [yield* product(a, a), yield* product(a, b), yield* product(b, b)];
    if (ab > 0n && ab * ab === aa * bb) {
      if (!(yield* advance(forward, depth >> 1))) return undefined;
      const half = forward.counts;
      if (depth % 2 === 1 && !(yield* forward.advance())) return undefined;
      return ((yield* product(half, forward.counts, true)) * ab) / aa;
    }
  }
  for (; depth > 0; depth--) {
    const smaller = forward.counts.size <= backward.counts.size ? forward : backward;
    if (!(yield* advance(smaller, 1))) return undefined;
  }
  return yield* product(forward.counts, backward.counts, true);
}

/** Frees each level that it leaves behind. False when memory runs out. */
function* advance(sweep: PageSweep, jumps: number): Steps<boolean> {
  for (; jumps > 0; jumps--) {
    const { counts } = sweep;
    if (!(yield* sweep.advance())) return false;
    counts.release();
  }
  return true;
}
