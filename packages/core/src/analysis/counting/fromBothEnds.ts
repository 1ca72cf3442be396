// Counts level by level from both ends, and multiplies where the two meet. Playing backwards is
// playing forwards with pegs and empty holes swapped, so one routine serves both ends, and when
// they look alike after one jump, one half of the work serves twice.
import type { Graph } from '../../solver/graph.js';
import type { Budget, Steps } from '../../search/runSearch.js';
import { multiply, type Ledger } from './ledger.js';
import { PageSweep, type Desk } from './pageSweep.js';
import type { Holes } from './space.js';
import { imageOf, symmetriesKeeping } from './spaceFor.js';
import { splitBoard } from './split.js';
import { Memory } from './table.js';

/** Beyond this, the array of all lines outgrows the processor's cache. */
const MAX_HOLES = 40;
const DESK_BYTES_PER_LINE = 17;

/** `unsuited` when the board or its counts are too large for this method, but not for a `Tally`. */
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
  const desk = deskFor(graph, symmetries, budget);
  if (!desk) return 'unsuited';

  const swap = (pegs: Holes): Holes => [...symmetries[0]].filter((hole) => !pegs.includes(hole));
  const sweepTo = (ends: readonly Holes[]): PageSweep => {
    const images = ends.flatMap((pegs) => symmetries.map((symmetry) => imageOf(pegs, symmetry)));
    return new PageSweep(desk, [...new Map(images.map((pegs) => [String(pegs), pegs])).values()]);
  };
  const forward = sweepTo(targets);
  yield;
  const backward = sweepTo([swap(start)]);
  if (!forward.begin([start]) || !backward.begin(targets.map(swap))) return 'out-of-memory';
  const total = yield* meet(desk, forward, backward, start.length - targets[0].length);
  if (total === undefined) return 'out-of-memory';
  return forward.exact && backward.exact ? total / BigInt(symmetries.length ** 2) : 'unsuited';
}

function deskFor(graph: Graph, symmetries: Int32Array[], budget: Budget): Desk | undefined {
  const memory = new Memory(budget.memoryBytes);
  const split = splitBoard(graph, symmetries);
  // The loops write one place past their last.
  const places = split.line.full + 2;
  if (!memory.take(DESK_BYTES_PER_LINE * places)) return undefined;
  const [sums, met] = [new Float64Array(places), new Uint8Array(places)];
  const [listed, hits] = [new Int32Array(places), new Int32Array(places)];
  return { graph, split, memory, budget, sums, met, listed, hits };
}

/** Undefined when memory runs out. */
function* meet(
  { split, sums }: Desk,
  forward: PageSweep,
  backward: PageSweep,
  depth: number,
): Steps<bigint | undefined> {
  const product = (a: Ledger, b: Ledger, swapped = false): Steps<bigint> =>
    multiply(split, sums, a, b, swapped);
  if (depth >= 2) {
    if (!(yield* advance(forward, 1)) || !(yield* advance(backward, 1))) return undefined;
    depth -= 2;
    // Equality in the Cauchy-Schwarz inequality: one end's counts are a multiple of the other's.
    const [a, b] = [forward.ledger, backward.ledger];
    const [aa, ab, bb] = [yield* product(a, a), yield* product(a, b), yield* product(b, b)];
    if (ab > 0n && ab * ab === aa * bb) {
      if (!(yield* advance(forward, depth >> 1))) return undefined;
      const half = forward.ledger;
      if (depth % 2 === 1 && !(yield* forward.advance())) return undefined;
      return ((yield* product(half, forward.ledger, true)) * ab) / aa;
    }
  }
  for (; depth > 0; depth--) {
    const smaller = forward.ledger.size <= backward.ledger.size ? forward : backward;
    if (!(yield* advance(smaller, 1))) return undefined;
  }
  return yield* product(forward.ledger, backward.ledger, true);
}

/** Frees each level that it leaves behind. False when memory runs out. */
function* advance(sweep: PageSweep, jumps: number): Steps<boolean> {
  for (; jumps > 0; jumps--) {
    const { ledger } = sweep;
    if (!(yield* sweep.advance())) return false;
    ledger.release();
  }
  return true;
}
