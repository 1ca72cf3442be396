// People keep and share these addresses, so a route is never removed or given a new meaning.
import { createGame, describeBoard, serializeGame, type Game } from '@peg/core';

/** For each page, whether its address goes on with `/<argument>`. */
const PAGES = {
  board: 'required',
  game: 'required',
  boards: 'none',
  daily: 'optional',
  puzzles: 'optional',
  patterns: 'optional',
  book: 'optional',
  lessons: 'optional',
  course: 'optional',
  editor: 'none',
  results: 'none',
  settings: 'none',
  developers: 'none',
} as const;

export type PageName = keyof typeof PAGES;

/** What every page is given. It comes from a link, so it may be anything. */
export interface PageProps {
  readonly argument?: string;
  /** The date of the daily puzzle that a linked game says it is. */
  readonly daily?: string;
}

export interface Route extends PageProps {
  readonly page: PageName | 'unknown';
}

/** Every route ends in a letter or a digit. What follows came from the sentence round the link. */
const PUNCTUATION = /(%[\da-f]{2}|[^a-z\d]){1,20}$/i;

/** Undefined for the site's bare address. */
export function parseRoute(hash: string): Route | undefined {
  // Some sites add their own query to the end of a link.
  const path = hash.replace(/^#\/?/, '').split('?')[0].replace(PUNCTUATION, '');
  const daily = /[?&]daily=([\d-]{10})/.exec(hash)?.[1];
  if (path === '') return undefined;
  const [name, ...rest] = path.split('/');
  if (!Object.hasOwn(PAGES, name)) return { page: 'unknown' };
  const page = name as PageName;
  if (rest.length > 0) {
    if (PAGES[page] === 'none') return { page: 'unknown' };
    return { page, argument: rest.join('/'), ...(daily && { daily }) };
  }
  return PAGES[page] === 'required' ? { page, argument: '' } : { page };
}

export function hrefOf(page: PageName, argument?: string): string {
  return argument === undefined ? `#/${page}` : `#/${page}/${argument}`;
}

const REVERSE = '/reverse';

/** What follows `#/board/` for a game's board and rules, as in `english-diagonal/reverse`. */
export function boardArgumentOf({ start: { board }, direction }: Game): string {
  return (describeBoard(board) ?? board).id + (direction === 'reverse' ? REVERSE : '');
}

export const hrefOfBoard = (game: Game): string => hrefOf('board', boardArgumentOf(game));

/** The usual start at `#/board/<argument>`. Throws a `PegError` if there is no such board. */
export function gameAtBoard(argument: string): Game {
  const isReverse = argument.endsWith(REVERSE);
  // Some shapes have two ids, and must keep one game.
  const board = describeBoard(isReverse ? argument.slice(0, -REVERSE.length) : argument)!.id;
  return createGame({ board, direction: isReverse ? 'reverse' : 'forward' });
}

/** The address of a game, as Copy link gives it. */
export function hrefOfGame(game: Game, daily?: string | null): string {
  return hrefOf('game', serializeGame(game)) + (daily ? `?daily=${daily}` : '');
}

/** A link that works from anywhere, under whatever base path the site has. */
export function absoluteUrl(href: string): string {
  return location.origin + location.pathname + href;
}
