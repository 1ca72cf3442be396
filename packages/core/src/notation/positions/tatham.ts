// Game IDs of Simon Tatham's Pegs: `7x7:`, or `7:` for a square, and then a letter a cell, in reading order.
import { holeAt } from '../../board/holes.js';
import type { Position } from '../../model/types.js';
import { boardOf, occupancyOf } from '../../rules/occupancy.js';
import { hasPeg } from '../../rules/position.js';
import { textError } from '../errors.js';
import { boundsOf, type Cell } from './cells.js';

/** Pegs refuses a smaller grid. */
const MIN_SIDE = 4;

/** The position as a game ID for Simon Tatham's Pegs: on a square lattice, with two pegs and a hole. */
export function formatTathamId(position: Position): string {
  const board = boardOf(position);
  if (board.lattice !== 'square') {
    throw textError('not-square', { board: board.id, lattice: board.lattice });
  }
  const pegs = position.pegs.length;
  const empty = occupancyOf(position).length - pegs;
  if (pegs < 2 || empty === 0) throw textError('nothing-to-play', { pegs, empty });
  const bounds = boundsOf(board.holes);
  const width = Math.max(bounds.left + bounds.width, MIN_SIDE);
  const height = Math.max(bounds.top + bounds.height, MIN_SIDE);
  const letters = Array.from({ length: width * height }, (_, cell) => {
    const hole = holeAt(board, cell % width, Math.floor(cell / width));
    if (!hole) return 'O';
    return hasPeg(position, hole.id) ? 'P' : 'H';
  });
  return `${width}x${height}:${letters.join('')}`;
}

/** The holes of the game ID in a text or a link, as `p` and `h`, and the text round it. */
export function readTathamId(
  text: string,
): { cells: Cell[]; above: string[]; below: string[] } | undefined {
  if (/\b\d+(?:x\d+(?:cross|octagon|random)?|cross|octagon|random)(?:#|%23)\d/i.test(text)) {
    throw textError('random-seed');
  }
  const id = /\b(\d+)(?:x(\d+))?(?:cross|octagon|random)?(?::|%3a)\s*([pho]{2}[pho\s]*)/i.exec(
    text,
  );
  const letters = id?.[3].toLowerCase().replace(/\s/g, '') ?? '';
  // "7x7:" may as well be the title of a diagram in o and x.
  if (!id || (/\n/.test(id[0].trim()) && !letters.includes('p'))) return undefined;
  const [width, height] = [Number(id[1]), Number(id[2] ?? id[1])];
  // "7:" may as well be the label of a row, or the number of a puzzle.
  const fillsRows = width > 2 && letters.length > 2 * width && letters.includes('p');
  const isExact = letters.length === width * height;
  if (!id[2] && !(fillsRows && (isExact || !/:\s/.test(id[0])))) return undefined;
  const firstLine = id[3].toLowerCase().split(/\s/, 1)[0];
  const cells = firstLine.length === width * height ? firstLine : letters;
  if (cells.length !== width * height) {
    throw textError('id-length', {
      width,
      height,
      expected: width * height,
      letters: cells.length,
    });
  }
  const end = id.index + id[0].length - (cells === firstLine ? id[3].length - cells.length : 0);
  return {
    cells: [...cells]
      .map((symbol, cell) => ({ symbol, column: cell % width, row: Math.floor(cell / width) }))
      .filter(({ symbol }) => symbol !== 'o'),
    above: text
      .slice(0, id.index)
      .replace(/https?:\S{0,999}$/, '')
      .split('\n'),
    below: text.slice(end).split('\n'),
  };
}
