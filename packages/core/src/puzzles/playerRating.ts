// A player's rating, by Elo's rule: each puzzle is an opponent that the player beats or loses to.
import { wrongValue } from '../model/errors.js';

const FIRST_RATING = 800;
const LOWEST_RATING = 200;
/** A player this far above a puzzle is expected to solve it ten times for each miss. */
const TENFOLD = 400;
/** The most that one puzzle can move the rating. It falls as the rating settles. */
const STAKE = { first: 240, halvedAfter: 6, least: 40 };

/** A player's first try at a puzzle. */
export interface Attempt {
  /** The puzzle's rating. */
  readonly rating: number;
  readonly solved: boolean;
}

/** A player's rating before the first attempt, which is 800, and then after each. */
export function playerRatings(attempts: readonly Attempt[]): number[] {
  const isAttempt = (it: Attempt): boolean =>
    Number.isFinite(it?.rating) && typeof it.solved === 'boolean';
  if (!Array.isArray(attempts) || !attempts.every(isAttempt)) {
    throw wrongValue('invalid-option', 'Attempts are a list of { rating, solved }', attempts);
  }
  const ratings = [FIRST_RATING];
  attempts.forEach(({ rating, solved }, count) => {
    const expected = 1 / (1 + 10 ** ((rating - ratings[count]) / TENFOLD));
    const stake = Math.max(STAKE.first / (1 + count / STAKE.halvedAfter), STAKE.least);
    const points = Math.max(Math.round(stake * (solved ? 1 - expected : expected)), 1);
    ratings.push(Math.max(ratings[count] + (solved ? points : -points), LOWEST_RATING));
  });
  return ratings;
}
