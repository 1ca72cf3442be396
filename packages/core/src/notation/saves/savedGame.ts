// A saved game is `v<version>-<board>-<fields><checksum>`. Links and storage keep these texts for
// good, so what is written here must always read the same. docs/reference/notation.md has the full format.
import { getBoard } from '../../board/catalogue.js';
import { holeName } from '../../board/holeNames.js';
import { defineBoard, isCustom, onLattice } from '../../board/defineBoard.js';
import { STEPS } from '../../board/lattice.js';
import { packLines, unpackLines } from '../../game/lines.js';
import { positionOf } from '../../game/replay.js';
import { PegError, quote, shown } from '../../model/errors.js';
import { MAX_SIDE } from '../../model/limits.js';
import type { Board, Game, Lattice } from '../../model/types.js';
import { isReverse } from '../../rules/direction.js';
import { markedHoles, markHoles, toPosition } from '../../rules/occupancy.js';
import { BitReader, count, runs, toDigits } from './bits.js';
import { readLine, readSideLines, writeLine, writeSideLines } from './savedLines.js';

const NEWEST_VERSION = 2;
const CHECKSUM_LENGTH = 7;

/** What a game of version 2 holds besides version 1's fields. */
const FEATURES = { sideLines: 1, authors: 2, helpSeen: 4, reverse: 8 };
const KNOWN_FEATURES = 15;

/**
 * The whole game as a short text of lower-case letters, digits and hyphens. It is version 1 unless
 * the game has side lines, authorship, diagonal jumps or reverse play.
 */
export function serializeGame(game: Game): string {
  const { board: given } = positionOf(game);
  const board = onLattice(given, given.lattice);
  const custom = isCustom(board);
  const lines = unpackLines(game);
  const hasAuthors = lines.some(({ authors }) => /[^0]/.test(authors));
  const features =
    (lines.length > 1 ? FEATURES.sideLines : 0) |
    (hasAuthors ? FEATURES.authors : 0) |
    (game.authorship?.helped ? FEATURES.helpSeen : 0) |
    (isReverse(game) ? FEATURES.reverse : 0);
  const version = features || board.lattice === 'diagonal' ? 2 : 1;
  const fields = [
    version > 1 ? count(features) : '',
    custom ? writeShape(board) : '',
    runs(markHoles(board, game.start.pegs, 'pegs')),
    runs(markHoles(board, game.goal ?? [], 'goal')),
    count(game.jumps.length),
    count(game.jumps.length - game.cursor),
    writeLine(board, lines[0], hasAuthors),
    lines.length > 1 ? writeSideLines(board, lines, hasAuthors) : '',
  ];
  const text = `v${version}-${custom ? board.lattice : board.id}-${toDigits(fields.join(''))}`;
  return text + checksum(text);
}

/** The game that `serializeGame` wrote. Throws `newer-version` or `damaged-game`. */
export function parseGame(text: string): Game {
  const saved = typeof text === 'string' ? text.trim() : '';
  const version = Number(/^v(\d+)-/.exec(saved)?.[1]);
  if (version > NEWEST_VERSION) throw newerVersion('version');
  const body = saved.slice(0, -CHECKSUM_LENGTH);
  const parts = /^v[12]-([a-z\d-]{1,40})-([\da-v]+)$/.exec(body);
  if (!parts || body + checksum(body) !== saved) {
    throw damaged(text, 'checksum', 'It was cut short or changed. Copy the whole text again.');
  }
  try {
    return readGame(version, parts[1], new BitReader(parts[2]));
  } catch (error) {
    const { code, message } = error as PegError;
    if (code === 'newer-version') throw error;
    // The checksum holds, so a board that we lack comes from a later catalogue.
    if (code === 'unknown-board') throw newerVersion('board');
    throw damaged(text, 'content', message);
  }
}

function readGame(version: number, boardName: string, reader: BitReader): Game {
  const features = version === 1 ? 0 : reader.count(Infinity);
  if (features > KNOWN_FEATURES) throw newerVersion('feature');
  const has = (feature: keyof typeof FEATURES): boolean => (features & FEATURES[feature]) > 0;
  const custom = Object.hasOwn(STEPS, boardName);
  const board = custom ? readShape(boardName as Lattice, reader) : getBoard(boardName);
  const size = board.holes.length;
  const start = toPosition(board, reader.runs(size));
  const goal = markedHoles(board, reader.runs(size));
  const length = reader.count(size);
  const cursor = length - reader.count(length);
  const first = readLine(board, reader, has('authors'), length);
  const lines = has('sideLines') ? readSideLines(board, reader, has('authors'), first) : [first];
  reader.end();
  const bare: Game = {
    start,
    ...(goal.length > 0 && { goal }),
    jumps: [],
    cursor,
    ...(has('reverse') && { direction: 'reverse' }),
  };
  const game = packLines(bare, lines, has('helpSeen'));
  positionOf(game); // Replays every jump, and throws at an illegal one.
  return game;
}

function writeShape({ holes }: Board): string {
  const width = holes.reduce((most, hole) => Math.max(most, hole.column), 0) + 1;
  const height = holes[holes.length - 1].row + 1;
  const cells = new Uint8Array(width * height);
  for (const { column, row } of holes) cells[row * width + column] = 1;
  return count(width) + count(height) + runs(cells);
}

function readShape(lattice: Lattice, reader: BitReader): Board {
  const width = reader.count(MAX_SIDE);
  const holes = [...reader.runs(width * reader.count(MAX_SIDE))].flatMap((isHole, cell) =>
    isHole ? holeName(cell % width, Math.floor(cell / width)) : [],
  );
  return defineBoard({ lattice, holes });
}

/** 32-bit FNV-1a, which any one changed character is sure to change. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36).padStart(CHECKSUM_LENGTH, '0');
}

const damaged = (text: string, reason: 'checksum' | 'content', cause: string): PegError =>
  new PegError('damaged-game', `Cannot read ${quote(text)} as a saved game. ${cause}`, {
    reason,
    text: shown(text),
    cause,
  });

/** `reason` is the part of the text that this release does not know. */
const newerVersion = (reason: 'version' | 'board' | 'feature'): PegError =>
  new PegError('newer-version', 'This game was saved by a newer version. Update to open it.', {
    reason,
  });
