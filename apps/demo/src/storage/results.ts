// Each result has a key of its own and is never rewritten. localStorage has no transactions, so
// two tabs that shared one list could each overwrite what the other had just added.
import {
  creditOf,
  jumpsInCommon,
  parseGame,
  sameProblem,
  statusOf,
  withAuthor,
  withStart,
  type Game,
} from '@peg/core';
import { create } from 'zustand';
import { isDate, localDate } from '../daily/calendar.ts';
import {
  ensure,
  gameText,
  readTime,
  recordsOf,
  uniqueId,
  watchRecords,
  writeRecord,
  type Fields,
  type Format,
} from './records.ts';

/** A line that the player played from its first jump to its last. */
export interface Result {
  /** That line alone. It records whether it was played with help. */
  readonly game: Game;
  /** An ISO 8601 time. */
  readonly finishedAt: string;
  /** The date on the player's calendar at that time. */
  readonly finishedOn: string;
  /** The date of the daily puzzle, if the game was one. */
  readonly daily: string | null;
}

export const isOwn = (game: Game): boolean => ['player', 'helped'].includes(creditOf(game));

export const wasHelped = ({ game }: Result): boolean => creditOf(game) === 'helped';

/** Version 1 kept help beside the game, and no local date. */
function fromVersion1(fields: Fields): Fields {
  const daily = fields.daily as { date: string; helped: boolean } | null;
  ensure(daily === null || typeof daily.helped === 'boolean');
  const game = withAuthor(parseGame(fields.game as string), daily?.helped ? 'helped' : 'player');
  const finishedOn = localDate(Date.parse(fields.finishedAt as string));
  return { ...fields, game: gameText(game), finishedOn, daily: daily && daily.date };
}

export const RESULT: Format<Result> = {
  kind: 'result',
  keys: /^result:[\w-]+$/,
  version: 2,
  read(stored) {
    const fields = stored.version === 1 ? fromVersion1(stored) : stored;
    const { finishedAt, finishedOn, daily } = fields as unknown as Result;
    const game = parseGame(fields.game as string);
    ensure(statusOf(game) !== 'playing' && isOwn(game));
    ensure(isDate(finishedOn) && (daily === null || isDate(daily)));
    return { game, finishedAt: readTime(finishedAt), finishedOn, daily };
  },
  write: (result) => ({ ...result, game: gameText(result.game) }),
  merge: (own) => own,
};

/** Oldest first. */
export function readResults(): Result[] {
  return recordsOf(RESULT).map(([, result]) => result);
}

export const useResults = create<Result[]>(readResults);

watchRecords('result:', () => useResults.setState(readResults(), true));

/** The results whose line is the current line of `game`. */
export function resultsOfLine(game: Game): Result[] {
  const { length } = game.jumps;
  return readResults().filter(
    ({ game: other }) =>
      other.jumps.length === length &&
      sameProblem(game, other) &&
      jumpsInCommon(game, other, length) === length,
  );
}

/** Records the game if the player has finished it themselves. A line counts only once. */
export function recordResult(game: Game, daily: string | null): void {
  if (statusOf(game) === 'playing' || !isOwn(game)) return;
  const { cursor } = game;
  const credit = creditOf(game);
  const line = { ...withStart(game, game.start), jumps: game.jumps.slice(0, cursor), cursor };
  const isKnown = resultsOfLine(line).some(
    (result) => result.daily === daily && (credit === 'helped' || !wasHelped(result)),
  );
  if (isKnown) return;
  const now = Date.now();
  writeRecord(`result:${uniqueId()}`, RESULT, {
    game: withAuthor(line, credit),
    finishedAt: new Date(now).toISOString(),
    finishedOn: localDate(now),
    daily,
  });
}
