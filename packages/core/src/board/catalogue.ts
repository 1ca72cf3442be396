import { PegError, quote, shown, wrongValue } from '../model/errors.js';
import { MAX_SIDE, MIN_TRIANGLE_SIDE } from '../model/limits.js';
import type { Board, BoardOrId, Hole, HoleId, Lattice } from '../model/types.js';
import { holeName } from './holeNames.js';
import { STEPS } from './lattice.js';

interface Shape {
  lattice: Lattice;
  side: number;
  vacancy?: HoleId;
  has: (column: number, row: number) => boolean;
}

const near = (value: number, centre: number, reach = 1): boolean =>
  Math.abs(value - centre) <= reach;

const square = (side: number, vacancy: HoleId, has: Shape['has']): Shape => ({
  lattice: 'square',
  side,
  vacancy,
  has,
});

const SHAPES: Record<string, Shape> = {
  english: square(7, 'd4', (x, y) => near(x, 3) || near(y, 3)),
  european: square(7, 'c1', (x, y) => Math.abs(x - 3) + Math.abs(y - 3) <= 4),
  wiegleb: square(9, 'e5', (x, y) => near(x, 4) || near(y, 4)),
  'diamond-41': square(9, 'd2', (x, y) => Math.abs(x - 4) + Math.abs(y - 4) <= 4),
  asymmetric: square(8, 'd5', (x, y) => near(x, 3) || near(y, 4)),
  'square-6': square(6, 'c3', () => true),
  'hexagon-37': { lattice: 'triangular', side: 7, vacancy: 'd3', has: (x, y) => near(x, y, 3) },
};

/** The ids of the catalogue's boards, besides `triangle-3` to `triangle-200`. */
export const namedBoardIds: readonly string[] = Object.freeze(Object.keys(SHAPES));

function sideInId(id: string): number | undefined {
  const digits = /^triangle-(0|[1-9]\d*)$/.exec(id)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function findShape(id: string): Shape | undefined {
  if (Object.hasOwn(SHAPES, id)) return SHAPES[id];
  if (id.endsWith('-diagonal')) {
    const shape = findShape(id.replace(/-diagonal$/, ''));
    return shape?.lattice === 'square'
      ? { ...shape, lattice: 'diagonal', vacancy: undefined }
      : undefined;
  }
  const side = sideInId(id);
  if (side === undefined) return undefined;
  if (side < MIN_TRIANGLE_SIDE || side > MAX_SIDE) {
    throw new PegError(
      side > MAX_SIDE ? 'board-too-large' : 'unknown-board',
      `There is no ${quote(id)}. A triangle's side is from ${MIN_TRIANGLE_SIDE} to ${MAX_SIDE}.`,
      { board: shown(id), least: MIN_TRIANGLE_SIDE, most: MAX_SIDE },
    );
  }
  // The position class rules out a corner start when the side is 1 modulo 3.
  return {
    lattice: 'triangular',
    side,
    vacancy: side % 3 === 1 ? 'a2' : 'a1',
    has: (x, y) => x <= y,
  };
}

/** Boards are shared through caches, so nobody may change one. */
export function freezeBoard(board: Board): Board {
  board.holes.forEach(Object.freeze);
  Object.freeze(board.holes);
  return Object.freeze(board);
}

/** A large triangle and its tables take megabytes, so it is kept only while something uses it. */
const built = new Map<string, { deref: () => Board | undefined }>();
const MOST_HOLES_KEPT = 200;

function build(id: string): Board {
  const shape = findShape(id);
  if (!shape) {
    throw new PegError(
      'unknown-board',
      `Unknown board ${quote(id)}. Use triangle-${MIN_TRIANGLE_SIDE} to triangle-${MAX_SIDE}, ` +
        `${namedBoardIds.join(', ')}, or a board from defineBoard().`,
      { board: shown(id), least: MIN_TRIANGLE_SIDE, most: MAX_SIDE, allowed: [...namedBoardIds] },
    );
  }
  const holes: Hole[] = [];
  for (let row = 0; row < shape.side; row++) {
    for (let column = 0; column < shape.side; column++) {
      if (shape.has(column, row)) holes.push({ id: holeName(column, row), column, row });
    }
  }
  const board = freezeBoard({ id, lattice: shape.lattice, holes });
  built.set(id, holes.length > MOST_HOLES_KEPT ? new WeakRef(board) : { deref: () => board });
  return board;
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

/** The side of a catalogue triangle, or undefined for any other board. */
export function triangleSide(board: BoardOrId): number | undefined {
  return sideInId(getBoard(board).id);
}

export function catalogueVacancy(board: Board): HoleId | undefined {
  return findShape(board.id)?.vacancy;
}
