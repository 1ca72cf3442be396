// Cuts a text into diagrams and jumps by the look of its lines. The parsers have the last word.
import { fieldText, jsonFields } from '../cleanText.js';
import { isProse } from '../positions/diagramLines.js';
import { HEADING } from '../positions/parsePosition.js';
import { splitMargins } from '../positions/versions.js';
import { namesJumps } from '../vocabulary.js';

/** Lines that name jumps, or the lines between them, where a diagram may be. */
export interface Passage {
  readonly namesJumps: boolean;
  readonly lines: string[];
}

/** Jumps printed beside a diagram come out as a passage below it. */
export function passagesOf(text: string): Passage[] {
  const lines = fieldsAsLines(text) ?? text.split('\n');
  const passages: Passage[] = [];
  let beside: string[] = [];
  function add(line: string, namesJumps: boolean): void {
    if (passages.at(-1)?.namesJumps !== namesJumps) passages.push({ namesJumps, lines: [] });
    passages.at(-1)!.lines.push(line);
  }
  splitMargins(lines).forEach(({ row, notes }, index) => {
    const line = lines[index];
    if (!line.trim()) return passages.at(-1)?.lines.push(line);
    if (notes.some((note) => namesJumps(note) || /^\d$/.test(note))) {
      beside.push(...notes);
      return add(row, false);
    }
    if (!isJumps(line)) return add(line, false);
    for (const jumps of [...beside, line]) add(jumps, true);
    beside = [];
  });
  for (const jumps of beside) add(jumps, true);
  return passages;
}

/** Conway's letters run together, as in "ex, lj", have no digit to give them away. */
const isJumps = (line: string): boolean =>
  namesJumps(line.normalize('NFKC').replace(HEADING, '')) ||
  (/(?:\b[a-px]{2,8}[,;/] ?|\b[a-px]{2} ){2}[a-px]{2,8}\b/i.test(line) &&
    new Set(line.match(/[a-z]/gi)).size > 4);

/** A JSON object with a list of jumps among its fields, with each field on a line of its own. */
function fieldsAsLines(text: string): string[] | undefined {
  const fields = jsonFields(text) ?? [];
  const isJumpList = ([name, value]: [string, unknown]): boolean =>
    /^(?:moves|jumps|solution|steps)$/i.test(name) && typeof value !== 'number';
  if (!fields.some(isJumpList)) return undefined;
  const isRows = ([, value]: [string, unknown]): boolean =>
    Array.isArray(value) && value.length > 2 && !namesJumps(JSON.stringify(value));
  const [rows, jumps] = [
    fields.find((field) => !isJumpList(field) && isRows(field)),
    fields.find(isJumpList)!,
  ];
  const others = fields.filter((field) => field !== rows && field !== jumps);
  return [
    ...(rows ? [JSON.stringify(rows[1])] : []),
    ...fieldText(jumps[1]).split('\n'),
    ...others.map(([name, value]) => `// ${name}: ${JSON.stringify(value)}`),
  ];
}

/** Three like symbols in a row, which nearly every diagram has. */
export const hasDrawnRow = (text: string): boolean => /([^\s,-])[ ,]{0,3}\1[ ,]{0,3}\1/u.test(text);

/** A title can have a rule above and below it. */
const FEWEST_DRAWN_ROWS = 3;

/** Whether the lines were meant for a diagram, even if they cannot be read as one. */
export const looksDrawn = (lines: string[]): boolean =>
  lines.filter((line) => !isProse(line) && hasDrawnRow(line)).length >= FEWEST_DRAWN_ROWS;

/** What stands between a diagram and the next to say that one leads to the other. */
export const LEADS_ON = /(?<=^|\s)(?:-{1,3}>|={1,3}>|[→⇒⟶➡↓⇓⬇])(?=\s|$)/gmu;

/** The diagrams in some lines, one below the other or side by side, each with the caption above it. */
export function blocksOf(written: string[]): string[][] {
  const lines = written.map((line) => line.replace(LEADS_ON, (arrow) => ' '.repeat(arrow.length)));
  const counts = new Map<string, number>();
  for (const sign of lines
    .filter((line) => !isProse(line))
    .join('')
    .replace(/\s/g, ''))
    counts.set(sign, (counts.get(sign) ?? 0) + 1);
  const main = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!).slice(0, 3);
  const isRow = (line: string): boolean => {
    const signs = [...line.replace(/\s/g, '')];
    const isRule =
      /^(?:-{3,}|={3,})$/.test(line.trim()) && main.indexOf(signs[0]) !== 0 && signs.length > 8;
    const isCounter =
      /^\W*\d+\W*$/.test(line) &&
      signs.some((sign) => !main.slice(0, 2).includes(sign)) &&
      signs.length < 5;
    return signs.length > 0 && !isProse(line) && !isRule && !isCounter;
  };
  const rows = lines.flatMap((line, index) => (isRow(line) ? index : []));
  const gaps = rows.slice(1).map((row, at) => row - rows[at]);
  const usualGap = Math.min(...gaps);
  const period = gaps.every((gap) => gap === usualGap)
    ? periodOf(rows.map((row) => lines[row].replace(/\s/g, '').length))
    : Infinity;
  const ends = rows
    .filter((_, at) => at < gaps.length && (gaps[at] > usualGap || (at + 1) % period === 0))
    .map((row) => row + 1);
  return [0, ...ends]
    .map((first, at) => lines.slice(first, ends[at]))
    .flatMap((block) => sideBySide(block, isRow));
}

/** After how many rows their lengths come round again, in diagrams with nothing between them. */
function periodOf(lengths: number[]): number {
  const repeats = (period: number): boolean =>
    lengths.length % period === 0 &&
    lengths.every((length, row) => length === lengths[row % period]);
  const isBlock = repeats(1);
  const period = lengths.findIndex(
    (_, rows) => rows > 2 && (!isBlock || rows === lengths[0]) && repeats(rows),
  );
  return period < 0 ? Infinity : period;
}

/** Parts a block at the widest columns of space that run through all its rows. */
function sideBySide(block: string[], isRow: (line: string) => boolean): string[][] {
  const rows = block.filter(isRow).map((line) => [...line]);
  const width = Math.max(0, ...rows.map((row) => row.length));
  const outline = Array.from({ length: width }, (_, column) =>
    rows.some((row) => row[column]?.trim()) ? 'x' : ' ',
  ).join('');
  const gutters = [...outline.matchAll(/(?<=x) {2,}(?=x)/g)];
  const widest = Math.max(...gutters.map(([gutter]) => gutter.length));
  const cuts = gutters.filter(([gutter]) => gutter.length === widest).map(({ index }) => index);
  const parts = [0, ...cuts].map((left, at) =>
    rows.map((row) => row.slice(left, cuts[at]).join('')),
  );
  const isWide = (part: string[]): boolean => part.some((row) => row.replace(/\s/g, '').length > 2);
  if (cuts.length === 0 || !parts.every(isWide)) return [block];
  return parts.with(0, [...block.filter((line) => !isRow(line)), ...parts[0]]);
}
