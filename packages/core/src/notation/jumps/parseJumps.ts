// The text is read in every way that people write jumps, and each reading is replayed. Few wrong
// readings survive even one jump, so the one that is left is the one meant.
import { holeIndex } from '../../board/holes.js';
import { symmetriesOf } from '../../board/symmetry.js';
import { PegError, quote, shown } from '../../model/errors.js';
import { checkOptions } from '../../model/options.js';
import type { Board, Jump, Position } from '../../model/types.js';
import { isReverse, type RuleOptions } from '../../rules/direction.js';
import { boardOf, occupancyOf } from '../../rules/occupancy.js';
import { createPosition } from '../../rules/position.js';
import { cleanText } from '../cleanText.js';
import { attempt, illegalJump, textError } from '../errors.js';
import { readDiagramSeries, type Series } from './diagramSeries.js';
import { batchesOf, type Draft } from './drafts.js';
import { formatJumps } from './formatJumps.js';
import type { Labelling, Numbering, ParseJumpsOptions } from './numberings.js';
import { landingsOf, replay, type Replay } from './replay.js';

/** The jumps in a solution as people write them, checked by replay from `start`. */
export function parseJumps(text: string, start: Position, options?: ParseJumpsOptions): Jump[] {
  const clean = cleanText(text);
  const { numberFrom, axes, direction } = readOptions(options ?? {});
  const [first, rival] = readJumpLists(clean, start, { numberFrom, axes, direction });
  if (!rival?.numbering) return first.jumps;
  const rivals = [first, rival].map(({ jumps, numbering }) => ({ jumps, ...numbering! }));
  const settings = (chosen: ParseJumpsOptions): string[] =>
    Object.entries(chosen).map(([name, value]) => `${name}: ${quote(value)}`);
  throw textError('which-numbering', {
    readings: rivals.map(({ jumps }) => shown(formatJumps(jumps))),
    numberings: rivals.map(({ id }) => id),
    options: rivals.map((one) => `{ ${settings(one.options).join(', ')} }`),
  });
}

function readOptions(options: ParseJumpsOptions): ParseJumpsOptions {
  checkOptions(options, ['numberFrom', 'axes', 'direction']);
  const allowed = { numberFrom: [0, 1], axes: ['column-row', 'row-column'] };
  for (const name of ['numberFrom', 'axes'] as const) {
    const values: unknown[] = allowed[name];
    if (options[name] === undefined || values.includes(options[name])) continue;
    throw new PegError(
      'invalid-option',
      `${name} must be ${values.map(quote).join(' or ')}, but got ${quote(options[name])}.`,
      { reason: 'value', option: name, allowed: values.map(String), value: shown(options[name]) },
    );
  }
  return options;
}

/** One way to read a text as jumps. */
export interface JumpList {
  readonly jumps: Jump[];
  /** Absent for a series of diagrams. */
  readonly numbering?: Numbering;
  readonly skipped: string[];
}

/** Every different game that a clean text may be, the likeliest first. Throws if there is none. */
export function readJumpLists(text: string, start: Position, labelling: Labelling): JumpList[] {
  occupancyOf(start);
  const reverse = isReverse(labelling);
  if (/^\s*(?:\[\s*\]\s*)?$/.test(text)) return [{ jumps: [], skipped: [] }];
  refuseEndlessText(text, start, labelling);
  const series = readDiagramSeries(text, start, reverse);
  const written = attempt(() => readWritten(text, start, labelling));
  const longest = written instanceof PegError ? 0 : written[0].jumps.length;
  // Jumps written between the diagrams say the same as they do, unless one of the two goes further.
  if (series && (longest === 0 || series.captions.length === 0 || isLonger(series, longest))) {
    if (series.jumps instanceof PegError) throw series.jumps;
    return [{ jumps: series.jumps, skipped: series.captions }];
  }
  if (written instanceof PegError) throw written;
  return written;
}

const isLonger = ({ jumps }: Series, count: number): boolean =>
  !(jumps instanceof PegError) && jumps.length > count;

/**
 * The starts with one empty hole, or in reverse one peg, from which a text can be played. Its first
 * jump names that hole.
 */
export function startsFitting(text: string, board: Board, rules: RuleOptions): Position[] {
  const reverse = isReverse(rules);
  const starts = new Map<number, Position>();
  for (const { script, numberings } of [...batchesOf(text, board, {})].flat()) {
    for (const numbering of numberings) {
      const [first] = script(numbering.holeOf, () => false);
      const [from, to] = [first?.from, first?.to].map((end) => numbering.holeOf(end ?? ''));
      // Some name the vacancy before the jump that fills it.
      for (const vacancy of from ? [from, to, ...landingsOf(board, from, first.steps ?? [])] : []) {
        if (!vacancy) continue;
        const start = createPosition(
          board,
          reverse ? { pegs: [vacancy.id] } : { empty: [vacancy.id] },
        );
        if (!replay(script, numbering, start, reverse).error)
          starts.set(holeIndex(board, vacancy.id), start);
      }
    }
  }
  return [...starts].sort(([a], [b]) => a - b).map(([, start]) => start);
}

/** More than this cannot all be holes of jumps, even with the jumped hole and a counter in each. */
const MENTIONS_A_PEG = 16;
const FIRST_PROBE = 8_000;

/** Refuses a long text on its opening alone, if that already names more holes than any game can. */
function refuseEndlessText(text: string, start: Position, labelling: Labelling): void {
  const holes = occupancyOf(start).length;
  const pegsToPlay = isReverse(labelling) ? holes - start.pegs.length : start.pegs.length;
  const most = MENTIONS_A_PEG * (pegsToPlay + 4);
  const seriesLength = 8 * most + 4 * pegsToPlay * holes;
  for (
    let length = FIRST_PROBE;
    12 * length < text.length && text.length > seriesLength;
    length *= 4
  ) {
    const opening = text.slice(0, length);
    const [batch] = batchesOf(opening, boardOf(start), labelling);
    if (batch?.every(({ size }) => size > most)) readWritten(opening, start, labelling);
  }
}

const JUMPS_TO_BELIEVE_RARE = 4;

function readWritten(text: string, start: Position, labelling: Labelling): JumpList[] {
  const reverse = isReverse(labelling);
  let closest: (Replay & { draft: Draft }) | undefined;
  for (const batch of batchesOf(text, boardOf(start), labelling)) {
    const replays = batch.flatMap((draft) =>
      draft.numberings.map((numbering) => ({
        ...replay(draft.script, numbering, start, reverse),
        draft,
      })),
    );
    const legal = likeliest(
      replays.filter(({ error }) => !error),
      labelling.numberFrom,
    );
    if (legal.length > 0) {
      return legal
        .filter(
          (one, index) =>
            !legal.slice(0, index).some((other) => areImages(other.jumps, one.jumps, start)),
        )
        .map(({ jumps, numbering, draft }) => ({ jumps, numbering, skipped: draft.skipped() }));
    }
    for (const one of replays) {
      const counts = isCredible(one) && !(one.draft.isFarFetched && one.jumps.length === 0);
      if (one.error && counts && one.fit > (closest?.fit ?? -Infinity)) closest = one;
    }
  }
  if (!closest) throw textError('no-jumps', { text: shown(text.trim()) });
  throw withWordBlamed(closest.error!(), closest.draft, text, start.board);
}

/** A lone word just before the jump that fails stood for a jump itself, and is the real fault. */
function withWordBlamed(error: PegError, draft: Draft, text: string, board: Board): PegError {
  const { jumpIndex, text: failed } = error.details as { jumpIndex: number; text: string };
  const before = jumpIndex > 0 ? text.slice(0, text.lastIndexOf(failed)).slice(-80) : '';
  const word = /[,;.)\n] ?(\p{L}+)(?:[,;] ?|\n)(?:\d+[.)] )?$/u.exec(before)?.[1];
  if (!word || !draft.skipped().some((part) => part.endsWith(word))) return error;
  const jump = { jumpIndex, from: word, to: '', text: word };
  return illegalJump(jump, { reason: 'unknown-hole', hole: word, board: board.id });
}

const isCredible = ({ numbering, jumps }: Replay): boolean =>
  !numbering.rare || jumps.length >= JUMPS_TO_BELIEVE_RARE;

function likeliest<Legal extends Replay>(legal: Legal[], numberFrom?: number): Legal[] {
  const common = legal.filter(({ numbering }) => !numbering.rare);
  if (common.length === 0) return legal.filter(isCredible);
  // `numberFrom` without `axes` is how a caller asks for numbered holes over coordinates.
  const numbered = common.filter(({ numbering }) => !numbering.options.axes);
  return numberFrom !== undefined && numbered.length > 0 ? numbered : common;
}

/** Whether a symmetry of the start turns one game into the other. */
function areImages(one: Jump[], other: Jump[], start: Position): boolean {
  const board = boardOf(start);
  const filled = occupancyOf(start);
  const ends = (jumps: Jump[]): number[] =>
    jumps.flatMap(({ from, to }) => [holeIndex(board, from), holeIndex(board, to)]);
  const [these, those] = [ends(one), ends(other)];
  return (
    these.length === those.length &&
    symmetriesOf(board).some(
      (images) =>
        these.every((hole, index) => images[hole] === those[index]) &&
        images.every((image, hole) => filled[image] === filled[hole]),
    )
  );
}
