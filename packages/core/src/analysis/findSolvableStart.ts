import { usualVacancy } from '../board/usualVacancy.js';
import type { SearchOptions } from '../model/search.js';
import type { HoleId, Position } from '../model/types.js';
import { createPosition } from '../rules/position.js';
import { nextTask } from '../search/nextTask.js';
import { readOptions } from '../search/readOptions.js';
import { solve } from '../solver/solve.js';

/**
 * What to change so that a start has a solution: drop its goal, or begin from one vacancy. In
 * reverse, `hole` is that of the one peg to begin with.
 */
export type SolvableStart = { kind: 'anyFinish' } | { kind: 'vacancy'; hole: HoleId };

const MS_FOR_EACH = 2000;
const MS_FOR_ALL = 8000;

/** A solvable alternative to an unsolvable start, or null if none turned up. */
export async function findSolvableStart(
  start: Position,
  options: SearchOptions = {},
): Promise<SolvableStart | null> {
  const limits = readOptions(options);
  const deadline = performance.now() + Math.min(limits.timeLimitMs, MS_FOR_ALL);

  async function isSolvable(position: Position): Promise<boolean> {
    const timeLimitMs = Math.max(0, Math.min(deadline - performance.now(), MS_FOR_EACH));
    return (await solve(position, { ...limits, timeLimitMs })).status === 'solved';
  }

  if (options.goal && (await isSolvable(start))) return { kind: 'anyFinish' };
  const { board } = start;
  for (const hole of new Set([usualVacancy(board), ...board.holes.map(({ id }) => id)])) {
    const layout = limits.direction === 'reverse' ? { pegs: [hole] } : { empty: [hole] };
    if (await isSolvable(createPosition(board, layout))) return { kind: 'vacancy', hole };
    if (performance.now() > deadline) break;
    // A quick refusal never pauses, and a long run of them would shut out input and aborts.
    await nextTask();
  }
  return null;
}
