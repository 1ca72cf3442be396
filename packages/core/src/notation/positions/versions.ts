// What may have happened to a diagram on its way here: a phone's autocorrect, a font with wide
// symbols, notes beside it, a counter above it. Each gives a version of the text to try.
import { cleanText, fieldText, jsonFields, LONGEST_TYPED, withoutDecimals } from '../cleanText.js';
import { DATE, namesJumps } from '../vocabulary.js';
import { isProse } from './diagramLines.js';

export interface Version {
  readonly text: string;
  /** What this version assumes, as a reading's `doubt`. Absent for the text as it stands. */
  readonly assumes?: 'autocorrect' | 'wide-symbols' | 'skipped-text' | 'bars-as-pegs';
  /** What it leaves out. */
  readonly notes: string[];
  readonly barsAreCells?: boolean;
}

/** What autocorrect may have been given for each sign that it writes. */
const UNCORRECTED: Record<string, string>[] = [
  { '—': '--', '–': '--', '…': '...' },
  { '—': '--', '–': '-', '…': '...' },
  { '—': '---', '–': '--', '…': '...' },
  { '—': '-', '–': '-', '…': '. . .' },
];

/** Every version of a text that is worth a try, the likeliest first. */
export function* versionsOf(text: string): Generator<Version, void, void> {
  const plain: Version = { text: withoutDecimals(cleanText(text)), notes: [] };
  if (text.length > LONGEST_TYPED) return yield plain;
  yield* mainField(plain.text);
  const retyped = (
    signs: RegExp,
    write: (sign: string) => string,
    assumes: Version['assumes'],
  ): Version[] => {
    const version = withoutDecimals(cleanText(text.replace(signs, write)));
    return version === plain.text ? [] : [{ text: version, assumes, notes: [] }];
  };
  for (const spelling of [
    ...UNCORRECTED.flatMap((typed) => retyped(/[—–…]/g, (sign) => typed[sign], 'autocorrect')),
    plain,
    ...retyped(/(?!\p{ASCII})[\p{S}·•\u3000！-～]/gu, (sign) => `${sign} `, 'wide-symbols'),
  ]) {
    const lines = spelling.text.split('\n');
    const trimmed = [withoutMargins(lines), undefined, withoutCounters(lines)];
    for (const cut of trimmed.filter((one) => one?.notes.length !== 0)) {
      const version: Version = cut
        ? { assumes: 'skipped-text', text: cut.rows.join('\n'), notes: cut.notes }
        : spelling;
      if (version.text.includes('|'))
        yield { assumes: 'bars-as-pegs', ...version, barsAreCells: true };
      yield version;
    }
  }
}

/** In a JSON object, the diagram is the field that is much longer than any other. */
function mainField(text: string): Version[] {
  const fields = (jsonFields(text) ?? []).map(([name, value]) => [name, fieldText(value)]);
  const [main, next] = fields.toSorted(([, a], [, b]) => b.length - a.length);
  if (!main || main[1].length < 2 * (next?.[1].length ?? 0)) return [];
  const notes = fields.filter((field) => field !== main).map((field) => field.join(': '));
  return [{ text: main[1], notes }];
}

interface Trimmed {
  readonly rows: string[];
  readonly notes: string[];
}

function withoutMargins(lines: string[]): Trimmed {
  const parts = splitMargins(lines);
  return { rows: parts.map(({ row }) => row), notes: parts.flatMap(({ notes }) => notes) };
}

/** A line, less any label before its cells and any note after them. */
export interface SplitLine {
  readonly row: string;
  readonly notes: string[];
}

/** Where a margin can end or begin: at a wide gap, a label's colon, an arrow, or after some cells. */
const MARGIN = /* @__PURE__ */ new RegExp(
  [
    /(?<=\S)(?= {2}|\t| ?(?:<-|←)| \(\p{L}{3})/u,
    /(?<=\p{L}[ \d]{0,4}:)/u,
    /(?= \S\S)(?<=^ {0,99}(?:(?:[^\s3-9] ){2,40}[^\s3-9]|(?:[^\s3-9\p{L}]|[xoXO]){3,40}))/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'u',
);

const CELLS_IN_A_ROW = 3;

/** Parts each row of a diagram from the words or jumps beside it. Other lines stay whole. */
export function splitMargins(lines: readonly string[]): SplitLine[] {
  const parts = lines.map(splitLine);
  const sizes = parts.map(({ row }) =>
    isNote(row) ? 0 : (row.match(/[^\s,|()[\]]/gu) ?? []).length,
  );
  const filled = lines.flatMap((line, index) =>
    /[^\s/\\|]/.test(line) || sizes[index] ? index : [],
  );
  // One or two signs may be a list's bullet, unless the rows next to them grow into a diagram.
  const leadsToRow = (at: number, step: number): boolean => {
    const [size, next] = [sizes[filled[at]], sizes[filled[at + step]]];
    return size >= CELLS_IN_A_ROW || (size > 0 && next > size && leadsToRow(at + step, step));
  };
  filled.forEach((index, at) => {
    const tapers = sizes[filled[at - 1]] === sizes[index] + 1 && leadsToRow(at, -1);
    if (!leadsToRow(at, 1) && !tapers) parts[index] = { row: lines[index], notes: [] };
  });
  return parts;
}

function splitLine(line: string): SplitLine {
  const whole = { row: line, notes: [] };
  const pieces = line.split(MARGIN);
  const first = pieces.findIndex((piece) => piece.trim() && !isNote(piece));
  if (first < 0) return whole;
  // The top of a numbered key, beside the top of the diagram.
  const isApex = (piece: string): boolean =>
    pieces.length === 2 && /^\s*[01]\s*$/.test(piece) && /^\s*\D\s*$/.test(pieces[0]);
  const end = pieces.findIndex((piece, index) => index > first && (isNote(piece) || isApex(piece)));
  const label = pieces.slice(0, first).join('');
  const row = pieces.slice(first, end < 0 ? undefined : end).join('');
  const note = line.slice(label.length + row.length);
  const isListNumber = /^\W*\d+[.):]$/.test(row.trim());
  const isLegend = /^\s*[=:]/.test(note);
  if (isListNumber || isLegend || (label && /[3-9]/.test(row))) return whole;
  return {
    row: ' '.repeat(label.length) + row,
    notes: [label.trim(), note.trim()].filter(Boolean),
  };
}

const isNote = (piece: string): boolean =>
  isProse(piece) || /<-|←/.test(piece) || namesJumps(piece);

const MOST_COUNTERS = 3;

/** The lines without the counters and dates above and below the diagram. */
function withoutCounters(lines: string[]): Trimmed {
  const drawn = lines.filter((line) => line.trim() && !isProse(line));
  const isRow = (line: string, index: number): boolean => {
    const signs = new Set(
      drawn
        .filter((_, other) => Math.abs(other - drawn.length / 2) < 2 && other !== index)
        .join(''),
    );
    const own = [...line.replace(/\s/g, '')];
    const foreign = own.filter((sign) => !signs.has(sign)).length;
    return line.search(DATE) < 0 && (!/\d/.test(line) || 3 * foreign < own.length);
  };
  const rows = drawn.slice(drawn.findIndex(isRow), drawn.findLastIndex(isRow) + 1);
  const notes = drawn.filter((line) => !rows.includes(line));
  // A row that holds all the empty holes has foreign signs too.
  const signs = new Set(rows.join('').replace(/\s/g, ''));
  if (signs.size < 2 || notes.length > MOST_COUNTERS) return { rows: lines, notes: [] };
  return { rows: lines.filter((line) => !notes.includes(line)), notes };
}
