import { PegError } from '../model/errors.js';
import type { Game } from '../model/types.js';
import { sameStart } from './equality.js';
import { withLines } from './history.js';
import { sharedJumps, startsWith, unpackLines, type Line } from './lines.js';
import { positionOf } from './replay.js';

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
