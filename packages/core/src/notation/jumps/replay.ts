// Plays a text under one numbering, to see whether that numbering is the one meant.
import { holeAt, holeIndex } from '../../board/holes.js';
import { STEPS, type Step } from '../../board/lattice.js';
import { shown, type PegError } from '../../model/errors.js';
import type { Board, Hole, Jump, Position } from '../../model/types.js';
import { checkJump, type RefusedJump } from '../../rules/jumps.js';
import { boardOf, occupancyOf } from '../../rules/occupancy.js';
import { illegalJump, type JumpInText, type WrittenFault } from '../errors.js';
import type { Numbering } from './numberings.js';

export interface Replay {
  readonly numbering: Numbering;
  readonly jumps: Jump[];
  /** Makes the error for the first jump that cannot be played. Most replays never need it. */
  readonly error?: () => PegError;
  /** How well the text fits. When no reading is legal, the best one's error is shown. */
  readonly fit: number;
}

/** Replay goes on past a fault, since the jumps after a slip still show the numbering. */
const MOST_FAULTS = 8;
/** After this many faults without one jump along a line, the numbering is at fault. */
const FAULTS_TO_DOUBT = 3;
const FIT = { legal: 12, fault: -8, inLine: 3, playable: 2, onBoard: 1 };

/** A text's jumps. They are asked for one at a time, and each is played before the next. */
export type Script = (
  holeOf: Numbering['holeOf'],
  isEmpty: (hole?: Hole) => boolean,
) => Iterable<WrittenJump>;

/** One jump as it is written. It may be incomplete, and is not yet known to be legal. */
export interface WrittenJump {
  readonly text: string;
  readonly from: string;
  readonly over?: string;
  readonly to?: string;
  /** Set in place of `to` when only the way is given. It is then one of these steps. */
  readonly steps?: readonly Step[];
  /** The jump goes on from where the one before it landed. */
  readonly goesOn?: boolean;
}

export function replay(
  script: Script,
  numbering: Numbering,
  start: Position,
  reverse: boolean,
): Replay {
  const board = boardOf(start);
  const occupancy = occupancyOf(start).slice();
  const isEmpty = (hole?: Hole): boolean =>
    hole !== undefined && !occupancy[holeIndex(board, hole.id)];
  const check: Check = (from, to) =>
    checkJump(board, occupancy, { from: from.id, to: to.id }, reverse);
  const jumps: Jump[] = [];
  let first: [JumpInText, WrittenFault] | undefined;
  let [fit, faults, inLine] = [0, 0, false];

  for (const written of script(numbering.holeOf, isEmpty)) {
    const landed =
      written.goesOn && jumps.length > 0
        ? board.holes[holeIndex(board, jumps.at(-1)!.to)]
        : undefined;
    const ends = endsOf(written, landed ?? numbering.holeOf(written.from), numbering, board, check);
    const jump = resolve(written, ends, numbering, board, check);
    if (!('reason' in jump)) {
      for (const hole of [jump.from, jump.over, jump.to]) occupancy[holeIndex(board, hole)] ^= 1;
      jumps.push(jump);
      fit += FIT.legal;
      continue;
    }
    const [from, to] = [written.from, written.to].map(
      (end, at) => ends[at]?.id ?? shown(end ?? ''),
    );
    first ??= [{ jumpIndex: jumps.length, from, to, text: shown(written.text) }, jump];
    fit += FIT.fault + FIT.onBoard * ends.filter(Boolean).length;
    const over = holeBetween(board, ends);
    if (over) fit += FIT.inLine;
    inLine ||= over !== undefined;
    if (over && !isEmpty(ends[0]) && isEmpty(over) === reverse && isEmpty(ends[1]))
      fit += FIT.playable;
    if (++faults === MOST_FAULTS) break;
  }
  const isAstray = jumps.length === 0 && !inLine && faults >= FAULTS_TO_DOUBT;
  return {
    numbering,
    jumps,
    error: first && (() => blame(first, numbering, board, isAstray)),
    fit,
  };
}

/** The jump between two holes if it can be played now, or else the reason why not. */
type Check = (from: Hole, to: Hole) => Jump | RefusedJump;

type Ends = readonly (Hole | undefined)[];

/** A way that may mean two steps gives a landing only if no more than one of them can be played. */
function endsOf(
  { to, steps }: WrittenJump,
  from: Hole | undefined,
  { holeOf }: Numbering,
  board: Board,
  check: Check,
): Ends {
  if (!steps || !from) return [from, to === undefined ? undefined : holeOf(to)];
  const landings = landingsOf(board, from, steps);
  const legal = landings.filter((landing) => !('reason' in check(from, landing)));
  return [from, legal.length > 1 ? undefined : (legal[0] ?? landings[0])];
}

export const landingsOf = (board: Board, from: Hole, steps: readonly Step[]): Hole[] =>
  steps.flatMap(
    ([columns, rows]) => holeAt(board, from.column + 2 * columns, from.row + 2 * rows) ?? [],
  );

/** The jump if it is legal, or else the reason why not. */
function resolve(
  written: WrittenJump,
  [from, to]: Ends,
  { holeOf }: Numbering,
  board: Board,
  check: Check,
): Jump | WrittenFault {
  const unknown = [written.from, written.over, written.to].find((text) => text && !holeOf(text));
  if (unknown) return { reason: 'unknown-hole', hole: shown(unknown), board: board.id };
  if (from && !to && written.steps?.length === 1) return { reason: 'not-in-line', hole: from.id };
  if (!from || !to) return { reason: 'incomplete' };
  const jump = check(from, to);
  const over = written.over && holeOf(written.over);
  if ('reason' in jump || !over || over.id === jump.over) return jump;
  return { reason: 'wrong-over', over: jump.over, hole: over.id };
}

function blame(
  [jump, fault]: [JumpInText, WrittenFault],
  { id }: Numbering,
  board: Board,
  isAstray: boolean,
): PegError {
  if (id === 'names') return illegalJump(jump, fault);
  if (isAstray) return illegalJump(jump, { reason: 'no-numbering', board: board.id });
  return illegalJump({ ...jump, numbering: id }, fault);
}

/** The step that leads from one hole to the other, if that is `distance` steps away. */
export function stepOf(board: Board, [from, other]: Ends, distance: number): Step | undefined {
  if (!from || !other) return undefined;
  return STEPS[board.lattice].find(
    ([columns, rows]) =>
      from.column + distance * columns === other.column && from.row + distance * rows === other.row,
  );
}

/** The hole that a jump with these ends would pass over. */
export function holeBetween(board: Board, ends: Ends): Hole | undefined {
  const step = stepOf(board, ends, 2);
  return step && holeAt(board, ends[0]!.column + step[0], ends[0]!.row + step[1]);
}
