import { getBoard } from '../board/catalogue.js';
import { holeIndex } from '../board/holes.js';
import { PegError } from '../model/errors.js';
import type { BoardOrId, HoleId, Position } from '../model/types.js';
import { boardOf, markHoles, occupancyOf, toPosition } from './occupancy.js';

/** Either the holes to leave empty on a full board, or the holes to fill on an empty one. */
export type PegLayout =
  | { readonly empty: readonly HoleId[]; readonly pegs?: undefined }
  | { readonly pegs: readonly HoleId[]; readonly empty?: undefined };

/** A position on a board, from its empty holes or from its pegs. */
export function createPosition(board: BoardOrId, layout: PegLayout): Position {
  const known = getBoard(board);
  if ((layout?.empty === undefined) === (layout?.pegs === undefined)) {
    throw new PegError('invalid-position', 'Give exactly one of "empty" and "pegs".');
  }
  const occupancy =
    layout.pegs === undefined
      ? markHoles(known, layout.empty, 'empty').map((empty) => 1 - empty)
      : markHoles(known, layout.pegs, 'pegs');
  return toPosition(known, occupancy);
}

/** The position with every peg taken out, and every empty hole filled. */
export function complementOf(position: Position): Position {
  return toPosition(
    boardOf(position),
    occupancyOf(position).map((peg) => 1 - peg),
  );
}

/** Whether the hole holds a peg. Throws for a hole off the board. */
export function hasPeg(position: Position, hole: HoleId): boolean {
  return occupancyOf(position)[holeIndex(boardOf(position), hole)] === 1;
}

/** The position with one hole filled or emptied. */
export function withPeg(position: Position, hole: HoleId, filled: boolean): Position {
  if (filled === undefined) {
    throw new PegError(
      'invalid-option',
      'withPeg() needs true to fill the hole, or false to empty it.',
    );
  }
  const board = boardOf(position);
  const occupancy = occupancyOf(position).slice();
  occupancy[holeIndex(board, hole)] = filled ? 1 : 0;
  return toPosition(board, occupancy);
}
