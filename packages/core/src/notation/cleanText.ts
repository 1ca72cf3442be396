import { shown } from '../model/errors.js';
import { textError } from './errors.js';

const MAX_BYTES = 1_000_000;

/** Nobody types a longer text, so it is not searched for the slips and short cuts of typing. */
export const LONGEST_TYPED = 20_000;

/** Checks pasted text, and evens out line ends, spaces, dashes, quotes and invisible marks. */
export function cleanText(text: string): string {
  if (typeof text !== 'string') {
    throw textError('not-text', { value: shown(text) });
  }
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) {
    throw textError('too-long', { megabytes: MAX_BYTES / 1e6 });
  }
  return evenLines(text)
    .replace(/\u3000/g, ' ')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[—–]/g, '-');
}

/** The part of `cleanText` that leaves long dashes and wide signs, which say how a diagram was typed. */
export function evenLines(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/\p{Default_Ignorable_Code_Point}|(?![\n\t])\p{Cc}/gu, '')
    .replace(/(?![ \u3000])\p{Zs}/gu, ' ')
    .replace(/(?![-—–])[\p{Pd}−]/gu, '-')
    .replace(/^[ \t]{0,8}```\w*/gm, '')
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'");
}

/** Spreadsheets may write every whole number as "1.0". Beside "4.2" it is a pair of coordinates. */
export function withoutDecimals(text: string): string {
  const whole = /(?<=(?:^|[\s,;:"[(|])-?\d{1,3})\.0+(?![^\s,;"\])}|])/gm;
  const isSheet =
    /\d\.0+"?[ \t,;|]{1,9}"?-?\d+\.0|: ?\d+\.0\b/.test(text) && !/\d\.0*[1-9]/.test(text);
  return isSheet ? text.replace(whole, (zeros) => ' '.repeat(zeros.length)) : text;
}

/** The fields of a text that is one JSON object. Undefined for any other text. */
export function jsonFields(text: string): [name: string, value: unknown][] | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  try {
    return Object.entries(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** A field's value as text: a string as it stands, and anything else as JSON. */
export const fieldText = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value);
