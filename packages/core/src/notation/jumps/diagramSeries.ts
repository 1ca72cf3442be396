import type { Jump, Position } from '../../model/types.js';
import { checkJump } from '../../rules/jumps.js';
import { boardOf, occupancyOf } from '../../rules/occupancy.js';
import { illegalJump } from '../errors.js';

/** The jumps in a run of two-symbol diagrams that opens with `start`, or undefined for other text. */
export function readDiagramSeries(text: string, start: Position): Jump[] | undefined {
  const board = boardOf(start);
  const size = board.holes.length;
  const symbols = [...text.toLowerCase().replace(/\s/g, '')];
  let before = occupancyOf(start);
  const peg = symbols[before.indexOf(1)];
  const pegs = Uint8Array.from(symbols, (symbol) => Number(symbol === peg));
  const isSeries = new Set(symbols).size === 2 && pegs.length > size && pegs.length % size === 0;
  if (!isSeries || before.some((filled, index) => filled !== pegs[index])) return undefined;

  const jumps: Jump[] = [];
  for (let offset = size; offset < pegs.length; offset += size) {
    const after = pegs.subarray(offset, offset + size);
    // A jump changes three holes, and in reading order its ends come first and last.
    const changed = board.holes.flatMap(({ id }, index) =>
      before[index] === after[index] ? [] : { id, filled: after[index] },
    );
    const [from, over, to] = changed[0]?.filled ? changed.reverse() : changed;
    const jump = changed.length === 3 && checkJump(board, before, { from: from.id, to: to.id });
    if (!jump || 'reason' in jump || jump.over !== over.id) {
      const ends = { from: from?.id ?? '', to: to?.id ?? '' };
      throw illegalJump({ jumpIndex: jumps.length, ...ends }, { reason: 'no-single-jump' });
    }
    jumps.push(jump);
    before = after;
  }
  return jumps;
}
