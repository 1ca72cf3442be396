// Takes out what is plainly not a hole: comments, labels, list numbers and counts.
import { ARROW, COUNTED, DATE, DIRECTION, FILLER, OVER, TO, word } from '../vocabulary.js';

const BLOCK_COMMENT = /\/\*(?:(?!\/\*)[^])*?\*\//g;
const LINE_COMMENT = /(?:\/\/|#(?!\d)|^ ?(?:[;%]|-- (?=\p{L}{3}))).*/gmu;
const MARKUP = /\*\*|__|`|<\/?[a-z]{1,6}[1-6]? ?\/?>/gi;
const ORDINAL = /\b\d{1,3}(?:st|nd|rd|th)\b/gi;

/** Indented JSON spreads one jump over several lines. */
const WRAPPED_JSON = /\n(?="\w+" ?:)|(?<=^\d{1,5},)\n(?=\d+,?$)/gm;
/** The line break between "From: 4" and "To: 1". */
const WRAPPED_FIELD = /\n(?=(?:over|to) ?[:=])/gi;

/** "Move 3: " or "Move 3 of 13: " */
const STEP = /\b(?:move|step|jump) ?#?\d+(?:(?:\/| of )\d+)?: /gi;
/** The rules round "--- Move 3 ---", which would pass for arrows. */
const BANNER = /^[-=]{2,80} ?(\p{L}.{0,80}?) ?[-=]{2,80}$/gmu;
/** The title in "Moves: 1. 4-1 2. 6-4". */
const LIST_TITLE = /^[^\d\n]{1,60}: (?=1[.)] )/gm;
/** "Problem 4, a2 to b2: ", with at least two jumps after it. */
const HEADING =
  /^(?:problem|puzzle|solution|triangle|board)[^:\n]{0,80}: (?=(?:[^\d\n]{0,9}\d{1,3}\b){4})/gim;
/** "Hole 13 empty: ". Its words stay, to show that a line without jumps is prose. */
const LABEL = /^[ *>-]{0,3}\p{L}{3}[^\d:\n]{0,60}\d{1,4}[^\d:\n]{0,60}:(?= )/gmu;

/** A line with only holes left as numbers, as far as punctuation can tell. */
export interface Line {
  readonly text: string;
  /** Which of the text's own lines it comes from. */
  readonly source: number;
}

export interface PlainText {
  readonly sources: string[];
  readonly lines: Line[];
  /** Comments of several lines. `remarksIn` finds the others. */
  readonly comments: string[];
}

/** With `leftIsCount`, "6 left" says how many pegs remain, and not which way peg 6 goes. */
export function withoutRemarks(text: string, leftIsCount: boolean): PlainText {
  const even = text.trim().replace(/\s{2,}|\t/g, (space) => (space.includes('\n') ? '\n' : ' '));
  const joined = even
    .replace(BLOCK_COMMENT, '')
    .replace(WRAPPED_JSON, '')
    .replace(WRAPPED_FIELD, ' ');
  // From here on no line is joined or parted, so each can be traced to its source.
  const plain = joined
    .replace(LINE_COMMENT, '')
    .replace(MARKUP, '')
    .replace(DATE, '')
    .replace(ORDINAL, '')
    .replace(BANNER, '$1')
    .replace(LIST_TITLE, '');
  const lines: Line[] = [];
  withoutCounts(withoutBracketedRemarks(plain), leftIsCount)
    .replace(STEP, '\r')
    .replace(HEADING, '')
    .replace(LABEL, (label) => label.replace(/\b[a-z]?\d+|\d+/i, ''))
    .replace(/ {2,}/g, ' ')
    .split('\n')
    .forEach((line, source) => {
      for (const part of /[\p{L}\d?]/u.test(line) ? line.split('\r') : []) {
        const text = withoutListNumbers(part.trim()).trim();
        if (text) lines.push({ text, source });
      }
    });
  return {
    sources: joined.split('\n'),
    lines: withoutBareCount(lines),
    comments: even.match(BLOCK_COMMENT) ?? [],
  };
}

/** The comments in a line of jumps. */
export function remarksIn(line: string): string[] {
  const bracketed = line.replace(LINE_COMMENT, '').match(INNERMOST) ?? [];
  return [...bracketed.filter(isComment), ...(line.match(LINE_COMMENT) ?? [])];
}

const INNERMOST = /[([{][^()[\]{}\n]*[)\]}]/g;
const CONTEXT = 8;

function withoutBracketedRemarks(text: string): string {
  // A colon beside a bracket ends a label, and links nothing.
  const link = `(?!:)(?:${ARROW}|${word(`${TO}|${OVER}`)})`;
  const [linkBefore, linkAfter] = [`${link} ?$`, `^ ?${link}`].map(
    (source) => new RegExp(source, 'iu'),
  );

  /** A lone number is an aside, unless it is part of a jump, as in "[4] -> [1]" or "[3][1]". */
  function isAside(group: string, start: number): boolean {
    if (!/^. ?\d+ ?.$/.test(group)) return false;
    const before = text.slice(Math.max(start - CONTEXT, 0), start);
    const after = text.slice(start + group.length, start + group.length + CONTEXT);
    const isIndex = (before.slice(-1) + group + after.slice(0, 1)).includes('][');
    return !isIndex && !linkBefore.test(before) && !linkAfter.test(after);
  }

  return text.replace(INNERMOST, (group, start: number) =>
    isAside(group, start) || isComment(group) ? ' ' : group,
  );
}

const ENDS_IN_DIRECTION = /* @__PURE__ */ new RegExp(
  `^(?:[a-z]?\\d[\\d, ]* )?(?:${DIRECTION}|[ns][ew])$`,
  'i',
);
const OPENS_JUMP = /* @__PURE__ */ new RegExp(
  `^(?:(?:${FILLER}|last|lastly|also)[ ,:]+)+[a-z]?\\d+\\D+\\d`,
  'i',
);

/** Brackets hold a comment when it opens or closes with a word: "(takes 7)", but not "(then 4-1)". */
function isComment(group: string): boolean {
  const content = group.slice(1, -1).trim();
  if (/\p{L}{2}[.!?]?$/u.test(content))
    return !ENDS_IN_DIRECTION.test(content) || /^\d+ left$/i.test(content);
  if (!/^\p{L}{2,}[ :,]/u.test(content)) return false;
  const opensJump = /^(?:from|von|de|peg|jump|move|row|col|column)\b\D*\d+\D+\d/i.test(content);
  return (
    !opensJump && !(/^(?:then|and|finally|last|next)/i.test(content) && OPENS_JUMP.test(content))
  );
}

/** "Pegs left: 13" */
const TALLY = /\b(?:left|remaining|moves|jumps|pegs|total) ?[:=] ?\d+\.?$/gim;

/** "18 moves" is a count, but "4 jumps up to 1", "4 jumps 2" and "peg 4 jumps" are not. */
function withoutCounts(text: string, leftIsCount: boolean): string {
  const number = '(?<![\\p{L}\\d#-]|\\d,|peg |hole )\\d+';
  const goesOn = `(?: (?:${DIRECTION})){0,2} ${word(`${TO}|${OVER}`)}| \\d| (?!left)(?:${DIRECTION})`;
  // With its line breaks lost, a list runs on as "… to 1 Move from 6 …".
  const nextJump = ' (?:move|jump) (?:from|peg|the) ';
  const counted = `(?!${nextJump})[ -]${word(leftIsCount ? `${COUNTED}|left` : COUNTED)}(?!${goesOn})`;
  return text.replace(new RegExp(`${number}(?=${counted})`, 'giu'), '').replace(TALLY, '');
}

/** A number alone on the first or last line is a count if as many lines of jumps go with it. */
function withoutBareCount(lines: Line[]): Line[] {
  if (!/^\d+$/.test(lines[0]?.text) && !/^\d+$/.test(lines.at(-1)?.text ?? '')) return lines;
  const count = String(lines.filter(({ text }) => /\d\D+\d/.test(text)).length);
  if (count === '0') return lines;
  if (lines[0].text === count) return lines.slice(1);
  const closes = lines.at(-1)!.text === count && /[\d)\].]$/.test(lines.at(-2)!.text);
  return closes ? lines.slice(0, -1) : lines;
}

const LIST_NUMBER = /^((?:[*>•-] )?(?:(?:move|step|jump) ?)?#?)\d+ ?(?:\)|[:.](?![\d.]))/i;

/** A list number after a jump, but not the end of a coordinate such as "(4, 2)". */
const LATER_NUMBER = /(?<=[\d)\]][.,;]? )(?<!\([\d ,;]{1,12})(\d+)[.:)](?= ?[\p{L}\d([])/gu;

/** Drops the number that opens a line, and those that count on from it: "1. 4-1 2. 6-4". */
function withoutListNumbers(line: string): string {
  const [opening, prefix] = LIST_NUMBER.exec(line) ?? [];
  if (!opening) return line;
  let next = parseInt(opening.slice(prefix!.length)) + 1;
  return line.slice(opening.length).replace(LATER_NUMBER, (marker, number: string) => {
    if (Number(number) !== next) return marker;
    next++;
    return '; ';
  });
}

/** The lines without a bare first column that counts them, or undefined if there is none. */
export function withoutCounter(lines: readonly Line[]): Line[] | undefined {
  let next: number | undefined;
  let [rows, counted] = [0, 0];
  const rest = lines.map((line) => {
    const parts = /^\D{0,12}?(?<![a-z\d])(\d+)[ .,;:|-]{1,9}(?=\D*\d+(?:\D+\d|\W+[a-z]))/i.exec(
      line.text,
    );
    if (!parts) return line;
    rows++;
    const number = Number(parts[1]);
    if (next === undefined ? number > 1 : number !== next) return line;
    next = number + 1;
    counted++;
    return { ...line, text: line.text.slice(parts[0].length) };
  });
  return counted >= 2 && 2 * counted > rows ? rest : undefined;
}

/** The lines without the list numbers of "1.4-1 2.6-4", which could as well begin coordinates. */
export function withoutTightNumbers(written: readonly Line[]): Line[] | undefined {
  let next = 1;
  const lines = written.map(({ text, source }) => ({
    source,
    text: text.replace(/(?<=^|[ ,;:])(\d+)[.):] ?(?=[\p{L}\d([])/gu, (marker, number: string) => {
      if (Number(number) !== next) return marker;
      next++;
      return '; ';
    }),
  }));
  return next > 2 ? lines : undefined;
}

/** The lines with "ex, lj" spelled out as "e-x, l-j", or undefined if none is in that form. */
export function withLettersParted(written: readonly Line[]): Line[] | undefined {
  const isMove = (run: string): boolean =>
    /^(?:\p{L}{2}|[a-px]{3,16})$/iu.test(run) && !/(.)\1/.test(run);
  const lines = written.map((line) => {
    const text = line.text.replace(/^\p{L}[^:]{2,60}:/u, '');
    const runs = text.match(/[\p{L}\d]+/gu) ?? [];
    const isList = runs.some((run) => run.length === 2) || runs.length === 1;
    if (!isList || 3 * runs.filter(isMove).length < 2 * runs.length) return line;
    return { ...line, text: text.replace(/[\p{L}\d]+/gu, (run) => `${[...run].join('-')},`) };
  });
  return lines.some((line, index) => line !== written[index]) ? lines : undefined;
}

/** The lines with "42S" written as "42 S", which would otherwise be the name of a hole. */
export function withDirectionsParted(written: readonly Line[]): Line[] | undefined {
  const lines = written.map((line) => ({
    ...line,
    text: line.text.replace(/(?<=\b\d{1,3})[nsewudlr]\b/gi, ' $&'),
  }));
  return lines.some(({ text }, index) => text !== written[index].text) ? lines : undefined;
}
