// Rated puzzles and streaks. Each jump is stored before it is judged, and the judging starts from
// what is stored, so a reload or a second tab gives no second try. There is no React here.
import { playerRatings, positionOf, statusOf, type Attempt, type Game, type Jump } from '@peg/core';
import { reviewGame, solve } from '@peg/core/worker';
import { askToPersist } from '../storage/persistence.ts';
import {
  addProgress,
  readProgress,
  type Mode,
  type OpenPuzzle,
  type Progress,
} from '../storage/progress.ts';
import { uniqueId } from '../storage/records.ts';
import { takePuzzle, type Order } from './supply.ts';

/** Puzzles are ordered in steps of this many points, and a streak rises by one step each time. */
const STEP = 100;
const EASIEST = 500;
/** The generator seldom finds a harder one. */
const HARDEST = 2000;
/** A puzzle this far under the player's rating is solved about two times in three. */
const HEAD_START = 100;
/** A review settles whether a game is lost first, so a short one nearly always does. */
const REVIEW_LIMITS_MS = [50, 1000, 20_000];

/** A jump that wins and, if the player has just made one, the jump that did not. */
export interface Advice {
  /** The game, at the position that this is about. */
  readonly game: Game;
  readonly better: Jump;
  readonly wrong?: Jump;
}

/** A rated puzzle that the player has tried, and their rating on either side of it. */
export interface Turn extends Attempt {
  readonly id: string;
  readonly before: number;
  readonly after: number;
}

/** Oldest first. */
export function turnsOf(attempts: Progress['attempts']): Turn[] {
  const ids = Object.keys(attempts).sort();
  const ratings = playerRatings(ids.map((id) => attempts[id]));
  return ids.map((id, at) => ({
    ...attempts[id],
    id,
    before: ratings[at],
    after: ratings[at + 1],
  }));
}

export function ratingOf(attempts: Progress['attempts']): number {
  return turnsOf(attempts).at(-1)?.after ?? playerRatings([])[0];
}

export function bestStreak(streaks: Progress['streaks'], apartFrom?: string): number {
  return Object.entries(streaks).reduce(
    (best, [id, length]) => (id === apartFrom ? best : Math.max(best, length)),
    0,
  );
}

/** Whether the first try has ended, one way or the other. */
export const isOver = ({ game, missed }: OpenPuzzle): boolean => missed || statusOf(game) === 'won';

/** What the open puzzle adds to the record when its first try ends. */
function outcomeOf(mode: Mode, { id, step, rating, missed }: OpenPuzzle): Partial<Progress> {
  if (mode === 'rated') return { attempts: { [id]: { rating, solved: !missed } } };
  return missed ? {} : { streaks: { [id]: step + 1 } };
}

const stepAfter = (mode: Mode, last?: OpenPuzzle): number =>
  mode === 'streak' && last && !last.missed ? last.step + 1 : 0;

function orderAfter(mode: Mode, last?: OpenPuzzle): Order {
  const attempts = { ...(last && outcomeOf(mode, last).attempts), ...readProgress().attempts };
  const rating =
    mode === 'rated' ? ratingOf(attempts) - HEAD_START : EASIEST + STEP * stepAfter(mode, last);
  return { rating: Math.min(Math.max(STEP * Math.round(rating / STEP), EASIEST), HARDEST) };
}

/** The mode's next puzzle, for each way in which the open one may still end. */
export function nextOrders(mode: Mode, open?: OpenPuzzle): Order[] {
  const endings = !open || isOver(open) ? [open] : [open, { ...open, missed: true }];
  return endings.map((ending) => orderAfter(mode, ending));
}

export const isSame = (a?: OpenPuzzle, b?: OpenPuzzle): boolean =>
  a?.id === b?.id && a?.step === b?.step;

/** Opens the mode's first puzzle, or the next. A puzzle whose first try is not over stays. */
export async function openNext(mode: Mode): Promise<void> {
  const last = readProgress().open[mode];
  if (last && !isOver(last)) return;
  const { game, rating } = await takePuzzle(orderAfter(mode, last));
  // A second tap, or another tab, may have come first.
  if (!isSame(readProgress().open[mode], last)) return;
  const step = stepAfter(mode, last);
  const id = last && step > 0 ? last.id : uniqueId();
  addProgress({ open: { [mode]: { id, step, game, rating, missed: false } } });
}

/** Changes the stored puzzle, unless another tab has moved on from `seen`. */
function change(mode: Mode, seen: OpenPuzzle, fields: Partial<OpenPuzzle>): void {
  const stored = readProgress().open[mode];
  if (!stored || !isSame(stored, seen) || statusOf(stored.game) === 'won') return;
  // A tab that is behind must not write over a jump that has yet to be judged.
  if (!fields.missed && stored.game.cursor !== seen.game.cursor) return;
  const open = { ...stored, ...fields };
  addProgress({ ...(isOver(open) && outcomeOf(mode, open)), open: { [mode]: open } });
}

export function saveJump(mode: Mode, open: OpenPuzzle, game: Game): void {
  change(mode, open, { game });
  askToPersist();
}

/** If a jump has lost the puzzle, counts the miss and goes back to before it. */
export async function judge(
  mode: Mode,
  open: OpenPuzzle,
  signal?: AbortSignal,
): Promise<Advice | undefined> {
  const { game } = open;
  for (const timeLimitMs of REVIEW_LIMITS_MS) {
    const { status, losingJump, betterJumps } = await reviewGame(game, { signal, timeLimitMs });
    signal?.throwIfAborted();
    if (status === 'unknown') continue;
    if (losingJump === null) return undefined;
    const before = { ...game, jumps: game.jumps.slice(0, losingJump), cursor: losingJump };
    change(mode, open, { game: before, missed: true });
    return { game: before, wrong: game.jumps[losingJump], better: betterJumps[0] };
  }
  throw new Error('The solver gave no verdict on the jump.');
}

/** Finds a jump that wins. That is help, so it first counts a miss. */
export async function showJump(mode: Mode, open: OpenPuzzle): Promise<Advice | undefined> {
  change(mode, open, { missed: true });
  const result = await solve(positionOf(open.game), { goal: open.game.goal });
  return result.status === 'solved' ? { game: open.game, better: result.jumps[0] } : undefined;
}
