// A game given as one diagram for each position.
import { PegError } from '../../model/errors.js';
import type { Board, Jump, Position } from '../../model/types.js';
import { checkJump } from '../../rules/jumps.js';
import { boardOf, occupancyOf, type Occupancy } from '../../rules/occupancy.js';
import { attempt, illegalJump } from '../errors.js';

export interface Series {
  readonly jumps: Jump[] | PegError;
  readonly captions: string[];
}

/** The run of two-symbol diagrams that opens with `start`, or undefined for other text. */
export function readDiagramSeries(
  text: string,
  start: Position,
  reverse: boolean,
): Series | undefined {
  const first = occupancyOf(start);
  const size = first.length;
  const lines = text.split('\n').filter((line) => line.trim());
  // A counter may pass for a row, so the symbols are taken from the longer ones.
  const signs = new Set<string>();
  for (const line of lines) {
    if (line.trim().length <= 2 || /^(?:-+|=+)$/.test(line.trim())) continue;
    for (const sign of twoSignsOf(line) ?? []) if (signs.size < 2) signs.add(sign);
    if (signs.size === 2) break;
  }
  if (signs.size < 2) return undefined;
  const isDrawn = (line: string): boolean =>
    twoSignsOf(line)?.every((sign) => signs.has(sign)) ?? false;
  const symbols = [...lines.filter(isDrawn).join('').toLowerCase().replace(/\s/g, '')];
  if (symbols.length <= size || symbols.length % size !== 0) return undefined;
  const pegs = Uint8Array.from(symbols, (symbol) => Number(symbol === symbols[first.indexOf(1)]));
  if (first.some((filled, index) => filled !== pegs[index])) return undefined;
  const positions = Array.from({ length: pegs.length / size }, (_, index) =>
    pegs.subarray(index * size, (index + 1) * size),
  );
  return {
    jumps: attempt(() => jumpsBetween(boardOf(start), positions, reverse)),
    captions: lines.filter((line) => !isDrawn(line)),
  };
}

/** A line's different signs, or undefined if it has more than two. */
function twoSignsOf(line: string): string[] | undefined {
  const signs: string[] = [];
  for (const sign of line.toLowerCase()) {
    if (sign > ' ' && !signs.includes(sign) && signs.push(sign) > 2) return undefined;
  }
  return signs;
}

/** The jumps that lead from each position to the next. Throws if there is none for some pair. */
export function jumpsBetween(
  board: Board,
  positions: readonly Occupancy[],
  reverse: boolean,
): Jump[] {
  return positions.slice(1).map((after, jumpIndex) => {
    const before = positions[jumpIndex];
    // A jump changes three holes, and in reading order its ends come first and last.
    const changed = board.holes.flatMap(({ id }, index) =>
      before[index] === after[index] ? [] : { id, filled: after[index] },
    );
    const [from, over, to] = changed[0]?.filled ? changed.reverse() : changed;
    const jump =
      changed.length === 3 && checkJump(board, before, { from: from.id, to: to.id }, reverse);
    if (jump && !('reason' in jump) && jump.over === over.id) return jump;
    throw illegalJump(
      { jumpIndex, from: from?.id ?? '', to: to?.id ?? '' },
      { reason: 'no-single-jump' },
    );
  });
}
