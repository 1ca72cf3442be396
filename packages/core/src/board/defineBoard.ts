import { PegError, quote, shown } from '../model/errors.js';
import { MAX_HOLES, MAX_SIDE, MIN_TRIANGLE_SIDE } from '../model/limits.js';
import type { Board, Hole, HoleId, Lattice } from '../model/types.js';
import { freezeBoard, getBoard, namedBoardIds, sameBoard } from './catalogue.js';
import { parseHoleName } from './holeNames.js';
import { STEPS } from './lattice.js';
import { findShape, withoutDiagonal } from './shapes.js';

/** A lattice and the names of the holes on it, in any order. */
export interface BoardShape {
  readonly lattice: Lattice;
  readonly holes: readonly HoleId[];
}

/**
 * A board of any shape. Equal shapes get equal ids. The shape of a triangle or of one of
 * `namedBoardIds` gives that board. Any other gets a `custom-` id, even if a family has it, since
 * hosts may have stored that id. `describeBoard` knows it all the same.
 */
export function defineBoard(shape: BoardShape): Board {
  const lattice = shape?.lattice;
  if (!Object.hasOwn(STEPS, lattice)) {
    throw new PegError(
      'invalid-board',
      `Unknown lattice ${quote(lattice)}. Use "square", "triangular" or "diagonal".`,
      { reason: 'lattice', lattice: shown(lattice), allowed: Object.keys(STEPS) },
    );
  }
  const holes = readHoles(shape.holes);
  return (
    findInCatalogue(lattice, holes) ??
    freezeBoard({ id: `custom-${fingerprint(lattice, holes)}`, lattice, holes })
  );
}

/**
 * The board with these holes on a lattice. It keeps a catalogue id where that
 * fits, but the shape decides, since the id of a hand-made board may say anything.
 */
export function onLattice(board: Board, lattice: Lattice): Board {
  const defined = defineBoard({ lattice, holes: board.holes.map(({ id }) => id) });
  const id = withoutDiagonal(board.id) + (lattice === 'diagonal' ? '-diagonal' : '');
  return findShape(id) && sameBoard(id, defined) ? getBoard(id) : defined;
}

export const isCustom = ({ id }: Board): boolean => id.startsWith('custom');

function readHoles(names: readonly HoleId[]): Hole[] {
  if (!Array.isArray(names) || names.length === 0) {
    throw new PegError(
      'invalid-board',
      'A board needs a list of holes, as in ["a1", "b1", "c1"].',
      { reason: 'no-holes' },
    );
  }
  if (names.length > MAX_HOLES) {
    throw new PegError(
      'board-too-large',
      `This board has ${names.length} holes. The most allowed is ${MAX_HOLES}.`,
      { reason: 'holes', holes: names.length, most: MAX_HOLES },
    );
  }
  const holes = names.map(parseHoleName).sort((a, b) => a.row - b.row || a.column - b.column);
  holes.forEach(({ id, column, row }, index) => {
    if (column >= MAX_SIDE || row >= MAX_SIDE) {
      throw new PegError(
        'board-too-large',
        `Hole ${quote(id)} is too far out. A board has at most ${MAX_SIDE} rows and ${MAX_SIDE} columns.`,
        { reason: 'extent', hole: shown(id), most: MAX_SIDE },
      );
    }
    if (id === holes[index - 1]?.id) {
      throw new PegError('duplicate-hole', `Hole ${id} is listed twice. List each hole once.`, {
        hole: id,
      });
    }
  });
  return holes;
}

function findInCatalogue(lattice: Lattice, holes: Hole[]): Board | undefined {
  const side = (Math.sqrt(8 * holes.length + 1) - 1) / 2;
  const triangles = Number.isInteger(side) && side >= MIN_TRIANGLE_SIDE ? [`triangle-${side}`] : [];
  const diagonal = (board: Board): Board =>
    lattice === 'diagonal' && board.lattice === 'square' ? getBoard(`${board.id}-diagonal`) : board;
  return [...namedBoardIds, ...triangles]
    .map((id) => diagonal(getBoard(id)))
    .find((board) => sameBoard(board, { id: 'custom', lattice, holes }));
}

/** 64-bit FNV-1a. Hosts may store ids, so this must never change. */
function fingerprint(lattice: Lattice, holes: Hole[]): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of lattice + holes.map((hole) => hole.id).join('')) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  }
  return hash.toString(36);
}
