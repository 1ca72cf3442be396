// Tells what a pasted text is: a saved game, a position, a list of jumps, or a diagram with its jumps.
import { createGame } from '../../game/createGame.js';
import { withStart } from '../../game/edits.js';
import { sameGame } from '../../game/equality.js';
import { seek } from '../../game/history.js';
import { positionOf } from '../../game/replay.js';
import { PegError } from '../../model/errors.js';
import { checkOptions } from '../../model/options.js';
import type { Game } from '../../model/types.js';
import { legalJumps } from '../../rules/jumps.js';
import { cleanText } from '../cleanText.js';
import { parseGame } from '../saves/savedGame.js';
import { hasDrawnRow, looksDrawn, mayBeCaption, passagesOf, type Passage } from './passages.js';
import {
  attempt,
  readingsIn,
  readJumps,
  readJumpsFromAnyStart,
  readPositions,
  type Attempt,
  type Reading,
} from './readings.js';

/** A hole's name, or a number above 2 beside a dash, arrow or comma. Diagrams have neither. */
const WRITTEN_JUMP = /\b[a-z]\d\d?\b|[3-9][-–>→,]|\d[-–>→]+[3-9]|\d\)/i;

/** Where a text is read. */
export interface ReadTextOptions {
  /** Jumps are read from this game's position. Default: the usual start of the 15-hole triangle. */
  readonly game?: Game;
}

/**
 * Every likely reading of a text, the likeliest first. One reading with no `doubt` is certain, and
 * anything else is for the player to choose from. Throws a `PegError` if there is none.
 */
export function readText(text: string, options: ReadTextOptions = {}): Reading[] {
  cleanText(text);
  checkOptions(options, ['game']);
  const shown = options.game ?? createGame();
  const saved = readSavedGame(text);
  if (saved) return saved;

  const positions = attempt(() => readPositions(text, shown));
  if (positions instanceof PegError && positions.code === 'text-too-long') throw positions;
  const solution = readSolution(text, shown, readingsIn(positions));
  if (solution) return solution;

  const jumps = attempt(() => readJumpsFromAnyStart(text, shown));
  const [isWritten, isDrawn] = [WRITTEN_JUMP.test(text), hasDrawnRow(text)];
  if (!(jumps instanceof PegError) && jumps.length > 0) {
    return positions instanceof PegError || isWritten ? jumps : [...positions, ...jumps];
  }
  if (jumps instanceof PegError && jumps.code !== 'unreadable-text') {
    // A short list with a slip in it can even pass for a diagram of some odd little board.
    const meantJumps =
      positions instanceof PegError ? isWritten || !isDrawn : isWritten && !isDrawn;
    if (meantJumps) throw jumps;
  }
  if (positions instanceof PegError) throw positions;
  return positions;
}

/** A version and a board's id. Three letters tell the id from the hole in the jump `v1-v3`. */
const SAVED_GAME = /\bv\d{1,4}-[a-z]{3}(?:[a-z\d-]*[a-z\d])?/g;
const MOST_TRIES = 10;

/** The saved game in a text, a link or a sentence. Undefined if there is none. */
function readSavedGame(text: string): Reading[] | undefined {
  const read = (saved: string): Reading[] => [{ kind: 'game', game: parseGame(saved) }];
  const found = (text.match(SAVED_GAME) ?? []).slice(0, MOST_TRIES);
  const [whole] = found.flatMap((saved) => readingsIn(attempt(() => read(saved))));
  if (whole) return [whole];
  // A word such as "v2-final" is no damaged game, unless the text was cut off there.
  const damaged = found.find(
    (saved) => saved.split('-').length > 2 || text.trimEnd().endsWith(saved),
  );
  return damaged === undefined ? undefined : read(damaged);
}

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
function readSolution(text: string, shown: Game, whole: Reading[]): Reading[] | undefined {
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
    return sameGame(position, withStart(game, positionOf(seek(game, played))));
  });
}
