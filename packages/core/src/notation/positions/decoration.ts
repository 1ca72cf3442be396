// Rubs out what is drawn round the holes: lattice lines, frames, and row and column labels.
// Every symbol keeps its place.
import { BLANK } from './cells.js';

const STROKES = /[/\\|─-╿]/g;
const BARS = /[|│┃║]/;

const spaces = (text: string): string => ' '.repeat(text.length);

/** How a diagram's labels name its rows, where that differs from our way. */
export interface RowLabels {
  readonly fromBottom?: boolean;
  readonly lettered?: boolean;
}

/** With `barsAreCells` there are no lines or frames, since `|` is one of the symbols. */
export function withoutDecoration(
  lines: readonly string[],
  barsAreCells?: boolean,
): { rows: string[]; labels: RowLabels } {
  if (barsAreCells) return withoutLabels(lines);
  const { rows, labels } = withoutLabels(withoutRules(lines).map(withoutLedges));
  return { rows: withoutLattice(rows), labels };
}

/** Where a frame follows the board's outline, a stretch of it lies at both ends of a row. */
function withoutLedges(line: string): string {
  const ledges =
    /^(.{0,40}?)([+.][-=]+[+']|_+\|)( ?[^\s+|].*[^\s+|] ?)([+'][-=]+[+.]|\|_+)(\s*\w{0,3}\s*)$/;
  return line.replace(ledges, (all, before: string, left: string, row: string, _, after: string) =>
    /^\s*\w{0,3}\s*$/.test(before) && /^ |[^-+.=]/.test(row)
      ? before + spaces(left) + row + after
      : all,
  );
}

/** Drops lines such as `+---+---+`, unless their signs are the diagram's own symbols. */
function withoutRules(lines: readonly string[]): string[] {
  const isRule = (line: string): boolean =>
    /^[\s+=_:/\\|─-╿-]*$/.test(line) &&
    /--|==|__|[+:]-|[─-╿]/.test(line) &&
    !/[│┃║] +[│┃║]/.test(line);
  const others = lines.filter((line) => !isRule(line));
  if (others.some((line) => BARS.test(line) || /[/\\]/.test(line))) return others;
  const isPlain = (line: string): boolean => /^(?:-{3,}|={3,}|─+)$/.test(line.trim());
  const drawn = lines.filter((line) => !isPlain(line));
  const signs = new Set(drawn.join(''));
  const lengths = new Set(drawn.map((line) => line.trim().length));
  return lines.filter((line) => {
    const rule = line.trim();
    return !isPlain(rule) || signs.has(rule[0]) || lengths.has(rule.length);
  });
}

function withoutLabels(lines: readonly string[]): { rows: string[]; labels: RowLabels } {
  let rows = lines.filter((line, index) => {
    const labels = line.match(/\s/.test(line.trim()) || /[,;]/.test(line) ? /\d+|[a-z]/gi : /\w/g);
    const atEdge = index === 0 || index === lines.length - 1;
    return !(atEdge && labels && counts(labels) && (labels.length > 3 || !/\d/.test(labels[0])));
  });
  let found: RowLabels = {};
  for (const pattern of [/^[\s|]*(\d+|[a-z])(?:[:)]|\.(?= ))?/i, /(?<![\d])(\d{1,3}|[a-z])$/i]) {
    const drawn = rows.filter((line) => /[^\s/\\|]/.test(line));
    const labels = drawn.map((line) => pattern.exec(line.trimEnd())?.[1] ?? '');
    // Three rows that open with 0, 1 and 2 may well be cells.
    if (!counts(labels) || (labels.length === 3 && labels.includes('0'))) continue;
    rows = rows.map((line) => line.trimEnd().replace(pattern, spaces));
    found = { fromBottom: valueOf(labels[0]) > valueOf(labels[1]), lettered: /\D/.test(labels[0]) };
  }
  return { rows, labels: found };
}

const valueOf = (label: string): number =>
  /\d/.test(label) ? Number(label) : parseInt(label, 36) - 9;

/** Whether the labels count up from 0, 1 or a, or down to them. */
function counts(labels: readonly string[]): boolean {
  const values = labels.map(valueOf);
  if (values[0] > values[1]) values.reverse();
  const rises = values.every((value, index) => value === values[0] + index);
  return values.length >= 3 && values[0] <= 1 && rises;
}

function withoutLattice(lines: readonly string[]): string[] {
  const boxed = lines.some((line) => /[|│] ?[^\s|│] ?[|│] ?[^\s|│] ?[|│]/.test(line));
  const rows = lines.filter((line) => /[^\s/\\|─-╿]/.test(line) || (boxed && BARS.test(line)));
  // A dash is a line, and not a symbol, when it joins every two neighbours.
  const joinsAll = rows.every(
    (row) => !/^\s*-|-\s*$|[^\s-] ?[^\s-]/u.test(row.replace(/\s+/g, ' ')),
  );
  const dashed = joinsAll || (!boxed && rows.length < lines.length);
  return rows.map((row) => {
    const marked = (boxed ? row.replace(/(?<=[|│]) {1,3}(?=[|│])/g, blankCell) : row)
      .replace(/(?<=[[(]) (?=[\])])/g, BLANK)
      .replace(STROKES, ' ')
      .replace(/[[\]{}()]/g, ' ');
    return dashed ? marked.replaceAll('-', ' ') : marked;
  });
}

const blankCell = (box: string): string =>
  box.length === 1 ? BLANK : ` ${BLANK}`.padEnd(box.length);
