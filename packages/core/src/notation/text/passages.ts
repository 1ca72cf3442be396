// Cuts a text where jumps begin and end, by the look of each line. The parsers have the last word.

/** Lines that name jumps, or the lines between them, where a diagram may be. */
export interface Passage {
  readonly namesJumps: boolean;
  readonly lines: string[];
}

const HOLE = /(?<![a-z\d])(?:[a-z]\d\d?|\d\d?[a-w]?)(?![a-z\d])/gi;
const WORD = /\p{L}{3}/u;
const DRAWN_WORD = /[xoph]+|true|false|null|none/gi;

/** Jumps that a count of the holes named would miss. */
const LINKED_HOLES = [
  /\b(?![xo][01])[a-z]\d\d?x?[a-z]\d\d?\b/i, // d2d4
  /\d[)\]]? ?(?:->|→|to) ?[([]?\d|\(\d, ?\d\)/i, // (2,0) to (0,0)
  /\b[a-gi-nq-w] ?(?:-|->|→|to) ?[a-z\d]\b/i, // D-A, but not the lattice line x-o
];

/** A hole, and the sign or word that leads on from it. */
const LINK = /(?<!\d)\d\d?[)\]]? ?(?:[\p{Pd}>→*]|(?:to|over|jump(?:s|ed) \w+) )/giu;

const NAMED_JUMP = /\b[a-z]\d\d?[-–][a-z]\d/i;

/** Three like symbols in a row, which nearly every diagram has. */
const DRAWN_ROW = /([^\s,-])[ ,]{0,3}\1[ ,]{0,3}\1/u;

/** A title can have a rule above and below it. */
const FEWEST_DRAWN_ROWS = 3;

export function passagesOf(text: string): Passage[] {
  const passages: Passage[] = [];
  for (const line of text.split(/\r\n?|\n/).filter((line) => line.trim())) {
    const namesJumps = mayNameJumps(line);
    if (passages.at(-1)?.namesJumps !== namesJumps) passages.push({ namesJumps, lines: [] });
    passages.at(-1)!.lines.push(line);
  }
  return passages;
}

export const hasDrawnRow = (text: string): boolean => DRAWN_ROW.test(text);

/** Whether the lines were meant for a diagram, even if they cannot be read as one. */
export const looksDrawn = (lines: string[]): boolean =>
  lines.filter((line) => !hasWord(line) && hasDrawnRow(line)).length >= FEWEST_DRAWN_ROWS;

/** Whether the lines are prose with at most one link, as "Figure 3-1" has. A solution has more. */
export const mayBeCaption = (lines: string[]): boolean =>
  lines.every((line) => hasWord(line) && !NAMED_JUMP.test(line)) &&
  (lines.join('\n').match(LINK) ?? []).length <= 1;

const hasWord = (line: string): boolean => WORD.test(line.replace(DRAWN_WORD, ''));

function mayNameJumps(line: string): boolean {
  if (LINKED_HOLES.some((pattern) => pattern.test(line))) return true;
  const holes = line.match(HOLE) ?? [];
  return new Set(holes).size > 1 && !isRowOfDigits(line, holes) && !areColumnLabels(holes);
}

/** Diagrams in digits use 0 to 2. Longer rows may also have 9, and the row's number at each end. */
function isRowOfDigits(line: string, holes: string[]): boolean {
  if (holes.every((hole) => /^[012]$/.test(hole))) return true;
  const cells = holes.slice(1, holes[0] === holes.at(-1) ? -1 : undefined);
  return cells.length >= 3 && cells.every((cell) => /^[0129]$/.test(cell)) && !/\d-\d/.test(line);
}

const areColumnLabels = (holes: string[]): boolean =>
  holes.length > 3 &&
  [0, 1].some((first) => holes.every((hole, index) => hole === `${first + index}`));
