// Each address keeps its own game, so opening one never disturbs another. It also keeps the games
// that were replaced there.
import {
  hasLinesOf,
  linesOf,
  mergeGames,
  parseGame,
  PegError,
  sameProblem,
  sameStart,
  seek,
  withAuthor,
  withHelpSeen,
  type Game,
} from '@peg/core';
import { shallow } from 'zustand/shallow';
import { notify } from './notices.ts';
import {
  ensure,
  gameText,
  readRecord,
  readTime,
  recordsOf,
  saveDelayMs,
  someRecord,
  watchRecords,
  writeRecord,
  type Fields,
  type Format,
} from './records.ts';

/** What one address keeps. */
export interface Kept {
  readonly game: Game;
  /** The store's `earlierGames`, which "Back to my game" returns to. One may be on another board. */
  readonly earlier: readonly Game[];
  /** Whether the last change was Quit. */
  readonly quit?: boolean;
  /** The ISO 8601 time of the last change. Version 1 did not record it. */
  readonly changedAt?: string;
}

/** As many as a store keeps. */
export const MOST_EARLIER_GAMES = 50;

export const hasJumps = (game: Game): boolean => linesOf(game).some((line) => line.length > 0);

/** `game` with the lines of `other` too. Undefined if their starts differ, or the lines do not fit. */
export function joined(game: Game, other: Game): Game | undefined {
  try {
    return sameStart(game, other) ? mergeGames(game, other) : undefined;
  } catch (error) {
    if (error instanceof PegError && error.code === 'too-many-lines') return undefined;
    throw error;
  }
}

/** Makes room in a full list by joining the games of each problem, and says so if that fails. */
export function withRoom(earlier: readonly Game[]): readonly Game[] {
  if (earlier.length < MOST_EARLIER_GAMES) return earlier;
  const games: Game[] = [];
  for (const game of earlier) {
    const index = games.findLastIndex((other) => sameProblem(game, other));
    const both = index < 0 ? undefined : joined(games[index], game);
    games[both ? index : games.length] = both ?? game;
  }
  if (games.length >= MOST_EARLIER_GAMES) {
    notify({
      text: ({ storage }) => storage.earlierGamesFull({ most: MOST_EARLIER_GAMES }),
    });
  }
  return games;
}

/** Every line of both is in the result: in its game if it can be, or else among the earlier ones. */
export function mergeKept(own: Kept, other: Kept): Kept {
  // An untouched board has no position worth staying at.
  const isUntouched = !hasJumps(own.game) && own.earlier.length === 0;
  const [first, second] = isUntouched ? [other.game, own.game] : [own.game, other.game];
  const game = joined(first, second) ?? first;
  const added = [second, ...other.earlier].filter(
    (it) => hasJumps(it) && ![game, ...own.earlier].some((kept) => hasLinesOf(kept, it)),
  );
  return { ...own, game, earlier: withRoom([...own.earlier, ...added]) };
}

/** Version 1 kept authors beside the game: the first jump that was not the player's, and help. */
function readVersion1({ game: text, borrowedFrom, helped }: Fields, key: string): Game {
  ensure(typeof text === 'string' && typeof helped === 'boolean');
  ensure(borrowedFrom === null || (typeof borrowedFrom === 'number' && borrowedFrom >= 0));
  const game = parseGame(text);
  const jumps = game.jumps.slice(0, borrowedFrom ?? undefined);
  const own = withAuthor({ ...game, jumps, cursor: 0 }, helped ? 'helped' : 'player');
  const isLink = borrowedFrom === 0 && key.startsWith('game:game/');
  const signed =
    borrowedFrom === null
      ? seek(own, game.cursor)
      : mergeGames(withAuthor(game, isLink ? 'link' : 'solver'), own);
  return helped ? withHelpSeen(signed) : signed;
}

export const KEPT: Format<Kept> = {
  kind: 'game',
  keys: /^game:(board|game|daily|patterns|book)\/[\w-]+(\/reverse)?$/,
  version: 2,
  read(fields, key) {
    if (fields.version === 1) return { game: readVersion1(fields, key), earlier: [] };
    const { game, earlier, quit, changedAt } = fields;
    ensure(Array.isArray(earlier));
    return {
      game: parseGame(game as string),
      earlier: earlier.map((text) => parseGame(text)),
      quit: quit === true,
      changedAt: changedAt === undefined ? undefined : readTime(changedAt),
    };
  },
  write: ({ game, earlier, quit, changedAt }) => ({
    game: gameText(game),
    earlier: earlier.map(gameText),
    quit: quit === true,
    changedAt,
  }),
  merge: mergeKept,
  delayMs: ({ game }) => saveDelayMs(game),
};

const keyOf = (href: string): string => `game:${href.slice('#/'.length)}`;

export function readKept(href: string): Kept | undefined {
  return readRecord(keyOf(href), KEPT);
}

export function saveKept(href: string, kept: Kept): void {
  writeRecord(keyOf(href), KEPT, { ...kept, changedAt: new Date().toISOString() });
}

export const watchGames = (listener: () => void): (() => void) => watchRecords('game:', listener);

/** Whether a jump has ever been made in this browser, in a game that `counts`. */
export function hasPlayed(counts: (game: Game) => boolean): boolean {
  return someRecord(KEPT, ({ game, earlier }) =>
    [game, ...earlier].some((it) => hasJumps(it) && counts(it)),
  );
}

let listed: { kept: Kept[]; list: (Kept & { href: string })[] } = { kept: [], list: [] };

/** What every address keeps, the last changed first. The same list until something changes. */
export function everyKept(): (Kept & { href: string })[] {
  const records = recordsOf(KEPT);
  const kept = records.map(([, value]) => value);
  if (!shallow(kept, listed.kept)) {
    const list = records
      .map(([key, value]) => ({ ...value, href: `#/${key.slice('game:'.length)}` }))
      .sort((a, b) => (b.changedAt ?? '').localeCompare(a.changedAt ?? ''));
    listed = { kept, list };
  }
  return listed.list;
}
