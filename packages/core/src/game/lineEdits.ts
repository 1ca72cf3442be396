import { PegError, quote, shown } from '../model/errors.js';
import type { Game, Jump } from '../model/types.js';
import { restart, seek, withLines } from './history.js';
import { sharedJumps, startsWith, unpackLines, type Line } from './lines.js';
import { positionOf } from './replay.js';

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
