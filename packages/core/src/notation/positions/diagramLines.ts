// Finds the lines of a diagram among titles, legends and the syntax of a program.
import { shown } from '../../model/errors.js';
import { MAX_SIDE } from '../../model/limits.js';
import { textError } from '../errors.js';
import { CELL_WORDS } from '../vocabulary.js';

const COMMENT = /(?:\/\/ ?|# )(?=\p{L}{3})(?![xoph]{3}).*/gimu;
const ASSIGNMENT = /^[ \t]{0,40}"?\p{L}{3}[^=:\n]{0,40}[=:](?=.{5})/gmu;
const QUOTED = /"([^"\n]*)"(?! ?:)|'([^'\n]*)'(?! ?:)/g;

/** The largest board, with room for lattice lines, borders and spacing. */
const MOST_LINES = 4 * MAX_SIDE;
const LONGEST_LINE = 5 * MAX_SIDE ** 2;

const CELL_WORD = /* @__PURE__ */ new RegExp(`\\b(?:${CELL_WORDS})\\b`, 'gi');

export const isProse = (line: string): boolean =>
  /[=:] ?(?![xoph]{3})\p{L}{3}/iu.test(line) || hasProseWord(line.replace(CELL_WORD, ''));

/** Some lines, and the text that was passed over on either side of them. */
export interface Excerpt {
  readonly lines: string[];
  readonly above: string[];
  readonly below: string[];
}

/** The diagram's lines, in order and with their indentation. */
export function diagramLines(text: string): Excerpt {
  const plain = withoutTabs(text).replace(COMMENT, '').replaceAll('`', '');
  const nested = nestedRows(plain);
  const inCode = nested ?? quotedRows(plain);
  const lines = (inCode?.lines ?? plain.split('\n'))
    .filter((line) => /[^\s[\]{}();,"']|[[(] [\])]|(["']) \1/.test(line))
    .map(withoutName);

  const isDrawn = (line: string): boolean => !isProse(line);
  const first = lines.findIndex(isDrawn);
  const last = first < 0 ? first : lines.findLastIndex(isDrawn);
  const rows = checkSize(lines.slice(first, last + 1));
  const signs = new Set(rows.join(''));
  const intruder =
    (nested?.lines ?? rows).find(isProse) ??
    [lines[first - 1], lines[last + 1]].find((line) => line && isSpoiltRow(line, signs));
  if (intruder) throw textError('words-among-cells', { text: shown(intruder.trim()) });
  const diagram = withoutSizes(rows);
  return {
    lines: diagram.length === 1 ? checkSize(rowsInLine(diagram[0])) : diagram,
    above: [
      ...(inCode?.above ?? []),
      ...lines.slice(0, last + 1 - diagram.length),
      ...(text.match(COMMENT) ?? []),
    ],
    below: [...lines.slice(last + 1), ...(inCode?.below ?? [])],
  };
}

/** Blanks the name in `board = 1 1 0 1`. */
function withoutName(line: string): string {
  const rest = line.replace(ASSIGNMENT, (label) => ' '.repeat(label.length));
  return rest !== line && isProse(line) && !isProse(rest) && new Set(rest).size <= 7 ? rest : line;
}

/** One line may hold all the rows, as in "..xxx../..xxx../…". Commas more often part cells. */
function rowsInLine(line: string): string[] {
  const rows = line.split(/\\n|(?<! )[/;](?=.{2})/);
  if (rows.length > 1) return rows;
  const fields = line.split(/,\S/.test(line) ? ',' : ', ');
  const long = fields.filter(
    (field) => field.replace(CELL_WORD, '').replace(/[\s"']/g, '').length > 2,
  );
  return 2 * long.length > fields.length ? fields : rows;
}

function checkSize(lines: string[]): string[] {
  if (lines.length <= MOST_LINES && lines.every((line) => line.length <= LONGEST_LINE))
    return lines;
  throw textError('large-diagram', { most: MAX_SIDE });
}

/** A tab is a space, unless it marks blank cells in a spreadsheet's rows, which all have as many. */
function withoutTabs(text: string): string {
  const rows = text.split('\n').filter((line) => line.includes('\t') && line.trim());
  const isSheet =
    new Set(rows.map((row) => row.split('\t').length)).size === 1 &&
    rows.length > 1 &&
    rows.every((row) => !/[^\s-] *\S/u.test(row)) &&
    rows.some((row) => /^\t|\t\t\S/.test(row));
  return text.replaceAll('\t', isSheet ? ',' : ' ');
}

/** Whether a line with a word in it is mostly cells, so that leaving it out would lose a row. */
function isSpoiltRow(line: string, signs: Set<string>): boolean {
  const parts = line.split(/[\s,;]+/).filter(Boolean);
  const cells = parts.filter((part) => [...part].every((sign) => signs.has(sign)));
  const opensWithRow = cells[0] === parts[0] && parts[0].length > 2 && new Set(parts[0]).size > 1;
  return (
    opensWithRow ||
    hasNoteBeside(line, signs) ||
    (cells.length > 1 && 2 * cells.length >= parts.length && !/[=:]|--|##|\*\*/.test(line))
  );
}

/** As in "x x x    <- top". One sign may be new, since this row may hold the only vacancy. */
function hasNoteBeside(line: string, signs: Set<string>): boolean {
  const row = /^(\S(?: \S)*|\S{3,}) {2,}(?![ =:])/u.exec(line.trim())?.[1];
  return (
    row !== undefined && [...row].filter((sign) => sign !== ' ' && !signs.has(sign)).length <= 1
  );
}

/** Rows are spelled with few letters, and nearly always with x, o, p and h. */
function hasProseWord(line: string): boolean {
  return (line.toLowerCase().match(/\p{L}{2,}/gu) ?? []).some((word) => {
    const others = new Set(word.replace(/[xoph]/g, '')).size;
    const counting = 'abcdefghijklmnopqrstuvwxyz'.startsWith(word);
    return !counting && others >= 2 && (new Set(word).size >= 3 || /\P{ASCII}/u.test(word));
  });
}

/** The rows of `[[1, 1], [1, 0]]`, however it is laid out. */
function nestedRows(text: string): Excerpt | undefined {
  const start = text.search(/[[{(]\s*[[{(](?!\s*["']\w+["'] ?:)/);
  if (start < 0) return undefined;
  // A list with a name of its own, as in `"goal": [1, 1]`, is no row.
  const row = /[[{(](?<!\p{L}{3}"? ?[:=] ?.)([^[\]{}()]+)[\]})]/gu;
  row.lastIndex = start;
  const rows = [...text.matchAll(row)];
  if (rows.length < 2) return undefined;
  return {
    lines: rows.map(([, cells]) => cells.replace(/\s+/g, ' ').trim()),
    ...around(rows, text),
  };
}

/** The rows of `["  xxx  ", "xxxoxxx"]`. */
function quotedRows(text: string): Excerpt | undefined {
  const rowIn = (match: RegExpExecArray): string => (match[1] ?? match[2]).replace(/\\n$/, '');
  const keyless = text.replace(/"\w+" ?:/g, (key) => ' '.repeat(key.length));
  const rows = [...keyless.matchAll(QUOTED)].filter((match) => !isProse(rowIn(match)));
  const oneCell = new RegExp(`^(?:.?|-\\d|${CELL_WORDS})$`, 'iu');
  const lines = rows.map(rowIn);
  return lines.some((row) => !oneCell.test(row)) ? { lines, ...around(rows, text) } : undefined;
}

/** The text before the first match, and after the last. */
export function around(matches: RegExpExecArray[], text: string): Omit<Excerpt, 'lines'> {
  const last = matches.at(-1)!;
  return {
    above: text.slice(0, matches[0].index).split('\n'),
    below: text.slice(last.index + last[0].length).split('\n'),
  };
}

/** Puzzle files often open with the board's size, as in "7 7". */
function withoutSizes(lines: string[]): string[] {
  const [first = '', ...rest] = lines;
  const size = /^([3-9]|[1-9]\d)(?:[ x,]{1,3}\d\d?)?:?$/i.exec(first.trim())?.[1];
  const isRow = size !== undefined && [...size].every((digit) => rest.join('').includes(digit));
  return size && (!isRow || Number(size) === rest.length) ? rest : lines;
}
