// A date is text of the form 2026-12-25. Arithmetic is done in UTC, where every day is equally long.
import { getWords } from '../messages/words.ts';

const DAY_MS = 86_400_000;
/** The first clocks to begin a day are this far ahead of UTC. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function isDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && dateAt(time) === text;
}

/** The date on the visitor's own calendar at a time. */
export function localDate(time: number): string {
  return dateAt(time - new Date(time).getTimezoneOffset() * 60_000);
}

export const today = (): string => localDate(Date.now());

/** Whether the day has begun anywhere, since a link may come from a friend further east. */
export function hasBegun(date: string): boolean {
  return date <= dateAt(Date.now() + EARLIEST_ZONE_MS);
}

export function addDays(date: string, days: number): string {
  return dateAt(Date.parse(date) + days * DAY_MS);
}

/** 0 for Sunday. */
export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay();
}

export function formatDate(date: string, options: Intl.DateTimeFormatOptions): string {
  return getWords().format.date(new Date(date), { ...options, timeZone: 'UTC' });
}

export function longDate(date: string): string {
  return formatDate(date, { dateStyle: 'long' });
}
