// Finds where a text mentions holes, and what stands between them, without yet knowing which
// holes they are.
import { ARROW, FILLER, OVER, TO, word } from '../vocabulary.js';
import { isDirectionWord, readHeading, type Heading } from './directions.js';
import type { Line } from './remarks.js';

/** How holes are written: `d4`, `17`, `(3, 3)`, or one character such as `C`. */
export type Spelling = 'name' | 'number' | 'pair' | 'character';

export interface Mention {
  /** As written, but a pair is always `3,3`. It may be a slip that names no hole. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** What stands between the mention before and this one. */
  readonly gap: Gap;
  /** The directions written after it, as in "d6 up". */
  readonly heading?: Heading;
}

type Span = Omit<Mention, 'gap'>;

const TOKENS = [
  /(?<=\d)(?:x|to)(?=[a-z]?\d)/, // The link in "d2xd4".
  /[a-z]{1,2}\d+|\d+[a-w](?![\p{L}\d])/u, // A name, either way round.
  /(?<=[([])-\d+|\d+/,
  /[\p{Script=Latin}\p{Script=Cyrillic}]+/u,
  /(?<=\d-)(?=[?,;]|$)/, // The missing hole in "d2-".
  /\?(?<=(?:^|\n|[,;] ?)\?)\?*(?=[-,;\n]|$)/, // An unknown one.
];

const TOKEN = /* @__PURE__ */ anyOf(TOKENS);

const NAME = /^(?:[a-z]{1,2}\d+|\d+[a-z])$/i;
const NUMBER = /^-?\d+$/;
const WITHIN_PAIR = /^[ ,;:./|[\]]*(?:"?(?:col|column|row|[xy])[":= ]*)?$/i;

/** Two letters or more. Digits and signs sort before letters, and comparing beats a pattern. */
const isWord = (token: string): boolean =>
  token.length > 1 && token[0] >= 'A' && token[token.length - 1] >= 'A';

function anyOf(patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'giu');
}

/** The spellings worth a try. Names are plain to see, so they are never taken for numbers. */
export function spellingsOf(text: string): Spelling[] {
  let [names, numbers, letters] = [0, 0, 0];
  for (const token of text.match(TOKEN) ?? []) {
    if (isWord(token)) continue;
    if (NUMBER.test(token)) numbers++;
    else if (token.length === 1) letters++;
    else if (NAME.test(token)) names++;
  }
  if (2 * names > numbers) return ['name'];
  return letters > 0 ? ['character', 'number', 'pair'] : ['number', 'pair'];
}

export function findMentions(
  text: string,
  spelling: Spelling,
  readGap: (text: string) => Gap,
): Mention[] {
  const spans: Span[] = [];
  // `matchAll` would copy the pattern for every line.
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { 0: token, index: start } = match;
    // A missing hole is an empty match, which would be found for ever.
    if (!token) TOKEN.lastIndex++;
    const end = start + token.length;
    // A word matters only beside a dash, where it may be a slip.
    if (isWord(token) && text[end] !== '-' && text[start - 1] !== '-' && text[start - 2] !== '-')
      continue;
    const span = { text: token, start, end };
    if (isHole(token, spelling) || isSlip(span, text)) spans.push(span);
  }
  return (spelling === 'pair' ? inPairs(spans, text) : spans).map((span, index, all) => ({
    text: span.text,
    start: span.start,
    end: span.end,
    gap: readGap(text.slice(all[index - 1]?.end ?? 0, span.start)),
  }));
}

function isHole(token: string, spelling: Spelling): boolean {
  if (NAME.test(token)) return true;
  if (spelling === 'name') return false;
  return NUMBER.test(token) || (spelling === 'character' && token.length === 1);
}

/** Whether a token stands where only a hole can. Passing over it would lose a jump unseen. */
function isSlip({ text: token, start, end }: Span, text: string): boolean {
  if (token[0] === '?') return true;
  const isNumber = NUMBER.test(token);
  const [before, after] = [text.slice(Math.max(start - 3, 0), start), text.slice(end, end + 6)];
  if (isNumber && /^(?:-[a-z]| ?(?:-|->|→|to) ?)\d/i.test(after)) return true;
  if (isNumber && isDirectionWord(/^ (\w*)/.exec(after)?.[1] ?? '')) return true;
  const dashed =
    /\d-[ >-]?$/.test(before) ||
    (token.length <= 2 && /^-[a-z]?\d/i.test(after)) ||
    (token.length === 1 && /^-[a-z]\b/i.test(after));
  const linking = `|${TO}|${OVER}|`.includes(`|${token.toLowerCase()}|`);
  return dashed && (token === 'a' || !linking) && !isDirectionWord(token);
}

/** Joins numbers two by two, each pair with its own brackets. */
function inPairs(numbers: Span[], text: string): Span[] {
  const pairs: Span[] = [];
  for (let index = 0; index < numbers.length; index++) {
    const [first, second] = [numbers[index], numbers[index + 1]];
    if (!second || !WITHIN_PAIR.test(text.slice(first.end, second.start))) {
      pairs.push(first);
      continue;
    }
    const before = text.slice(Math.max(first.start - 2, 0), first.start);
    const opening = /[([{<] ?$/.exec(before)?.[0];
    const closing = /^ ?[)\]}>]/.exec(text.slice(second.end, second.end + 2))?.[0];
    const [left, right] = opening && closing ? [opening.length, closing.length] : [0, 0];
    const [start, end] = [first.start - left, second.end + right];
    pairs.push({ text: `${first.text},${second.text}`, start, end });
    index++;
  }
  return pairs;
}

/** What stands between two holes. */
export interface Gap {
  /** A `link` is an arrow or words, a `pause` is a space or a comma, and a `break` ends a line. */
  readonly kind: 'link' | 'pause' | 'break';
  /** Equal for gaps that are written alike. */
  readonly key: string;
  readonly worded: boolean;
  /** Set when it ends in a word that we know to lead to a jump's next hole. */
  readonly leadsTo?: 'landing' | 'jumped';
}

/** Makes a function that sorts gaps. It remembers them, since a text repeats a few. */
export function gapReader(): (text: string) => Gap {
  const ending = (words: string): RegExp =>
    new RegExp(`${word(words)}(?: (?:the )?(?:peg|hole|position|land on))?[^\\p{L}]{0,4}$`, 'u');
  const [landing, jumped] = [ending(TO), ending(OVER)];
  const arrow = new RegExp(ARROW, 'u');
  const wrapped = new RegExp(`^ ?(?:,|${ARROW}{1,3}|to)\\n$`, 'u');

  function read(text: string): Gap {
    const key = wrapped.test(text) ? text.trim() : text;
    const worded = /\p{L}/u.test(key);
    if (key.includes('\n') || /\p{L}[,;.] ?$|[.!] \p{L}/u.test(key))
      return { kind: 'break', key, worded };
    if (worded) {
      const leadsTo = landing.test(key) ? 'landing' : jumped.test(key) ? 'jumped' : undefined;
      return { kind: 'link', key: key.trim(), worded, leadsTo };
    }
    // An arrow's spaces count, as they may be all that parts the jumps of "4-1 - 6-4".
    if (arrow.test(key) && !/[,;]/.test(key)) return { kind: 'link', key, worded };
    return { kind: 'pause', key: key.replaceAll(' ', ''), worded };
  }

  const known = new Map<string, Gap>();
  return (text) => {
    if (!known.has(text)) known.set(text, read(text.toLowerCase()));
    return known.get(text)!;
  };
}

/**
 * The lines of jumps, without titles and notes. In doubt a line is kept: at worst that gives an
 * error, whereas dropping it could lose a jump. A second version lacks a first line that may be a title.
 */
export function jumpLines(
  all: readonly Line[],
  spelling: Spelling,
  readGap: (text: string) => Gap,
): Line[][] {
  type Mentioning = Line & { mentions: Mention[] };
  const link = new RegExp(`^ ?(?:${ARROW}|${word(`${TO}|${OVER}|jumps|jumped|moves to`)})`, 'iu');
  const mayMention =
    spelling === 'character' ? /[\d?-]|(?<![a-z])[a-z](?![a-z])|[^ -~]/i : /[\d?-]/;
  // Words and then one number are no jump, and saying so here saves most of the time on prose.
  const isSentence = (text: string): boolean =>
    spelling !== 'character' &&
    hasOtherWords(/^([a-z]+) [^\d?-]*\d+[^\d?-]*$/i.exec(text)?.[1] ?? '');
  const lines = all
    .filter(({ text }) => mayMention.test(text) && !isSentence(text))
    .map(({ text, source }) => ({ text, source, mentions: findMentions(text, spelling, readGap) }))
    .filter(({ mentions }) => mentions.length > 0);
  const usualGap = commonest(lines.flatMap(({ mentions }) => mentions[1]?.gap.key ?? []));

  function holdsJumps({ text, mentions: [first, ...rest] }: Mentioning): boolean {
    if (!hasWord(text)) return true;
    const opensWithHole = !hasOtherWords(text.slice(0, first.start));
    const after = text.slice(first.end);
    if (opensWithHole && (rest.length > 0 || link.test(after) || readHeading(after))) return true;
    return rest.some(
      ({ gap }) => gap.key === usualGap || gap.leadsTo || (gap.kind === 'link' && !gap.worded),
    );
  }

  /** As in "Central game, d4 to d4" or "Holes are numbered 1-15", but not "Solution: d2-d4". */
  function mayBeTitle({ text, mentions }: Mentioning, next: Line): boolean {
    if (mentions.length === 2 && mentions[0].text === mentions[1].text) return hasWord(text);
    const opening = text.slice(0, mentions[0].start).replace(/^solution ?:/i, '');
    return (
      mentions.length <= 4 && hasOtherWords(opening) && !next.text.startsWith(opening.slice(0, 4))
    );
  }

  const kept = lines.filter(holdsJumps);
  return kept.length > 1 && mayBeTitle(kept[0], kept[1]) ? [kept, kept.slice(1)] : [kept];
}

const KNOWN_WORDS = /* @__PURE__ */ new RegExp(word(`${TO}|${OVER}|${FILLER}`), 'giu');

/** Whether the text has words besides those that a line of jumps is made of. */
export const hasOtherWords = (text: string): boolean => hasWord(text.replace(KNOWN_WORDS, ''));

const hasWord = (text: string): boolean => /\p{L}{3}|(?!\p{ASCII})\p{L}/u.test(text);

/** A tie goes to the later, as titles come first. */
function commonest(keys: string[]): string | undefined {
  const counts = new Map<string | undefined, number>();
  let best: string | undefined;
  for (const key of keys) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
    if (counts.get(key)! >= (counts.get(best) ?? 0)) best = key;
  }
  return best;
}
