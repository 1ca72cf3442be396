// A proof of loss for a task that is its own reverse, such as one that finishes in its starting hole.
//
// Swap pegs with empty holes, turn the board so that the target becomes the start, and a solution
// read backwards is a solution again. So its second half is the image of some first half. It is
// enough to go down to the middle level, and to look there for a position whose image was reached
// too. No line is wanted, so each level is dropped as it is expanded.
import { symmetriesOf } from '../../board/symmetry.js';
import { ALL_WAYPOINTS, PagodaSchedule, Pruner } from '../../proofs/pruner.js';
import { toBits } from '../../search/bitboard.js';
import { filledHoles, otherHoles } from '../../search/graph.js';
import type { Budget } from '../../search/limits.js';
import type { Steps } from '../../search/runSearch.js';
import { BitImages, imageOf, SymmetricKeys } from '../../search/symmetry.js';
import type { Task } from '../../search/task.js';
import { Expander } from './expander.js';
import { Level, OPEN_FIELDS } from './level.js';

/** Open positions are kept in parts of about this many, so that each can be freed by itself. */
const PART_SIZE = 1 << 11;

/** The symmetry under which swapping pegs and empty holes also swaps the start and the target. */
function reversalOf({ graph, pegs, targets }: Task): Int32Array | undefined {
  if (targets?.length !== 1) return undefined;
  const [start, target] = [filledHoles(pegs), targets[0]];
  if (start.length + target.length !== graph.holeCount) return undefined;
  return symmetriesOf(graph.board).find(
    (symmetry) =>
      String(imageOf(otherHoles(graph, target), symmetry)) === String(start) &&
      String(imageOf(otherHoles(graph, start), symmetry)) === String(target),
  );
}

/** False if the task can be won, is not its own reverse, or needs more than `mostBytes`. */
export function* isLostAtMiddle(task: Task, budget: Budget, mostBytes: number): Steps<boolean> {
  const reversal = reversalOf(task);
  if (!reversal || !task.targets) return false;
  const { holeCount, jumpCount } = task.graph;
  const middle = holeCount >> 1;
  const pruner = new Pruner(task.graph, task.targets);
  const schedule = new PagodaSchedule();
  const keys = new SymmetricKeys(task);
  const expander = new Expander(task, keys);

  const start = filledHoles(task.pegs);
  let seen = new Level();
  yield* seen.fit(1);
  seen.see(...toBits(start));
  seen.push(0, ...toBits(start), ALL_WAYPOINTS, jumpCount);
  let parts = [seen.takeOpen()];
  let partBytes = parts[0].byteLength;
  /** The level that the images of the middle one belong to. */
  let opposite = start.length === holeCount - middle ? seen : undefined;

  for (let pegs = start.length - 1; pegs >= middle; pegs--) {
    const above = parts;
    const filter = pegs >= pruner.fewestPegs ? pruner : undefined;
    [seen, parts] = [new Level(), []];
    // A level is seldom smaller than the last, and a table that starts small is copied many times.
    yield* seen.fitKeys(above.reduce((sum, part) => sum + part.openCount, 0));
    for (let part = above.pop(); part; part = above.pop()) {
      for (expander.begin(part, Infinity); !expander.done;) {
        const expanded = expander.gather(filter);
        budget.positions += expanded;
        const needed = seen.bytesToFit(expander.childCount);
        if (needed > 0) {
          const held = partBytes + seen.byteLength + (opposite?.byteLength ?? 0);
          if (held + needed > mostBytes) return false;
          yield* seen.fit(expander.childCount);
        }
        expander.store(seen);
        if (filter && schedule.isDueAfter(expanded) && seen.openCount > 0) {
          const [, low, high, waypoints] = seen.open.subarray(OPEN_FIELDS * (seen.openCount - 1));
          schedule.record(yield* filter.findPagodas(low, high, waypoints));
        }
        if (seen.openCount >= PART_SIZE || (expander.done && above.length === 0)) {
          parts.push(seen.takeOpen());
          partBytes += parts[parts.length - 1].byteLength;
        }
      }
      partBytes -= part.byteLength;
      yield;
    }
    if (pegs === holeCount - middle) opposite = seen;
  }

  const images = new BitImages(task.graph, [reversal]);
  const [fullLow, fullHigh] = toBits([...reversal]);
  for (const { open } of parts) {
    for (let at = 0; at < open.length; at += OPEN_FIELDS) {
      images.move(0, open[at + 1], open[at + 2]);
      keys.fold(images.low ^ fullLow, images.high ^ fullHigh);
      if (opposite?.has(keys.low, keys.high)) return false;
    }
    yield;
  }
  return true;
}
