// Measures a puzzle by a player who picks each jump at random from the legal ones.
import type { Steps } from '../search/runSearch.js';
import type { Random } from './random.js';
import type { SparsePosition } from './sparsePosition.js';

const GAMES_A_STEP = 100;

export interface Trial {
  readonly games: number;
  /** Play stops early at this many wins. */
  readonly enough: number;
  /** The hole in which the last peg must end, if any. */
  readonly goal?: number;
}

/** Plays from `position`, and leaves it as the last game ended. */
export function* playAtRandom(
  position: SparsePosition,
  { games, enough, goal }: Trial,
  random: Random,
): Steps<{ wins: number; played: number }> {
  const start = [...position.pegs];
  let [wins, played] = [0, 0];
  while (played < games && wins < enough) {
    if (playOnce(position, start, random) && (goal === undefined || position.filled[goal])) wins++;
    if (++played % GAMES_A_STEP === 0) yield;
  }
  return { wins, played };
}

/** Whether one peg is left. */
function playOnce(position: SparsePosition, start: readonly number[], random: Random): boolean {
  position.setPegs(start);
  for (
    let count = position.findJumps('forward');
    count > 0;
    count = position.findJumps('forward')
  ) {
    position.flip(position.found[random(count)]);
  }
  return position.pegs.length === 1;
}
