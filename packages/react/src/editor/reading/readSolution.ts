// Reads a diagram together with its jumps, as books print them.
import { legalJumps, PegError, positionOf, sameGame, seek, type Game } from '@peg/core';
import { withPegs } from '../edits.js';
import { looksDrawn, mayBeCaption, passagesOf, type Passage } from './passages.js';
import { attempt, readingsIn, type Attempt, type Reading } from './readings.js';
import { readJumps } from './readJumps.js';
import { readPositions } from './readPositions.js';

/** A diagram comes early, after at most a title, a key or the list itself. */
const MOST_PASSAGES_TRIED = 12;

interface Diagram {
  readonly index: number;
  readonly starts: Attempt;
}

/**
 * The jumps, played from the diagram. Undefined if the text is only one or the other. `whole` is
 * all of the text read as a diagram, which stands if the jumps turn out to be a caption.
 */
export function readSolution(text: string, shown: Game, whole: Reading[]): Reading[] | undefined {
  const passages = passagesOf(text);
  const diagram = passages.length > 1 ? findDiagram(passages, shown) : undefined;
  if (!diagram) return undefined;
  const { index, starts } = diagram;
  // If the whole text shows another position, what looked like jumps were more of its rows.
  if (whole.length > 0 && !readingsIn(starts).some((start) => isAmong(start, whole)))
    return undefined;
  if (starts instanceof PegError) throw starts;

  const above = linesOf(passages.slice(0, index));
  const below = linesOf(passages.slice(index + 1));
  const play = (lines: string[], from: Game): Attempt =>
    attempt(() => readJumps(lines.join('\n'), from));

  // Below some jumps, a diagram may only show where they have led.
  const fromShown = above.length > 0 ? readingsIn(play([...above, ...below], shown)) : [];
  const illustrated = fromShown.filter(({ game }) => passesThrough(game, starts));
  if (illustrated.length > 0) return illustrated;

  const lines = below.length > 0 && mayBeCaption(above) ? below : [...above, ...below];
  const results = starts.map(({ game }) => play(lines, game));
  const readings = results.flatMap(readingsIn);
  if (readings.length > 0) return readings;
  if (whole.length > 0 && mayBeCaption(above) && mayBeCaption(below)) return whole;
  const [error] = results;
  if (error instanceof PegError && error.code !== 'unreadable-text') throw error;
  return undefined;
}

const linesOf = (passages: Passage[]): string[] => passages.flatMap(({ lines }) => lines);

/** The first passage that shows a position, or that was plainly meant to. */
function findDiagram(passages: Passage[], shown: Game): Diagram | undefined {
  for (const [index, { namesJumps, lines }] of passages.slice(0, MOST_PASSAGES_TRIED).entries()) {
    const text = lines.join('\n');
    // Coordinates such as "2 0 0 0" look like rows.
    if (namesJumps || readingsIn(attempt(() => readJumps(text, shown))).length > 0) continue;
    const starts = attempt(() => readPositions(text, shown));
    if (starts instanceof PegError ? looksDrawn(lines) : starts.some(isPuzzle))
      return { index, starts };
  }
  return undefined;
}

/** A rule of stars reads as a board too, but as a full one, or one row with nothing to play. */
function isPuzzle({ game: { start } }: Reading): boolean {
  const { holes } = start.board;
  const hasBoth = start.pegs.length > 0 && start.pegs.length < holes.length;
  return hasBoth && (holes[0].row !== holes.at(-1)!.row || legalJumps(start).length > 0);
}

const isAmong = ({ game }: Reading, readings: Reading[]): boolean =>
  readings.some((other) => sameGame(game, other.game));

/** Each jump takes one peg, so the count of pegs says when a position would come up. */
function passesThrough(game: Game, positions: Reading[]): boolean {
  return positions.some(({ game: position }) => {
    const played = game.start.pegs.length - position.start.pegs.length;
    if (played < 0 || played > game.jumps.length) return false;
    return sameGame(position, withPegs(game, positionOf(seek(game, played)).pegs));
  });
}
