// Plays a text under one numbering, to see whether that numbering is the one meant.
import { holeIndex } from '../../board/holes.js';
import { PegError, quote } from '../../model/errors.js';
import type { Board, Hole, Jump, Position } from '../../model/types.js';
import { checkJump, describeRefusal } from '../../rules/jumps.js';
import { boardOf, occupancyOf, type Occupancy } from '../../rules/occupancy.js';
import { along, groupJumps, type WrittenJump } from './grouping.js';
import type { Mention } from './mentions.js';
import type { Numbering } from './numberings.js';

export interface Reading {
  readonly numbering: Numbering;
  readonly jumps: Jump[];
  /** The first jump that cannot be played. */
  readonly error?: PegError;
  /** How well the text fits. When no reading is legal, the best one's error is shown. */
  readonly fit: number;
}

interface Fault {
  readonly number: number;
  readonly source: string;
  readonly reason: string;
}

/** Replay goes on past a fault, since the jumps after a slip still show the numbering. */
const MOST_FAULTS = 8;
/** After this many faults without one jump along a line, the numbering is at fault. */
const FAULTS_TO_DOUBT = 3;
const FIT = { legal: 12, fault: -8, inLine: 3, playable: 2, onBoard: 1 };

export function replay(
  text: string,
  mentions: readonly Mention[],
  numbering: Numbering,
  start: Position,
): Reading {
  const board = boardOf(start);
  const occupancy = occupancyOf(start).slice();
  const isEmpty = (hole?: Hole): boolean =>
    hole !== undefined && !occupancy[holeIndex(board, hole.id)];
  const jumps: Jump[] = [];
  let first: Fault | undefined;
  let [fit, faults, inLine] = [0, 0, false];

  for (const written of groupJumps(mentions, board, numbering.holeOf, isEmpty)) {
    const jump = resolve(written, numbering, board, occupancy);
    if (typeof jump !== 'string') {
      for (const hole of [jump.from, jump.over, jump.to]) occupancy[holeIndex(board, hole)] ^= 1;
      jumps.push(jump);
      fit += FIT.legal;
      continue;
    }
    first ??= { number: jumps.length + 1, source: sourceOf(written, text), reason: jump };
    const ends = [written.from, written.to].map((end) => end && numbering.holeOf(end.text));
    fit += FIT.fault + FIT.onBoard * ends.filter(Boolean).length;
    const over = along(board, ends, 2, 1);
    if (over) fit += FIT.inLine;
    inLine ||= over !== undefined;
    if (over && !isEmpty(ends[0]) && !isEmpty(over) && isEmpty(ends[1])) fit += FIT.playable;
    if (++faults === MOST_FAULTS) break;
  }
  const isAstray = jumps.length === 0 && !inLine && faults >= FAULTS_TO_DOUBT;
  return { numbering, jumps, error: first && illegalJump(first, numbering, board, isAstray), fit };
}

/** The jump if it is legal, or else the reason why not. */
function resolve(
  written: WrittenJump,
  { holeOf }: Numbering,
  board: Board,
  occupancy: Occupancy,
): Jump | string {
  const mentions = [written.from, written.over, written.to];
  const [from, over, to] = mentions.map((mention) => mention && holeOf(mention.text));
  const unknown = mentions.find((mention) => mention?.text && !holeOf(mention.text));
  if (unknown) return `there is no hole ${quote(unknown.text)} on ${board.id}`;
  if (!from || !to) return 'it needs a hole to start from and a hole to land in';

  // "4 over 2" leaves the landing unsaid.
  const beyond = !over && written.to!.gap.leadsTo === 'jumped' && along(board, [from, to], 1, 2);
  const jump = checkJump(board, occupancy, { from: from.id, to: (beyond || to).id });
  if ('reason' in jump) return describeRefusal(jump);
  if (!over || over.id === jump.over) return jump;
  // "… and ends in d4" only repeats the landing.
  const repeats = over === to && written.over!.start > written.to!.start;
  return repeats ? jump : `it passes over ${jump.over}, not ${over.id}`;
}

function sourceOf({ from, over = from, to = from }: WrittenJump, text: string): string {
  return text.slice(from.start, Math.max(over.end, to.end)).replaceAll('\n', ' ');
}

function illegalJump(
  { number, source, reason }: Fault,
  { description }: Numbering,
  board: Board,
  isAstray: boolean,
): PegError {
  const fail = (why: string): PegError =>
    new PegError('illegal-jump', `Jump ${number}, ${quote(source)}, cannot be played: ${why}.`);
  if (!description) return fail(reason);
  if (!isAstray) return fail(`${reason} (read with ${description})`);
  return fail(
    `no usual numbering of the holes on ${board.id} fits this text. Check the board, and put a ` +
      'sign between the ends of each jump, as in "4-1"',
  );
}
