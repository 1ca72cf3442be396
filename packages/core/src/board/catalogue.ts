import { PegError, quote, shown, wrongValue } from '../model/errors.js';
import type { Board, BoardOrId, Hole } from '../model/types.js';
import { nameAt, STEPS } from './lattice.js';
import { findShape, readFamilyId, sizesOf, withoutDiagonal } from './shapes.js';

/** The ids of the best-known boards, besides the triangles. See also `traditionalBoardIds`. */
export const namedBoardIds: readonly string[] = Object.freeze([
  'english',
  'european',
  'wiegleb',
  'diamond-41',
  'asymmetric',
  'square-6',
  'hexagon-37',
]);

/** Boards are shared through caches, so nobody may change one. */
export function freezeBoard(board: Board): Board {
  board.holes.forEach(Object.freeze);
  Object.freeze(board.holes);
  return Object.freeze(board);
}

/** A large board and its tables take megabytes, so it is kept only while something uses it. */
const built = new Map<string, { deref: () => Board | undefined }>();
const MOST_HOLES_KEPT = 200;

function build(id: string): Board {
  const shape = findShape(id);
  if (!shape) throw noSuchBoard(id);
  const holes: Hole[] = [];
  for (let row = 0; row < shape.extent; row++) {
    for (let column = 0; column < shape.extent; column++) {
      if (shape.has(column, row)) holes.push({ id: nameAt(column, row), column, row });
    }
  }
  const board = freezeBoard({ id, lattice: shape.lattice, holes });
  built.set(id, holes.length > MOST_HOLES_KEPT ? new WeakRef(board) : { deref: () => board });
  return board;
}

function noSuchBoard(id: string): PegError {
  const plainId = withoutDiagonal(id);
  const board = shown(id);
  if (findShape(plainId)) {
    return new PegError(
      'unknown-board',
      `There is no ${quote(id)}. Only a board on the square lattice takes "-diagonal".`,
      { board, reason: 'not-square' },
    );
  }
  const [family, size = []] = readFamilyId(plainId) ?? [];
  const sizes = sizesOf(family ?? 'triangle');
  const [least, most] = [sizes[0], sizes[sizes.length - 1]];
  if (family) {
    return new PegError(
      size.some((number) => number > most) ? 'board-too-large' : 'unknown-board',
      `There is no ${quote(id)}. Sizes go from ${least} to ${most}: ${sizes.slice(0, 3).join(', ')} and so on.`,
      { board, reason: 'size', family, least, most },
    );
  }
  return new PegError(
    'unknown-board',
    `Unknown board ${quote(id)}. Use triangle-${least} to triangle-${most}, ` +
      `${namedBoardIds.join(', ')}, an id from boardIdOf(), or a board from defineBoard().`,
    { board, least, most, allowed: [...namedBoardIds] },
  );
}

/** The catalogue's board with this id, such as `'english'` or `'triangle-5'`. A board passes through. */
export function getBoard(board: BoardOrId): Board {
  if (typeof board === 'string') return built.get(board)?.deref() ?? build(board);
  if (!board?.id || !Array.isArray(board.holes) || !Object.hasOwn(STEPS, board.lattice)) {
    throw wrongValue(
      'invalid-board',
      'Expected a board id such as "english", or a board from defineBoard()',
      board,
    );
  }
  return board;
}

/** Whether two boards have the same holes on the same lattice, whatever their ids. */
export function sameBoard(board: BoardOrId, other: BoardOrId): boolean {
  const [a, b] = [getBoard(board), getBoard(other)];
  return (
    a === b ||
    (a.lattice === b.lattice &&
      a.holes.length === b.holes.length &&
      a.holes.every((hole, index) => hole.id === b.holes[index].id))
  );
}

/** The side of a catalogue triangle, or undefined for any other board. */
export function triangleSide(board: BoardOrId): number | undefined {
  const [family, size] = readFamilyId(getBoard(board).id) ?? [];
  return family === 'triangle' ? size?.[0] : undefined;
}
