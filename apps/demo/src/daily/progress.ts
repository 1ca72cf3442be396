import { positionOf, statusOf } from '@peg/core';
import { getWords } from '../messages/words.ts';
import { bestOf } from '../results/ranking.ts';
import { absoluteUrl, hrefOf } from '../routing/routes.ts';
import { wasHelped, type Result } from '../storage/results.ts';
import { addDays, longDate } from './calendar.ts';
import { recipeFor } from './schedule.ts';

const MOST_TRIES_DRAWN = 6;

const isWin = ({ game }: Result): boolean => statusOf(game) === 'won';
const pegsLeft = ({ game }: Result): number => positionOf(game).pegs.length;

/** The finished tries at a date's puzzle, up to the first win. */
export function triesOn(results: Result[], date: string): Result[] {
  const tries = results.filter(({ daily }) => daily === date);
  const win = tries.findIndex(isWin);
  return win < 0 ? tries : tries.slice(0, win + 1);
}

export function solvedDates(results: Result[]): Set<string> {
  return new Set(results.flatMap((result) => (isWin(result) && result.daily) || []));
}

/** How many puzzles in a row were solved on their day. Today's breaks no run while it is open. */
export function streakOn(results: Result[], date: string): number {
  const solved = solvedDates(
    results.filter(({ daily, finishedOn }) => daily && finishedOn <= daily),
  );
  const last = solved.has(date) ? date : addDays(date, -1);
  let length = 0;
  while (solved.has(addDays(last, -length))) length++;
  return length;
}

/** Tells how the tries went, and names no hole or jump. The trail draws the pegs that each left. */
export function describeTries(tries: Result[]): { outcome: string; trail: string } {
  const best = bestOf(tries) as Result;
  const pegs = pegsLeft(best);
  const helped = wasHelped(best);
  const { daily } = getWords();
  const outcome = isWin(best)
    ? daily.solved({ tries: tries.length, helped })
    : pegs === 1
      ? daily.wrongHole({ helped })
      : daily.downTo({ pegs, helped });
  const trail = tries
    .slice(-MOST_TRIES_DRAWN)
    .map((result) => (isWin(result) ? '★' : '●'.repeat(pegsLeft(result))));
  return {
    outcome,
    trail: (tries.length > MOST_TRIES_DRAWN ? ['…', ...trail] : trail).join(' → '),
  };
}

export function shareText(tries: Result[], date: string): string {
  const { outcome, trail } = describeTries(tries);
  const { site, daily } = getWords();
  const level = site.levels[recipeFor(date).difficulty];
  const title = daily.shareTitle({ date: longDate(date), level });
  return [title, trail, outcome, absoluteUrl(hrefOf('daily', date))].join('\n');
}
