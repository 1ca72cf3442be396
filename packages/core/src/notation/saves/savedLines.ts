// The jumps of a saved game, line by line, and their authors. See docs/guides/saving.md.
import { holeAt, holeIndex } from '../../board/holes.js';
import { closestLine } from '../../game/lineEdits.js';
import type { Line } from '../../game/lines.js';
import { MAX_LINES } from '../../model/limits.js';
import type { Board, Jump } from '../../model/types.js';
import { count, fixed, type BitReader } from './bits.js';

/** The format's own numbering of directions, so that the rules are free to reorder theirs. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
];

const AUTHOR_WIDTH = 2;

/** The jumps of a line from `shared` on, and then their authors if the save has any. */
export function writeLine(board: Board, line: Line, hasAuthors: boolean, shared = 0): string {
  const jumps = line.jumps.slice(shared).map((jump) => writeJump(board, jump));
  const runs = (hasAuthors && line.authors.slice(shared).match(/0+|1+|2+|3+/g)) || [];
  const authors = runs.map((run) => fixed(Number(run[0]), AUTHOR_WIDTH) + count(run.length - 1));
  return jumps.join('') + authors.join('');
}

export function readLine(
  board: Board,
  reader: BitReader,
  hasAuthors: boolean,
  length: number,
): Line {
  const jumps = Array.from({ length }, () => readJump(board, reader));
  let authors = hasAuthors ? '' : '0'.repeat(length);
  while (authors.length < length) {
    const digit = String(reader.fixed(AUTHOR_WIDTH));
    authors += digit.repeat(reader.count(length - authors.length - 1) + 1);
  }
  return { jumps, authors };
}

/** Every line but the first, each as the part that it does not share with an earlier one. */
export function writeSideLines(board: Board, lines: Line[], hasAuthors: boolean): string {
  const fields = lines.slice(1).map((line, at) => {
    const { index, shared } = closestLine(lines.slice(0, at + 1), line.jumps);
    const numbers = [at - index, shared, line.jumps.length - shared];
    return numbers.map(count).join('') + writeLine(board, line, hasAuthors, shared);
  });
  return count(fields.length) + fields.join('');
}

/** Gives `first`, and the side lines after it. */
export function readSideLines(
  board: Board,
  reader: BitReader,
  hasAuthors: boolean,
  first: Line,
): Line[] {
  const lines = [first];
  for (let left = reader.count(MAX_LINES - 1); left > 0; left--) {
    const base = lines[lines.length - 1 - reader.count(lines.length - 1)];
    const shared = reader.count(base.jumps.length);
    const own = readLine(board, reader, hasAuthors, reader.count(board.holes.length - shared));
    lines.push({
      jumps: base.jumps.slice(0, shared).concat(own.jumps),
      authors: base.authors.slice(0, shared) + own.authors,
    });
  }
  return lines;
}

const holeWidth = (board: Board): number => (board.holes.length - 1).toString(2).length;
const directionWidth = (board: Board): number => (board.lattice === 'square' ? 2 : 3);

function writeJump(board: Board, jump: Jump): string {
  const index = holeIndex(board, jump.from);
  const { column, row } = board.holes[index];
  const direction = DIRECTIONS.findIndex(
    ([columns, rows]) => holeAt(board, column + columns, row + rows)?.id === jump.over,
  );
  return fixed(index, holeWidth(board)) + fixed(direction, directionWidth(board));
}

function readJump(board: Board, reader: BitReader): Jump {
  const start = board.holes[reader.fixed(holeWidth(board))];
  const step = DIRECTIONS[reader.fixed(directionWidth(board))];
  const [from, over, to] = [0, 1, 2].map((steps) => {
    const hole =
      start && step && holeAt(board, start.column + steps * step[0], start.row + steps * step[1]);
    if (!hole) throw new RangeError('A jump leaves the board.');
    return hole.id;
  });
  return { from, over, to };
}
