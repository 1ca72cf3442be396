// Measures a puzzle by a player who picks each jump at random from the legal ones.
import type { Steps } from '../search/runSearch.js';
import type { Random } from './random.js';
import type { Table } from './Table.js';

const GAMES_A_STEP = 100;

export interface Trial {
  readonly games: number;
  /** Play stops early at this many wins. */
  readonly enough: number;
  /** The hole in which the last peg must end, if any. */
  readonly goal?: number;
}

/** Plays from the pegs on the table, and leaves it as the last game ended. */
export function* playAtRandom(
  table: Table,
  { games, enough, goal }: Trial,
  random: Random,
): Steps<{ wins: number; played: number }> {
  const start = [...table.pegs];
  let [wins, played] = [0, 0];
  while (played < games && wins < enough) {
    if (playOnce(table, start, random) && (goal === undefined || table.filled[goal])) wins++;
    if (++played % GAMES_A_STEP === 0) yield;
  }
  return { wins, played };
}

/** Whether one peg is left. */
function playOnce(table: Table, start: readonly number[], random: Random): boolean {
  table.setPegs(start);
  for (let count = table.findJumps('forward'); count > 0; count = table.findJumps('forward')) {
    table.flip(table.found[random(count)]);
  }
  return table.pegs.length === 1;
}
