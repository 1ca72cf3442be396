// Jumps kept as data: fields such as `"from": 4`, or the rows of a table. Here each value's part is
// known, so fields may come in any order, others may stand among them, and a bad one is named.
import { LONGEST_TYPED } from '../cleanText.js';
import { mayHoldJumps } from '../vocabulary.js';
import { hasOtherWords } from './mentions.js';

/** A jump's holes as written, with coordinates as `3,1`. */
export interface JumpRecord {
  readonly from: string;
  readonly over?: string;
  readonly to: string;
}

export interface Records {
  readonly records: JumpRecord[];
  /** Set when the coordinates were labelled, and have been put in this order. */
  readonly axes?: 'column-row';
  readonly skipped: string[];
}

/** Values by their field's name, in lower case. */
type Fields = Map<string, string>;

/** Names for a jump's two ends. The first pair that a text uses is taken. */
const ENDS = [
  ['from', 'to'],
  ['von', 'nach'],
  ['de', 'à'],
  ['de', 'a'],
  ['source', 'target'],
  ['source', 'destination'],
  ['src', 'dst'],
  ['src', 'dest'],
  ['origin', 'destination'],
  ['start', 'end'],
];
const BETWEEN = ['over', 'via', 'über'];

const AXIS = '(row|r|y)|(column|col|c|x)';
const LABELLED = /* @__PURE__ */ new RegExp(`\\b(?:${AXIS})["']? ?[:= ] ?["']?(-?\\d+)`, 'gi');
const PART = /* @__PURE__ */ new RegExp(`^[_ .]?(?:${AXIS}|hole|pos|position|peg|index|id)?$`);
const FIELD =
  /(?<![\p{L}_])(\p{L}[\p{L}_]{0,20})["']? ?[:=][ \t]*(\{[^{}]{0,200}\}|\[[^[\]{}]{0,80}\]|\w{0,12}\([^()]{0,60}\)|"[^"\n]{0,80}"|\d+, ?\d+(?![\w.):])|[^\s,;{}()[\]]*)/gu;

const HOLE_LIKE = /^(?:[a-z]{0,2}\d+(?:,\d+)?|\d+[a-z]|[a-z])$/i;
const NO_VALUE = /^(?:#.*|\?+|n\/?a|nan|null|none|.?)$/i;

/** The jumps in a text that is data. Undefined for any other text. */
export const readRecords = (text: string): Records | undefined =>
  fromFields(text) ?? fromTable(text);

function fromFields(text: string): Records | undefined {
  if (!ENDS.some(([from]) => text.toLowerCase().includes(from))) return undefined;
  const fields = [...text.matchAll(FIELD)].map(([, name, value]) => [name.toLowerCase(), value]);
  const names = [...new Set(fields.map(([name]) => name))];
  const ends = endsAmong(names);
  if (!ends) return undefined;
  const isUsed = (name: string): boolean =>
    [...ends, ...BETWEEN].some((role) => partOf(name, role));
  const rows: Fields[] = [new Map()];
  for (const [name, value] of fields.filter(([name]) => isUsed(name))) {
    if (rows.at(-1)!.has(name)) rows.push(new Map());
    rows.at(-1)!.set(name, value);
  }
  const rest = text
    .replace(FIELD, '')
    .split('\n')
    .filter((line) => /[\p{L}\d]/u.test(line));
  if (rest.some(mayHoldJumps)) return undefined;
  const titles = rest.filter((line) => hasOtherWords(line));
  return toRecords(rows, ends, [
    ...titles,
    ...names.filter((name) => !isUsed(name)).map((name) => `${name}:`),
  ]);
}

const partOf = (name: string, role: string): RegExpExecArray | null =>
  name.startsWith(role) ? PART.exec(name.slice(role.length)) : null;

const endsAmong = (names: string[]): string[] | undefined =>
  ENDS.find((roles) => roles.every((role) => names.some((name) => partOf(name, role))));

function fromTable(text: string): Records | undefined {
  const lines = text
    .replace(/\]\s*,\s*\[/g, '\n')
    .split('\n')
    .filter((line) => /[\p{L}\d?#]/u.test(line));
  const middle = lines[lines.length >> 1] ?? '';
  const separator = ['\t', ';', '|', ','].find((sign) => middle.includes(sign)) ?? ' ';
  const cell = new RegExp(
    `(?<=^|[${separator}])(?: *"[^"]*"| *\\([^()]*\\)|[^${separator}]*)`,
    'g',
  );
  const cellsIn = (line: string): string[] =>
    (separator === ' ' ? line.trim().split(/ +/) : (line.match(cell) ?? [])).map((value) =>
      value.replace(/["[\]*]/g, '').trim(),
    );

  const top = lines
    .slice(0, 12)
    .findIndex((line) => !/\d/.test(line) && endsAmong(cellsIn(line.toLowerCase())));
  const isTyped = text.length <= LONGEST_TYPED;
  if (top < 0) return isTyped && separator !== ' ' ? withBadCell(lines.map(cellsIn)) : undefined;
  const names = cellsIn(lines[top].toLowerCase());
  const body = lines.slice(top + 1).filter((line) => line !== lines[top]);
  // A row with a slip in it stays, so that the error names it.
  const isRow = (line: string): boolean => {
    const cells = cellsIn(line);
    const hasHole = cells.some((value) => HOLE_LIKE.test(holeIn(value)));
    if (/^\W*total/i.test(line)) return false;
    if (cells.length === names.length)
      return hasHole || !hasOtherWords(line) || cells.every((value) => NO_VALUE.test(value));
    return (hasHole && separator !== ' ') || !hasOtherWords(line);
  };
  const rows = body.filter(isRow).map((line): Fields => {
    const cells = cellsIn(line);
    const runsOn = cells.slice(names.length).some((value) => HOLE_LIKE.test(value));
    return new Map(names.map((name, index) => [name, runsOn ? line : (cells[index] ?? '')]));
  });
  const ends = endsAmong(names)!;
  const unused = names.filter(
    (name) => name && ![...ends, ...BETWEEN].some((role) => partOf(name, role)),
  );
  const others = [...lines.slice(0, top), ...body.filter((line) => !isRow(line))];
  return others.some(mayHoldJumps)
    ? undefined
    : toRecords(rows, ends, [...others, ...unused.map((name) => `${name}:`)]);
}

/** A table with no header is read as any other list, unless a bad cell would be passed over there. */
function withBadCell(all: string[][]): Records | undefined {
  const isGood = (row: string[]): boolean => row.every((value) => /\d/.test(value));
  const width = all.find((row) => row.length > 1 && isGood(row))?.length;
  const [first, last] = [all.findIndex(isGood), all.findLastIndex(isGood)];
  const rows = all.filter(
    (row, index) =>
      (index >= first && index <= last) ||
      (row.length === width &&
        row.some((value) => NO_VALUE.test(value)) &&
        row.some((value) => /\d/.test(value))),
  );
  if (rows.every(isGood) || rows.some((row) => row.length !== width)) return undefined;
  const isCounted = width! > 2 && rows.every(([number], index) => Number(number) === index + 1);
  const fields = rows.map((row): Fields => {
    const cells = row.slice(Number(isCounted));
    const half = cells.length === 4 ? 2 : 1;
    return new Map([
      ['from', cells.slice(0, half).join()],
      ['to', cells.slice(-half).join()],
    ]);
  });
  return width! - Number(isCounted) <= 4 ? toRecords(fields, ['from', 'to'], []) : undefined;
}

function toRecords(rows: Fields[], [from, to]: string[], skipped: string[]): Records | undefined {
  const valueOf = (fields: Fields, role: string): string | undefined => {
    const parts = [...fields].flatMap(([name, value]) => {
      const [all, row, column] = partOf(name, role) ?? [];
      return all === undefined ? [] : row || column ? `${row ?? column}: ${value}` : value;
    });
    return parts.length > 0 ? parts.join() : undefined;
  };
  const values = rows.map((fields) => [from, to, ...BETWEEN].map((role) => valueOf(fields, role)));
  if (
    values.length === 0 ||
    values.some(([one, other]) => one === undefined || other === undefined)
  )
    return undefined;
  const records = values.map(([one, other, ...between]) => {
    const over = holeIn(between.find(Boolean) ?? '');
    return {
      from: holeIn(one!),
      over: HOLE_LIKE.test(over) ? over : undefined,
      to: holeIn(other!),
    };
  });
  // Values that are mostly not holes, or not written alike, are not what they seemed.
  const holes = records.flatMap((record) => [record.from, record.to]);
  const good = holes.filter((hole) => HOLE_LIKE.test(hole));
  const pairs = good.filter((hole) => hole.includes(',')).length;
  if (2 * good.length < holes.length || 4 * Math.min(pairs, good.length - pairs) > holes.length)
    return undefined;
  const isLabelled = values.some(([one]) => one!.search(LABELLED) >= 0);
  return { records, axes: isLabelled ? 'column-row' : undefined, skipped };
}

/** A value as a hole is written: `d4`, `17` or `3,1`, the column first if that is labelled. */
function holeIn(value: string): string {
  const labelled = [...value.matchAll(LABELLED)];
  const [row, column] = [1, 2].map((axis) => labelled.find((match) => match[axis])?.[3]);
  if (row && column) return `${column},${row}`;
  const pair = /^\w*[[("]?\s*(\d+)\s*[, ]\s*(\d+)\s*[\])"]?$/.exec(value.replace(/^(?=\d)/, '('));
  return pair ? `${pair[1]},${pair[2]}` : value.replace(/^["'\s]+|[\s"'.]{1,9}$/g, '');
}
