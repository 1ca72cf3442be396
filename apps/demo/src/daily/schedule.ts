import { generatePuzzle } from '@peg/core';
import { hrefOf } from '../routing/routes.ts';
import type { Place } from '../table/keeping.ts';
import { weekdayOf } from './calendar.ts';

/** From Sunday. A date's puzzle is part of its link, so this must never change for a past date. */
const WEEK = [
  { board: 'english', difficulty: 'hard' },
  { board: 'english', difficulty: 'easy' },
  { board: 'triangle-6', difficulty: 'easy' },
  { board: 'european', difficulty: 'medium' },
  { board: 'hexagon-37', difficulty: 'medium' },
  { board: 'english', difficulty: 'medium' },
  { board: 'european', difficulty: 'hard' },
] as const;

/** What `generatePuzzle` is asked for on a date. */
export function recipeFor(date: string): (typeof WEEK)[number] & { seed: number } {
  return { ...WEEK[weekdayOf(date)], seed: Number(date.replaceAll('-', '')) };
}

/** A date's puzzle, and where it is kept. */
export async function dailyPlace(date: string, signal?: AbortSignal): Promise<Place> {
  const fresh = await generatePuzzle({ ...recipeFor(date), signal });
  return { href: hrefOf('daily', date), fresh, daily: date };
}
