import { defineBoard, isCustom, onLattice } from '../../board/defineBoard.js';
import { holeName } from '../../board/holeNames.js';
import { holeAt } from '../../board/holes.js';
import type { Position } from '../../model/types.js';
import { boardOf } from '../../rules/occupancy.js';
import { hasPeg } from '../../rules/position.js';
import { boundsOf } from './cells.js';

/**
 * A diagram of `●` for a peg and `○` for an empty hole. Any board but a triangle or one of
 * `namedBoardIds` also gets a heading, and `·` off the board, since its outline alone tells neither
 * its lattice nor its holes' names.
 */
export function formatPosition(position: Position): string {
  const board = boardOf(position);
  const { lattice, holes } = board;
  const byShape = defineBoard({ lattice, holes: holes.map(({ id }) => id) });
  const { id } = onLattice(board, lattice);
  const label = id === byShape.id ? '' : ` (${id})`;
  const isHeaded = isCustom(byShape) || lattice === 'diagonal' || label !== '';
  const { left, top, width, height } = boundsOf(holes);

  const symbolAt = (column: number, row: number): string => {
    const hole = holeAt(board, left + column, top + row);
    if (!hole) return isHeaded ? '·' : ' ';
    return hasPeg(position, hole.id) ? '●' : '○';
  };
  const lines = Array.from({ length: height }, (_, row) => {
    const slant = ' '.repeat(lattice === 'triangular' ? height - 1 - row : 0);
    const symbols = Array.from({ length: width }, (_, column) => symbolAt(column, row));
    return (slant + symbols.join(' ')).trimEnd();
  });
  const margin = Math.min(...lines.map((line) => line.search(/\S/)));
  const heading = isHeaded ? `${lattice} lattice from ${holeName(left, top)}${label}\n` : '';
  return heading + lines.map((line) => line.slice(margin)).join('\n');
}
