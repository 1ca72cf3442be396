// The search for boards of any size: a beam that keeps the best positions of each level, run again
// and again at a greater width. A beam that never had to drop a position has seen them all, which
// proves a loss. Hashes only find candidates for a repeat: the pegs themselves are then compared.
import { PagodaFinder } from '../../proofs/pagodaFinder.js';
import type { Line } from '../../search/graph.js';
import { MEMORY_SHARE, type Budget } from '../../search/limits.js';
import type { Steps } from '../../search/runSearch.js';
import { scoringFor, type Scoring } from '../../search/scoring.js';
import type { Outcome, Task } from '../../search/task.js';
import { BeamLevel } from './beamLevel.js';

const FIRST_WIDTH = 4;
const WIDENING = 4;
const REPORT_GROWTH = 1.05;
/** Beyond this, the linear programs take longer than the search that they might save. */
const MAX_PAGODA_HOLES = 256;

export function* beamSearch(task: Task, budget: Budget): Steps<Outcome> {
  yield;
  const scoring = scoringFor(task);
  const record = { length: 0 };
  for (let width = FIRST_WIDTH; ; width *= WIDENING) {
    yield;
    const outcome = yield* runBeam(task, scoring, width, budget, record);
    if (outcome) return outcome;
    if (width === FIRST_WIDTH && (yield* hasPagodaProof(task))) {
      return { status: 'unsolvable', reason: 'pagoda' };
    }
  }
}

function* hasPagodaProof({ graph, pegs, targets }: Task): Steps<boolean> {
  if (!targets || graph.holeCount > MAX_PAGODA_HOLES) return false;
  const finder = new PagodaFinder(graph);
  for (const target of targets) {
    if (!(yield* finder.find(pegs, target))) return false;
    yield;
  }
  return true;
}

/** Undefined when this width settles nothing. */
function* runBeam(
  task: Task,
  scoring: Scoring,
  width: number,
  budget: Budget,
  record: { length: number },
): Steps<Outcome | undefined> {
  const history: Int32Array[] = [];
  let historyBytes = 0;
  let level = BeamLevel.root(task, scoring);
  let complete = true;
  const report = (growth: number): void => {
    if (!task.onLonger || history.length <= record.length * growth) return;
    record.length = history.length;
    task.onLonger(lineTo(history, 0));
  };
  while (history.length < task.depth && level.jumps.length > 0) {
    if (historyBytes + level.bytesToAdvance(width) > MEMORY_SHARE * budget.memoryBytes)
      return { status: 'unknown', limit: 'memory' };
    budget.positions += level.count;
    // Only the goal matters on the last level, however it scores.
    const next = yield* level.advance(history.length === task.depth - 1 ? Infinity : width);
    complete &&= !next.dropped;
    history.push(next.origins);
    historyBytes += next.origins.byteLength;
    level = next.level;
    // One pass over a large board may outlast the time limit.
    report(REPORT_GROWTH);
  }
  report(1);
  const winner = history.length < task.depth ? -1 : level.find(task.targets);
  if (winner >= 0) return { status: 'solved', line: lineTo(history, winner) };
  return complete ? { status: 'unsolvable', reason: 'search' } : undefined;
}

function lineTo(history: Int32Array[], last: number): Line {
  const line: Line = [];
  for (let depth = history.length - 1, node = last; depth >= 0; depth--) {
    line.push(history[depth][2 * node + 1]);
    node = history[depth][2 * node];
  }
  return line.reverse();
}
