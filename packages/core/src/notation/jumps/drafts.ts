// The ways in which a text's words may be taken, before any of them is played.
import type { Board } from '../../model/types.js';
import { LONGEST_TYPED, withoutDecimals } from '../cleanText.js';
import { mayHoldJumps } from '../vocabulary.js';
import { withHeadings } from './directions.js';
import { groupJumps } from './grouping.js';
import {
  findMentions,
  gapReader,
  hasOtherWords,
  jumpLines,
  spellingsOf,
  type Mention,
  type Spelling,
} from './mentions.js';
import {
  findKey,
  numberingsOf,
  type Labelling,
  type Numbering,
  type ParseJumpsOptions,
} from './numberings.js';
import { readRecords, type Records } from './records.js';
import {
  remarksIn,
  withDirectionsParted,
  withLettersParted,
  withoutCounter,
  withoutRemarks,
  withoutTightNumbers,
  type Line,
  type PlainText,
} from './remarks.js';
import type { Script } from './replay.js';

/** A text cut into jumps, with the numberings that its holes may follow. */
export interface Draft {
  readonly script: Script;
  readonly numberings: Numbering[];
  /** How many holes it names. */
  readonly size: number;
  /** The parts of the text that it passes over. */
  readonly skipped: () => string[];
  /** Any short words would give it, so its fault counts only after a legal jump. */
  readonly isFarFetched?: boolean;
}

/** Each gives the lines in another way, or undefined if it has nothing to change. */
const USUAL_REVISIONS = [(lines: Line[]): Line[] => lines, withoutCounter];
const TYPED_REVISIONS = [withoutTightNumbers, withDirectionsParted, withLettersParted];

/** Batches of rival drafts. A later batch takes more of the text for something else than holes. */
export function* batchesOf(
  whole: string,
  board: Board,
  labelling: Labelling,
): Generator<Draft[], void, void> {
  const isTyped = whole.length <= LONGEST_TYPED;
  const key = isTyped ? findKey(whole, board) : undefined;
  const text = withoutDecimals(key?.rest ?? whole);
  const numberings = (
    spelling: Spelling,
    axes = labelling.axes ?? labelledAxes(text),
  ): Numbering[] => (key ? [key.numbering] : numberingsOf(spelling, board, { ...labelling, axes }));

  const data = readRecords(text);
  if (data) return yield* recordBatches(data, numberings);
  const readGap = gapReader();
  for (const leftIsCount of leftReadings(text)) {
    const plain = withoutRemarks(text, leftIsCount);
    for (const revise of [...USUAL_REVISIONS, ...(isTyped ? TYPED_REVISIONS : [])]) {
      const lines = revise(plain.lines);
      if (!lines?.length) continue;
      const isFarFetched = revise === withLettersParted;
      const batches: Draft[][] = [[], [], [], []];
      for (const spelling of isFarFetched ? (['character'] as const) : spellingsOf(textOf(lines))) {
        jumpLines(lines, spelling, readGap).forEach((kept, titles) => {
          const jumps = textOf(kept);
          const mentions = withHeadings(findMentions(jumps, spelling, readGap), jumps);
          const lettered = mentions.some((mention) => /^[a-z]$/i.test(mention.text));
          if (mentions.length === 0 || (spelling === 'character' && !lettered)) return;
          // Letters go first, since reading numbers alone would pass over a line of hexadecimal.
          batches[2 * titles + (spelling === 'character' ? 0 : 1)].push({
            script: (holeOf, isEmpty) => groupJumps(jumps, mentions, board, holeOf, isEmpty),
            numberings: numberings(spelling),
            size: mentions.length,
            skipped: () => [...passedOver(plain, kept), ...strayWords(jumps, mentions)],
            isFarFetched,
          });
        });
      }
      yield* batches.filter((batch) => batch.length > 0);
    }
  }
}

const textOf = (lines: readonly Line[]): string => lines.map(({ text }) => text).join('\n');

/** Coordinates such as "row 3, col 1" say themselves which comes first. */
function labelledAxes(text: string): ParseJumpsOptions['axes'] {
  const labels = /\b(?:(row|y)|col|column|x)[":= ]{1,4}\d+[, "]{1,4}(?:row|col|[xy]\b)/i.exec(text);
  return labels ? (labels[1] ? 'row-column' : 'column-row') : undefined;
}

/** Whether "6 left" counts pegs: never among other directions, and otherwise if it is no jump. */
function leftReadings(text: string): boolean[] {
  if (!/\d[ \t-]{1,9}left/i.test(text)) return [true];
  return /(?<![\d-]|to |> )\d+ (?:up|down|right)\b(?![ -]*(?:\w+ )?(?:to|over|\d))/i.test(
    text.replace(/[ \t]+/g, ' '),
  )
    ? [false]
    : [false, true];
}

function* recordBatches(
  { records, axes, skipped }: Records,
  numberings: (spelling: Spelling, axes?: 'column-row') => Numbering[],
): Generator<Draft[], void, void> {
  const holes = records.flatMap(({ from, to }) => [from, to]);
  const inPairs = 2 * holes.filter((hole) => hole.includes(',')).length > holes.length;
  const spellings = inPairs
    ? (['pair'] as const)
    : spellingsOf(holes.join(' ')).filter((one) => one !== 'pair');
  for (const spelling of spellings.toReversed()) {
    yield [
      {
        script: () => records.map((record) => ({ ...record, text: `${record.from}-${record.to}` })),
        numberings: numberings(spelling, axes),
        size: holes.length,
        skipped: () => skipped,
      },
    ];
  }
}

/** The lines that gave no jump, and the comments in those that did. */
function passedOver({ sources, comments }: PlainText, kept: readonly Line[]): string[] {
  const used = new Set(kept.map(({ source }) => source));
  return [
    ...sources.flatMap((line, index) => (used.has(index) ? remarksIn(line) : line)),
    ...comments,
  ];
}

/** Words between the moves or after the last that are not the list's own wording, which repeats. */
function strayWords(text: string, mentions: readonly Mention[]): string[] {
  const isDirected = mentions[0].heading !== undefined;
  const tails = mentions.flatMap(({ end, heading }, index) => {
    const next = mentions[index + 1];
    if (next?.gap.kind === 'link' && !(isDirected && heading)) return [];
    // A direction after a landing may only repeat the way that the jump went.
    const said =
      heading && (isDirected || !/then|and/i.test(text.slice(end, end + heading.length)))
        ? heading.length
        : 0;
    return text.slice(end + said, next?.start).split('\n');
  });
  const pieces = [text.slice(0, mentions[0].start), ...tails].map((piece) =>
    piece.replace(/^[\s,.;:)\]]+|[\s,.;:([]{1,9}$/g, ''),
  );
  const isOdd = (tail: string): boolean =>
    hasOtherWords(tail) ||
    (isDirected &&
      (mayHoldJumps(tail.replace(/then/gi, '')) || /^[^\p{L}\d\s]*\p{L}{1,2}$|[?#]/u.test(tail)));
  return pieces.filter(
    (piece) => isOdd(piece) && pieces.indexOf(piece) === pieces.lastIndexOf(piece),
  );
}
