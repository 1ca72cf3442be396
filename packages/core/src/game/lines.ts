// A game's lines are each kept whole, from the start. This file has only what playing a jump needs,
// since every board loads it.
import { PegError } from '../model/errors.js';
import { MAX_LINES } from '../model/limits.js';
import type { Author, Game, Jump } from '../model/types.js';
import type { PlayOptions } from './history.js';

/** From most to least the player's own. `Authorship` writes each as its index here. */
export const AUTHORS: readonly Author[] = ['player', 'helped', 'link', 'solver'];

/** A line, with a digit for the author of each jump. */
export interface Line {
  readonly jumps: Jump[];
  readonly authors: string;
}

/** How many jumps two lines of one game share before they part. */
export function sharedJumps(a: Jump[], b: Jump[]): number {
  let at = 0;
  while (at < a.length && a[at].from === b[at]?.from && a[at].to === b[at].to) at++;
  return at;
}

export const startsWith = (line: Jump[], opening: Jump[]): boolean =>
  line.length >= opening.length && sharedJumps(opening, line) === opening.length;

export function unpackLines({ jumps, sideLines = [], authorship }: Game): Line[] {
  return [jumps, ...sideLines].map((jumps, index) => ({
    jumps,
    authors: (authorship?.lines[index] ?? '').padEnd(jumps.length, '0').slice(0, jumps.length),
  }));
}

/** The game with these lines, the current one first. A field with nothing to say is left out. */
export function packLines(game: Game, lines: Line[], helped = !!game.authorship?.helped): Game {
  if (lines.length > MAX_LINES) throw tooManyLines();
  const [jumps, ...sideLines] = lines.map((line) => line.jumps);
  const authors = lines.map((line) => line.authors);
  const packed = { ...game, jumps, sideLines, authorship: { helped, lines: authors } };
  const optional: Partial<typeof packed> = packed;
  if (sideLines.length === 0) delete optional.sideLines;
  if (!helped && !authors.some((line) => /[^0]/.test(line))) delete optional.authorship;
  return packed;
}

export const tooManyLines = (): PegError =>
  new PegError('too-many-lines', `A game keeps at most ${MAX_LINES} lines. Remove one first.`, {
    most: MAX_LINES,
  });

export function digitOf(author: Author): number {
  if (AUTHORS.includes(author)) return AUTHORS.indexOf(author);
  throw new PegError('invalid-option', `An author is one of ${AUTHORS.join(', ')}.`, {
    allowed: [...AUTHORS],
  });
}

/** The game with the last of `jumps` played at its cursor. The caller moves the cursor. */
export function recordJump(game: Game, jumps: Jump[], options: PlayOptions): Game {
  const { keepLine, makeRoom, by = 'player' } = options;
  const at = game.cursor;
  const lines = unpackLines(game);
  const having = lines.filter((line) => startsWith(line.jumps, jumps));
  const helped = game.authorship?.helped || by === 'helped' || by === 'solver';

  // Copying another's jump is playing with help. A jump played before keeps its better claim.
  const earlier = having.map((line) => Number(line.authors[at]));
  const claim = digitOf(by) || Number(helped || earlier[0] > 0);
  const digit = Math.min(claim, ...earlier);
  const signed = ({ jumps, authors }: Line): Line => ({
    jumps,
    authors: authors.slice(0, at) + digit + authors.slice(at + 1),
  });

  const current = (keepLine && having[0]) || { jumps, authors: lines[0].authors.slice(0, at) };
  const others = lines
    .slice(keepLine ? 0 : 1)
    .filter((line) => !startsWith(current.jumps, line.jumps))
    .map((line) => (having.includes(line) ? signed(line) : line));
  if (makeRoom && others.length >= MAX_LINES) {
    // The first of the others is the line just left.
    const lengths = others.slice(1).map((line) => line.jumps.length);
    const oldest = lengths.map((length) => length < Math.max(...lengths)).lastIndexOf(true);
    others.splice(oldest < 0 ? -1 : oldest + 1, 1);
  }
  return packLines(game, [signed(current), ...others], helped);
}
