import { findHoleIndex, holeAt, holeIndex } from '../board/holes.js';
import { jumpTableOf } from '../board/jumpsOf.js';
import { STEPS } from '../board/lattice.js';
import { PegError, wrongValue } from '../model/errors.js';
import type { Board, HoleId, Jump, JumpEnds, Position } from '../model/types.js';
import { isReverse, type RuleOptions } from './direction.js';
import { boardOf, occupancyOf, toPosition, type Occupancy } from './occupancy.js';

/** The jumps that can be played now, in reading order. */
export function legalJumps(position: Position, options?: RuleOptions | number): Jump[] {
  const between = isReverse(options) ? 0 : 1;
  const filled = occupancyOf(position);
  const { jumps, triples } = jumpTableOf(boardOf(position));
  // A plain loop, since `filter` is several times slower on a frozen list.
  const legal: Jump[] = [];
  for (let at = 0; at < triples.length; at += 3) {
    if (!filled[triples[at + 2]] && filled[triples[at]] && filled[triples[at + 1]] === between) {
      legal.push(jumps[at / 3]);
    }
  }
  return legal;
}

/** Whether the jump can be played now. A hole off the board gives false. */
export function canJump(
  position: Position,
  ends: JumpEnds,
  options?: RuleOptions | number,
): boolean {
  const board = boardOf(position);
  const onBoard = [ends?.from, ends?.to].every((hole) => findHoleIndex(board, hole) !== undefined);
  return onBoard && !faultOf(position, ends, options);
}

/** The position after a jump. Throws if the jump is illegal, and says why. */
export function applyJump(
  position: Position,
  ends: JumpEnds,
  options?: RuleOptions | number,
): Position {
  const board = boardOf(position);
  const occupancy = occupancyOf(position).slice();
  jumpInPlace(board, occupancy, ends, isReverse(options));
  return toPosition(board, occupancy);
}

/** Why a jump cannot be played. Later releases may add values. */
export type JumpFault =
  'not-in-line' | 'no-peg' | 'nothing-to-jump' | 'peg-between' | 'landing-filled';

/** A jump that cannot be played. `hole` is the one at fault. */
export interface RefusedJump {
  readonly reason: JumpFault;
  readonly hole: HoleId;
}

export function describeRefusal({ reason, hole }: RefusedJump): string {
  return {
    'not-in-line': 'a jump runs along a line, over one neighbour, into the hole just beyond',
    'no-peg': `${hole} has no peg to move`,
    'nothing-to-jump': `${hole} has no peg to jump over`,
    'peg-between': `${hole} has a peg, and a reverse jump passes over an empty hole`,
    'landing-filled': `${hole} is not empty`,
  }[reason];
}

/** Why the jump cannot be played now, or undefined if it can. Throws for a hole off the board. */
export function faultOf(
  position: Position,
  ends: JumpEnds,
  options?: RuleOptions | number,
): JumpFault | undefined {
  const jump = checkJump(boardOf(position), occupancyOf(position), ends, isReverse(options));
  return 'reason' in jump ? jump.reason : undefined;
}

/**
 * Plays a jump on `occupancy` itself, so that a long replay copies nothing. `jumpIndex` is its place
 * in a list, for the error.
 */
export function jumpInPlace(
  board: Board,
  occupancy: Occupancy,
  ends: JumpEnds,
  reverse: boolean,
  jumpIndex?: number,
): Jump {
  const jump = checkJump(board, occupancy, ends, reverse);
  if ('reason' in jump) {
    const { from, to } = ends;
    throw new PegError('illegal-jump', `Cannot jump ${from}-${to}: ${describeRefusal(jump)}.`, {
      ...(jumpIndex !== undefined && { jumpIndex }),
      from,
      to,
      ...jump,
    });
  }
  for (const hole of [jump.from, jump.over, jump.to]) occupancy[holeIndex(board, hole)] ^= 1;
  return jump;
}

/** The whole jump if it is legal, or else the reason why not. Throws for a hole off the board. */
export function checkJump(
  board: Board,
  occupancy: Occupancy,
  ends: JumpEnds,
  reverse = false,
): Jump | RefusedJump {
  if (typeof ends !== 'object' || ends === null) {
    throw wrongValue('invalid-jumps', 'A jump is { from, to }', ends);
  }
  const [fromIndex, toIndex] = [holeIndex(board, ends.from), holeIndex(board, ends.to)];
  const [from, to] = [board.holes[fromIndex], board.holes[toIndex]];
  const step = STEPS[board.lattice].find(
    ([columns, rows]) => from.column + 2 * columns === to.column && from.row + 2 * rows === to.row,
  );
  const over = step && holeAt(board, from.column + step[0], from.row + step[1]);
  if (!over) return { reason: 'not-in-line', hole: to.id };
  if (!occupancy[fromIndex]) return { reason: 'no-peg', hole: from.id };
  if (!occupancy[holeIndex(board, over.id)] !== reverse) {
    return { reason: reverse ? 'peg-between' : 'nothing-to-jump', hole: over.id };
  }
  if (occupancy[toIndex]) return { reason: 'landing-filled', hole: to.id };
  return { from: from.id, over: over.id, to: to.id };
}
