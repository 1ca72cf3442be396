// The passes on a board of up to 64 holes. A pass that finds a shorter line runs again for a shorter
// one still. A pass that finds none makes way for a wider one, until the memory allows no wider.
import { listMoves } from '../../proofs/moveTable.js';
import { findRegions } from '../../proofs/regions.js';
import { toBits } from '../../search/bitboard.js';
import { filledHoles, type Line } from '../../search/graph.js';
import { MEMORY_SHARE, type Budget } from '../../search/limits.js';
import type { Steps } from '../../search/runSearch.js';
import { SymmetricKeys } from '../../search/symmetry.js';
import type { AimedTask, Holes } from '../../search/task.js';
import { MeetingSearch, type Ends } from './meetingSearch.js';
import { MoveMaker } from './moveMaker.js';
import { NodePool } from './nodePool.js';
import { PagodaLearner } from './pagodaLearner.js';
import { retrace, type Key } from './retrace.js';

const FIRST_WIDTH = 256;
const WIDENING = 8;
const LEAST_WHOLE_PER_BEAM = 16;
/** With more moves than this, a move pagoda takes longer to find than it saves. */
const MAX_LISTED_MOVES = 20_000;
const [FROM_START, FROM_TARGETS] = [0, 1];

/** Reports ever shorter lines than `moves`. True if the last is proven shortest, false if memory ran out. */
export function* shortenFromBothEnds(
  task: AimedTask,
  moves: number,
  budget: Budget,
  report: (line: Line) => number,
): Steps<boolean> {
  const { graph, pegs, targets } = task;
  const start = [filledHoles(pegs)];
  const toEmpty = yield* findRegions(graph, targets);
  const forward = new MoveMaker(graph, start, targets, toEmpty, false);
  const wereFull = (yield* findRegions(graph, [[]])).filter((holes) => holes.every((h) => pegs[h]));
  const backward = new MoveMaker(graph, targets, start, wereFull, true);
  const keys = new SymmetricKeys(task);
  const moveTable = yield* listMoves(graph, MAX_LISTED_MOVES);
  const learners =
    moveTable &&
    [forward, backward].map(({ mask }) => new PagodaLearner(graph, moveTable, keys, mask));
  const ends: Ends = { makers: [forward, backward], learners, keys, budget };
  function* keyOf(holes: Holes): Steps<Key> {
    yield;
    keys.fold(...toBits(holes));
    return [keys.low, keys.high];
  }

  const mostNodes = NodePool.capacityOf(MEMORY_SHARE * budget.memoryBytes);
  if (mostNodes <= targets.length) return false;
  let pool: NodePool | undefined;
  for (let beam = FIRST_WIDTH; ; beam *= WIDENING) {
    // A proof is worth more than a wide beam, so whole layers grow faster.
    const whole = Math.min(mostNodes, beam * Math.max(LEAST_WHOLE_PER_BEAM, beam / 128));
    const nodes = Math.min(mostNodes, whole * Math.max(4, moves >> 1));
    if (pool?.capacity !== mostNodes) pool = new NodePool(nodes);
    const isWidest = LEAST_WHOLE_PER_BEAM * beam >= mostNodes;
    // Record lines end in long sweeps, which a beam from the targets finds first.
    for (const side of isWidest ? [FROM_TARGETS, FROM_START] : [FROM_TARGETS]) {
      for (;;) {
        const pass = yield* new MeetingSearch(ends, pool, moves - 1, { beam, whole }).run(side);
        if (pass.exhaustive) return true;
        if (!pass.stops) break;
        moves = report((yield* retrace(graph, pegs, pass.stops, keyOf))!);
      }
    }
    if (isWidest) return false;
  }
}
