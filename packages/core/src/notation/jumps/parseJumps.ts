// The text is read in every way that people write jumps, and each reading is replayed. Few wrong
// readings survive even one jump, so the one that is left is the one meant.
import { holeIndex } from '../../board/holes.js';
import { symmetriesOf } from '../../board/symmetry.js';
import { PegError, quote, shown } from '../../model/errors.js';
import { checkOptions } from '../../model/options.js';
import type { Jump, Position } from '../../model/types.js';
import { boardOf, occupancyOf } from '../../rules/occupancy.js';
import { cleanText } from '../cleanText.js';
import { textError } from '../errors.js';
import { readDiagramSeries } from './diagramSeries.js';
import { formatJumps } from './formatJumps.js';
import { findMentions, gapReader, jumpTexts, spellingsOf } from './mentions.js';
import { numberingsOf, type ParseJumpsOptions } from './numberings.js';
import { withoutCounter, withoutRemarks } from './remarks.js';
import { replay, type Replay } from './replay.js';

const JUMPS_TO_BELIEVE_RARE = 4;

/** The jumps in a solution as people write them, checked by replay from `start`. */
export function parseJumps(text: string, start: Position, options?: ParseJumpsOptions): Jump[] {
  const clean = cleanText(text);
  const { numberFrom, axes = labelledAxes(clean) } = readOptions(options ?? {});
  occupancyOf(start);
  if (/^\s*(?:\[\s*\]\s*)?$/.test(clean)) return [];
  const series = readDiagramSeries(clean, start);
  if (series) return series;

  let closest: Replay | undefined;
  for (const readings of readingsOf(clean, start, { numberFrom, axes })) {
    const legal = likeliest(
      readings.filter(({ error }) => !error),
      numberFrom,
    );
    if (legal.length > 0) return settle(legal, start);
    for (const reading of readings) {
      if (reading.error && isCredible(reading) && reading.fit > (closest?.fit ?? -Infinity))
        closest = reading;
    }
  }
  throw closest?.error ?? textError('no-jumps', { text: shown(clean.trim()) });
}

function readOptions(options: ParseJumpsOptions): ParseJumpsOptions {
  checkOptions(options, ['numberFrom', 'axes']);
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

/** Coordinates such as "row 3, col 1" say themselves which comes first. */
function labelledAxes(text: string): ParseJumpsOptions['axes'] {
  const labels = /\b(?:(row|y)|col|column|x)[":= ]{1,4}\d+[, "]{1,4}(?:row|col|[xy]\b)/i.exec(text);
  return labels ? (labels[1] ? 'row-column' : 'column-row') : undefined;
}

/** Batches of rival readings. A later batch takes more of the text for something else than holes. */
function* readingsOf(
  text: string,
  start: Position,
  options: ParseJumpsOptions,
): Generator<Replay[], void, void> {
  const readGap = gapReader();
  const written = withoutRemarks(text);
  for (const lines of [written, withoutCounter(written)]) {
    if (!lines) continue;
    const batches: Replay[][] = [[], [], [], []];
    for (const spelling of spellingsOf(lines.join('\n'))) {
      jumpTexts(lines, spelling, readGap).forEach((jumps, titles) => {
        const mentions = findMentions(jumps, spelling, readGap);
        // Letters go first, since reading numbers alone would pass over a line of hexadecimal.
        const batch = batches[2 * titles + (spelling === 'character' ? 0 : 1)];
        const lettered = mentions.some((mention) => /^[a-z]$/i.test(mention.text));
        if (mentions.length === 0 || (spelling === 'character' && !lettered)) return;
        for (const numbering of numberingsOf(spelling, boardOf(start), options)) {
          batch.push(replay(jumps, mentions, numbering, start));
        }
      });
    }
    yield* batches;
  }
}

const isCredible = ({ numbering, jumps }: Replay): boolean =>
  !numbering.rare || jumps.length >= JUMPS_TO_BELIEVE_RARE;

function likeliest(legal: Replay[], numberFrom?: number): Replay[] {
  const common = legal.filter(({ numbering }) => !numbering.rare);
  if (common.length === 0) return legal.filter(isCredible);
  // `numberFrom` without `axes` is how a caller asks for numbered holes over coordinates.
  const numbered = common.filter(({ numbering }) => !numbering.options.axes);
  return numberFrom !== undefined && numbered.length > 0 ? numbered : common;
}

function settle([first, ...others]: Replay[], start: Position): Jump[] {
  const rival = others.find((other) => !areImages(first.jumps, other.jumps, start));
  if (!rival) return first.jumps;
  const rivals = [first, rival];
  const settings = ({ numbering }: Replay): string[] =>
    Object.entries(numbering.options).map(([name, value]) => `${name}: ${quote(value)}`);
  throw textError('which-numbering', {
    readings: rivals.map(({ jumps }) => shown(formatJumps(jumps))),
    numberings: rivals.map(({ numbering }) => numbering.id),
    options: rivals.map((reading) => `{ ${settings(reading).join(', ')} }`),
  });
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
