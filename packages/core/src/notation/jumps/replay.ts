// Plays a text under one numbering, to see whether that numbering is the one meant. Punctuation
// says where a move ends, and the board's geometry tells the triple "4-2-1" from the chain "4-1-6".
import { holeAt, holeIndex } from '../../board/holes.js';
import { STEPS } from '../../board/lattice.js';
import { PegError, shown } from '../../model/errors.js';
import type { Board, Hole, Jump, Position } from '../../model/types.js';
import { checkJump } from '../../rules/jumps.js';
import { boardOf, occupancyOf, type Occupancy } from '../../rules/occupancy.js';
import { illegalJump, type JumpInText, type WrittenFault } from '../errors.js';
import type { Gap, Mention } from './mentions.js';
import type { Numbering } from './numberings.js';

export interface Replay {
  readonly numbering: Numbering;
  readonly jumps: Jump[];
  /** The first jump that cannot be played. */
  readonly error?: PegError;
  /** How well the text fits. When no reading is legal, the best one's error is shown. */
  readonly fit: number;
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
): Replay {
  const board = boardOf(start);
  const occupancy = occupancyOf(start).slice();
  const isEmpty = (hole?: Hole): boolean =>
    hole !== undefined && !occupancy[holeIndex(board, hole.id)];
  const jumps: Jump[] = [];
  let first: [JumpInText, WrittenFault] | undefined;
  let [fit, faults, inLine] = [0, 0, false];

  for (const written of groupJumps(mentions, board, numbering.holeOf, isEmpty)) {
    const jump = resolve(written, numbering, board, occupancy);
    if (!('reason' in jump)) {
      for (const hole of [jump.from, jump.over, jump.to]) occupancy[holeIndex(board, hole)] ^= 1;
      jumps.push(jump);
      fit += FIT.legal;
      continue;
    }
    const ends = [written.from, written.to].map((end) => end && numbering.holeOf(end.text));
    const [from, to] = [written.from, written.to].map(
      (end, at) => ends[at]?.id ?? shown(end?.text ?? ''),
    );
    first ??= [{ jumpIndex: jumps.length, from, to, text: shown(sourceOf(written, text)) }, jump];
    fit += FIT.fault + FIT.onBoard * ends.filter(Boolean).length;
    const over = along(board, ends, 2, 1);
    if (over) fit += FIT.inLine;
    inLine ||= over !== undefined;
    if (over && !isEmpty(ends[0]) && !isEmpty(over) && isEmpty(ends[1])) fit += FIT.playable;
    if (++faults === MOST_FAULTS) break;
  }
  const isAstray = jumps.length === 0 && !inLine && faults >= FAULTS_TO_DOUBT;
  return { numbering, jumps, error: first && blame(first, numbering, board, isAstray), fit };
}

/** The jump if it is legal, or else the reason why not. */
function resolve(
  written: WrittenJump,
  { holeOf }: Numbering,
  board: Board,
  occupancy: Occupancy,
): Jump | WrittenFault {
  const mentions = [written.from, written.over, written.to];
  const [from, over, to] = mentions.map((mention) => mention && holeOf(mention.text));
  const unknown = mentions.find((mention) => mention?.text && !holeOf(mention.text));
  if (unknown) return { reason: 'unknown-hole', hole: shown(unknown.text), board: board.id };
  if (!from || !to) return { reason: 'incomplete' };

  // "4 over 2" leaves the landing unsaid.
  const beyond = !over && written.to!.gap.leadsTo === 'jumped' && along(board, [from, to], 1, 2);
  const jump = checkJump(board, occupancy, { from: from.id, to: (beyond || to).id });
  if ('reason' in jump || !over || over.id === jump.over) return jump;
  // "… and ends in d4" only repeats the landing.
  const repeats = over === to && written.over!.start > written.to!.start;
  return repeats ? jump : { reason: 'wrong-over', over: jump.over, hole: over.id };
}

function sourceOf({ from, over = from, to = from }: WrittenJump, text: string): string {
  return text.slice(from.start, Math.max(over.end, to.end)).replaceAll('\n', ' ');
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

/** The mentions that make one jump. It may be incomplete, and is not yet known to be legal. */
export interface WrittenJump {
  readonly from: Mention;
  readonly over?: Mention;
  readonly to?: Mention;
}

/** The hole `steps` from `from`, on the line where `other` is `distance` away. */
function along(
  board: Board,
  [from, other]: readonly (Hole | undefined)[],
  distance: number,
  steps: number,
): Hole | undefined {
  if (!from || !other) return undefined;
  const step = STEPS[board.lattice].find(
    ([columns, rows]) =>
      from.column + distance * columns === other.column && from.row + distance * rows === other.row,
  );
  return step && holeAt(board, from.column + steps * step[0], from.row + steps * step[1]);
}

/** Yields each jump in turn. The caller plays it before the next, so `isEmpty` stays current. */
function* groupJumps(
  mentions: readonly Mention[],
  board: Board,
  holeOf: (text: string) => Hole | undefined,
  isEmpty: (hole?: Hole) => boolean,
): Generator<WrittenJump, void, void> {
  const hole = (index: number): Hole | undefined => mentions[index] && holeOf(mentions[index].text);
  const gap = (index: number): Gap | undefined => mentions[index]?.gap;
  const between = (from: number, to: number): Hole | undefined =>
    along(board, [hole(from), hole(to)], 2, 1);

  // Some name the vacancy first, and then the jump that fills it.
  const opensWithVacancy =
    gap(1)?.kind !== 'link' && isEmpty(hole(0)) && hole(0) === hole(between(1, 2) ? 2 : 3);

  /** Whether a mention can belong to the jump before it. The first jump shows what may join. */
  function isJoined(index: number): boolean {
    const { kind, key, worded } = gap(index) ?? {};
    const usual = gap(opensWithVacancy ? 2 : 1)?.kind;
    if (kind === 'pause') return key === '' || usual !== 'link';
    return kind === 'link' || (kind === 'break' && !worded && usual === 'break');
  }

  function isTriple(from: number, next: number): boolean {
    if (!isJoined(next + 1) || between(from, next)) return false;
    return Boolean(between(from, next + 1) ?? along(board, [hole(from), hole(next)], 1, 1));
  }

  /** Whether the peg that has landed goes on, in a move that began with `link`. */
  function goesOn(next: number, link: Gap): boolean {
    const { kind, key, worded, leadsTo } = gap(next) ?? {};
    // A bare list has no mark at the end of a move, but a move starts at a peg.
    if (key === link.key) return kind === 'link' || isEmpty(hole(next));
    if (kind !== 'link') return false;
    return worded ? leadsTo !== undefined : gap(next + 1)?.key !== link.key;
  }

  /** Whether a mention after a jump names the peg taken, as in "4 to 1, removing 2". */
  function namesJumped(next: number, link: Gap, jumped?: Hole): boolean {
    const { kind, key, worded, leadsTo } = gap(next) ?? { kind: 'break' };
    const linksAlike = link.kind === 'link' && [key, gap(next + 1)?.key].includes(link.key);
    const isJumped = jumped !== undefined && hole(next) === jumped;
    // A new sentence counts only if it names that peg and no other hole, as "Remove 2." does.
    if (kind === 'break') return isJumped && /^\. \p{L}/u.test(key ?? '') && !isJoined(next + 1);
    if (leadsTo === 'landing' || linksAlike || key?.endsWith('-')) return false;
    return isJumped || (worded === true && !isJoined(next + 1));
  }

  let next = opensWithVacancy ? 1 : 0;
  while (next < mentions.length) {
    let from = next++;
    if (!isJoined(next)) {
      yield { from: mentions[from] };
      continue;
    }
    const link = gap(next)!;
    do {
      let over = isTriple(from, next) ? mentions[next++] : undefined;
      const to = next++;
      if (!over && namesJumped(next, link, between(from, to))) over = mentions[next++];
      yield { from: mentions[from], over, to: mentions[to] };
      from = to;
    } while (goesOn(next, link));
  }
}
