// Takes out what is plainly not a hole: comments, labels, list numbers and counts.
import { ARROW, COUNTED, DIRECTION, OVER, TO, word } from './vocabulary.js';

const COMMENT = /\/\*(?:(?!\/\*)[^])*?\*\/|(?:\/\/|#(?!\d)|^ ?(?:[;%]|-- (?=\p{L}{3}))).*/gmu;
const MARKUP = /\*\*|__|`|<\/?[a-z]{1,6}[1-6]? ?\/?>/gi;
const DATE_OR_ORDINAL = /\b(?:\d{4}-\d\d-\d\d|\d{1,3}(?:st|nd|rd|th))\b/gi;

/** Indented JSON spreads one jump over several lines. */
const WRAPPED_JSON = /\n(?="\w+" ?:)|(?<=^\d{1,5},)\n(?=\d+,?$)/gm;
/** The line break between "From: 4" and "To: 1". */
const WRAPPED_FIELD = /\n(?=(?:over|to) ?[:=])/gi;
/** The fields of `{ "to": 1, "from": 4 }`. */
const LANDING_FIRST = /(?<=\{)(?= ?"to")[^{}]*(?=\})/gi;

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

/** The text's lines, with only holes left as numbers as far as punctuation can tell. */
export function withoutRemarks(text: string): string[] {
  const plain = text
    .trim()
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .replace(COMMENT, '')
    .replace(MARKUP, '')
    .replace(DATE_OR_ORDINAL, '')
    .replace(BANNER, '$1')
    .replace(LIST_TITLE, '')
    .replace(WRAPPED_JSON, '')
    .replace(WRAPPED_FIELD, ' ')
    .replace(LANDING_FIRST, reverseFields);
  const lines = withoutCounts(withoutBracketedRemarks(plain))
    .replace(STEP, '\n')
    .replace(HEADING, '')
    .replace(LABEL, (label) => label.replace(/\b[a-z]?\d+|\d+/i, ''))
    .split('\n')
    .map((line) => withoutListNumbers(line.replace(/ +/g, ' ').trim()).trim())
    .filter(Boolean);
  return withoutBareCount(lines);
}

function reverseFields(object: string): string {
  const fields = object.trim().split(/, ?(?=")/);
  return fields.reverse().join();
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
    isAside(group, start) || isComment(group.slice(1, -1).trim()) ? ' ' : group,
  );
}

/** Brackets hold a comment when it opens or closes with a word: "(takes 7)", but not "(4 to 1)". */
function isComment(content: string): boolean {
  if (/\p{L}{2}[.!?]?$/u.test(content)) return true;
  const opensWithWord = /^\p{L}{2,}[ :,]/u.test(content);
  const opensJump = /^(?:from|von|de|peg|jump|move|row|col|column)\b\D*\d+\D+\d/i.test(content);
  return opensWithWord && !opensJump;
}

/** "Pegs left: 13" */
const TALLY = /\b(?:left|remaining|moves|jumps|pegs|total) ?[:=] ?\d+\.?$/gim;

/** "18 moves" is a count, but "4 jumps up to 1", "4 jumps 2" and "peg 4 jumps" are not. */
function withoutCounts(text: string): string {
  const number = '(?<![\\p{L}\\d#-]|\\d,|peg |hole )\\d+';
  const goesOn = `(?: (?:${DIRECTION})){0,2} ${word(`${TO}|${OVER}`)}| \\d`;
  // With its line breaks lost, a list runs on as "… to 1 Move from 6 …".
  const nextJump = ' (?:move|jump) (?:from|peg|the) ';
  const counted = `(?!${nextJump})[ -]${word(COUNTED)}(?!${goesOn})`;
  return text.replace(new RegExp(`${number}(?=${counted})`, 'giu'), '').replace(TALLY, '');
}

/** A number alone on the first or last line is a count if as many lines of jumps go with it. */
function withoutBareCount(lines: string[]): string[] {
  const count = String(lines.filter((line) => /\d\D+\d/.test(line)).length);
  if (count === '0') return lines;
  if (lines[0] === count) return lines.slice(1);
  const closes = lines.at(-1) === count && /[\d)\].]$/.test(lines.at(-2)!);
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
export function withoutCounter(lines: readonly string[]): string[] | undefined {
  let next: number | undefined;
  let [rows, counted] = [0, 0];
  const rest = lines.map((line) => {
    const parts = /^\D{0,12}?(?<![a-z\d])(\d+)[ .,;:|-]{1,9}(?=\D*\d+\D+\d)/i.exec(line);
    if (!parts) return line;
    rows++;
    const number = Number(parts[1]);
    if (next === undefined ? number > 1 : number !== next) return line;
    next = number + 1;
    counted++;
    return line.slice(parts[0].length);
  });
  return counted >= 2 && 2 * counted > rows ? rest : undefined;
}
