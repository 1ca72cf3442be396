import { getBoard } from '../board/catalogue.js';
import { holeIndex } from '../board/holes.js';
import { PegError, quote, shown, wrongValue } from '../model/errors.js';
import type { Board, HoleId, Position } from '../model/types.js';

/** One entry a hole, in reading order: 1 for a peg, 0 for none. */
export type Occupancy = Uint8Array;

const known = new WeakMap<Position, Occupancy>();

/** Checks a list of holes against a board. `listName` is what an error calls the list. */
export function markHoles(board: Board, holes: readonly HoleId[], listName: string): Occupancy {
  if (!Array.isArray(holes)) {
    throw new PegError(
      'invalid-holes',
      `"${listName}" must be a list of holes, as in ["${board.holes[0].id}"], but got ${quote(holes)}.`,
      { list: listName, example: board.holes[0].id, value: shown(holes) },
    );
  }
  const marked = new Uint8Array(board.holes.length);
  for (const hole of holes) {
    if (marked[holeIndex(board, hole)]++) {
      throw new PegError(
        'duplicate-hole',
        `"${listName}" has ${hole} twice. List each hole once.`,
        { list: listName, hole },
      );
    }
  }
  return marked;
}

export function markedHoles(board: Board, marked: Occupancy): HoleId[] {
  const holes: HoleId[] = [];
  for (let index = 0; index < marked.length; index++) {
    if (marked[index]) holes.push(board.holes[index].id);
  }
  return holes;
}

/** The position's board, once it is known to be a position. */
export function boardOf(position: Position): Board {
  if (!position?.board) {
    throw wrongValue(
      'invalid-position',
      'Expected a position from createPosition() or positionOf(game)',
      position,
    );
  }
  return getBoard(position.board);
}

/** Checks the position. The result is shared, so copy it before changing it. */
export function occupancyOf(position: Position): Occupancy {
  let occupancy = known.get(position);
  if (!occupancy) {
    occupancy = markHoles(boardOf(position), position.pegs, 'pegs');
    known.set(position, occupancy);
  }
  return occupancy;
}

/** Keeps `occupancy`, which the caller must not change afterwards. */
export function toPosition(board: Board, occupancy: Occupancy): Position {
  const position = { board, pegs: markedHoles(board, occupancy) };
  known.set(position, occupancy);
  return position;
}
