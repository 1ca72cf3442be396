import { PegError, quote, shown } from '../model/errors.js';
import type { Game, Jump } from '../model/types.js';
import { sameStart } from './equality.js';
import { restart, seek } from './history.js';
import { packLines, sharedJumps, startsWith, unpackLines, type Line } from './lines.js';
import { positionOf, withKnownPosition } from './replay.js';

/** Every line from the start: the current one first, then the others, most recently left first. */
export function linesOf(game: Game): Jump[][] {
  positionOf(game); // Throws for a game that could not have been played.
  return [game.jumps, ...(game.sideLines ?? [])];
}

export function checkLineIndex(game: Game, index: number): void {
  const most = linesOf(game).length - 1;
  if (!Number.isInteger(index) || index < 0 || index > most) {
    throw new PegError(
      'invalid-line',
      `There is no line ${quote(index)}. A line's index is a whole number from 0 to ${most}.`,
      { index: shown(index), most },
    );
  }
}

/** `packLines` for lines that are known to be legal, so that none is replayed. */
export function withLines(game: Game, lines: Line[], cursor: number, helped?: boolean): Game {
  const atStart = restart(game);
  return seek(withKnownPosition(packLines(atStart, lines, helped), positionOf(atStart)), cursor);
}

/** Each line as the current line of a game, played to its end. */
export function endsOfLines(game: Game): { ended: Game; authors: string }[] {
  // The current line is usually at its end already, and a long one is slow to rewind.
  const atStart = game.sideLines ? restart(game) : game;
  return unpackLines(game).map((line, index) => ({
    ended:
      index > 0 ? withLines(atStart, [line], line.jumps.length) : seek(game, game.jumps.length),
    authors: line.authors,
  }));
}

/** Which of `lines` shares the most jumps with `jumps`, and how many. The first wins a tie. */
export function closestLine(lines: Line[], jumps: Jump[]): { index: number; shared: number } {
  const counts = lines.map((line) => sharedJumps(line.jumps, jumps));
  const shared = Math.max(0, ...counts);
  return { index: counts.indexOf(shared), shared };
}

/** The game with line `index` of `linesOf` as its current line, and the cursor at that line's end. */
export function switchLine(game: Game, index: number): Game {
  checkLineIndex(game, index);
  if (index === 0) return seek(game, game.jumps.length);
  const lines = unpackLines(game);
  lines.unshift(...lines.splice(index, 1));
  // A current line that only begins another has nothing of its own to keep.
  const isOpening = game.sideLines!.some((line) => startsWith(line, game.jumps));
  if (isOpening) lines.splice(1, 1);
  return withLines(game, lines, lines[0].jumps.length);
}

/**
 * The game without line `index` of `linesOf`. Jumps that another line shares stay. If it was the
 * current line, the closest other takes over, with the cursor no later than where the two part.
 */
export function removeLine(game: Game, index: number): Game {
  checkLineIndex(game, index);
  const lines = unpackLines(game).filter((_, at) => at !== index);
  if (index > 0) return withLines(game, lines, game.cursor);
  if (lines.length === 0) return withLines(game, [{ jumps: [], authors: '' }], 0);
  const closest = closestLine(lines, game.jumps);
  lines.unshift(...lines.splice(closest.index, 1));
  return withLines(game, lines, Math.min(game.cursor, closest.shared));
}

/**
 * One game with every line of two that have the same start. It keeps the first's goal and position.
 * A jump that both have gets the better of its two authors, and help seen in either is seen.
 * Throws `other-start`, or `too-many-lines` if they do not fit in `MAX_LINES`.
 */
export function mergeGames(game: Game, other: Game): Game {
  [game, other].forEach(positionOf);
  if (!sameStart(game, other)) {
    throw new PegError('other-start', 'Only games with the same board and start can be merged.');
  }
  const lines = unpackLines(game);
  for (const theirs of unpackLines(other)) addLine(lines, theirs);
  const helped = [game, other].some(({ authorship }) => authorship?.helped);
  return withLines(game, lines, game.cursor, helped);
}

function addLine(lines: Line[], added: Line): void {
  const { jumps } = added;
  let { authors } = added;
  lines.forEach((line, index) => {
    const shared = sharedJumps(line.jumps, jumps);
    const agreed = betterAuthors(line.authors.slice(0, shared), authors.slice(0, shared));
    authors = agreed + authors.slice(shared);
    lines[index] = { jumps: line.jumps, authors: agreed + line.authors.slice(shared) };
  });
  if (lines.some((line) => startsWith(line.jumps, jumps))) return;
  const continued = lines.findIndex((line) => startsWith(jumps, line.jumps));
  lines[continued < 0 ? lines.length : continued] = { jumps, authors };
}

const betterAuthors = (a: string, b: string): string =>
  a === b ? a : a.replace(/./g, (digit, at: number) => (digit < b[at] ? digit : b[at]));
