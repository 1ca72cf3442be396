// What the player has achieved in the lessons, the book and the puzzles, as one record. Every part
// of it only grows, so two records can be joined in any order and neither loses anything.
import { parseGame, type Attempt, type Game } from '@peg/core';
import { create } from 'zustand';
import { askToPersist } from './persistence.ts';
import { ensure, gameText, readRecord, watchRecords, writeRecord, type Format } from './records.ts';

export interface ProblemResult {
  readonly stars: 1 | 2 | 3;
  /** The fewest moves in which it was won. */
  readonly moves: number;
}

export type Mode = 'rated' | 'streak';

/** The puzzle that a mode is at. It is stored so that a reload brings neither another nor a new try. */
export interface OpenPuzzle {
  /** The id of the rated attempt, or of the streak. */
  readonly id: string;
  /** How many puzzles of the streak came before it. Always 0 for a rated puzzle. */
  readonly step: number;
  readonly game: Game;
  readonly rating: number;
  /** Whether the player has made a wrong jump, or been shown one that wins. */
  readonly missed: boolean;
}

type ById<Value> = Readonly<Record<string, Value>>;

export interface Progress {
  /** The ids of the lessons that are finished, sorted. */
  readonly lessons: readonly string[];
  readonly problems: ById<ProblemResult>;
  /** The first try at each rated puzzle, by ids that sort by time. The rating follows from these. */
  readonly attempts: ById<Attempt>;
  /** The length of each streak. */
  readonly streaks: ById<number>;
  readonly open: Readonly<Partial<Record<Mode, OpenPuzzle>>>;
}

const KEY = 'progress';
const NONE: Progress = { lessons: [], problems: {}, attempts: {}, streaks: {}, open: {} };

const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

function mapValues<From, To>(values: unknown, change: (value: From) => To): ById<To> {
  ensure(typeof values === 'object' && values !== null && !Array.isArray(values));
  return Object.fromEntries(Object.entries(values).map(([id, value]) => [id, change(value)]));
}

function union<Value>(
  own: ById<Value>,
  other: ById<Value>,
  join: (own: Value, other: Value) => Value,
): ById<Value> {
  const added = Object.entries(other).map(([id, value]) => [
    id,
    Object.hasOwn(own, id) ? join(own[id], value) : value,
  ]);
  return { ...own, ...Object.fromEntries(added) };
}

/** The further of two states of one rated puzzle or one streak. Of two others, the own. */
function furtherOf(own: OpenPuzzle, other: OpenPuzzle): OpenPuzzle {
  if (own.id !== other.id) return own;
  const lead =
    Number(other.missed) - Number(own.missed) ||
    other.step - own.step ||
    other.game.cursor - own.game.cursor;
  return lead > 0 ? other : own;
}

/** A streak that is running elsewhere takes the place of one that has ended or has not begun. */
function joinOpen(own: Progress, other: Progress): Progress['open'] {
  const open = union(own.open, other.open, furtherOf);
  const [here, there] = [own.open.streak, other.open.streak];
  if (!here || !there || there.missed) return open;
  // One that is known here has ended here, and an old file must not bring it back.
  const isNew = Object.hasOwn(other.streaks, there.id) && !Object.hasOwn(own.streaks, there.id);
  const isIdle = here.missed || (here.step === 0 && here.game.cursor === 0);
  return isNew && isIdle && here.id !== there.id ? { ...open, streak: there } : open;
}

export const PROGRESS: Format<Progress> = {
  kind: 'progress',
  keys: /^progress$/,
  version: 1,
  read({ lessons, problems, attempts, streaks, open }) {
    ensure(Array.isArray(lessons) && lessons.every((id) => typeof id === 'string'));
    return {
      lessons: [...new Set(lessons)].sort(),
      problems: mapValues(problems, ({ stars, moves }: ProblemResult) => {
        ensure([1, 2, 3].includes(stars) && isCount(moves));
        return { stars, moves };
      }),
      attempts: mapValues(attempts, ({ rating, solved }: Attempt) => {
        ensure(isCount(rating) && typeof solved === 'boolean');
        return { rating, solved };
      }),
      streaks: mapValues(streaks, (length) => {
        ensure(isCount(length));
        return length;
      }),
      open: mapValues(open, ({ id, step, game, rating, missed }: OpenPuzzle & { game: string }) => {
        ensure(typeof id === 'string' && typeof missed === 'boolean');
        ensure(isCount(step) && isCount(rating));
        return { id, step, game: parseGame(game), rating, missed };
      }),
    };
  },
  write: (progress) => ({
    ...progress,
    open: mapValues(progress.open, (open: OpenPuzzle) => ({ ...open, game: gameText(open.game) })),
  }),
  merge: (own, other) => ({
    lessons: [...new Set([...own.lessons, ...other.lessons])].sort(),
    problems: union(own.problems, other.problems, (a, b) => ({
      stars: a.stars > b.stars ? a.stars : b.stars,
      moves: Math.min(a.moves, b.moves),
    })),
    // A puzzle that was missed anywhere was not solved at the first try.
    attempts: union(own.attempts, other.attempts, (a, b) => (a.solved ? b : a)),
    streaks: union(own.streaks, other.streaks, Math.max),
    open: joinOpen(own, other),
  }),
};

export const readProgress = (): Progress => readRecord(KEY, PROGRESS) ?? NONE;

export const useProgress = create<Progress>(readProgress);

watchRecords(KEY, () => useProgress.setState(readProgress(), true));

/** Joins more to what is stored now, which may be another tab's. An open puzzle replaces its mode's. */
export function addProgress(more: Partial<Progress>): void {
  const stored = readProgress();
  const open = { ...stored.open, ...more.open };
  writeRecord(KEY, PROGRESS, { ...PROGRESS.merge(stored, { ...NONE, ...more }), open });
}

export function finishLesson(id: string): void {
  addProgress({ lessons: [id] });
  askToPersist();
}

/** Keeps the most stars and the fewest moves, even if they come from different wins. */
export function recordProblem(id: string, { stars, moves }: ProblemResult): void {
  addProgress({ problems: { [id]: { stars, moves } } });
}
