import { shown } from '../model/errors.js';
import { textError } from './errors.js';

const MAX_BYTES = 1_000_000;

/** Checks pasted text, and evens out line ends, spaces, dashes, quotes and invisible marks. */
export function cleanText(text: string): string {
  if (typeof text !== 'string') {
    throw textError('not-text', { value: shown(text) });
  }
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) {
    throw textError('too-long', { megabytes: MAX_BYTES / 1e6 });
  }
  return text
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/\p{Default_Ignorable_Code_Point}|(?![\n\t])\p{Cc}/gu, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/^[ \t]{0,8}```\w*/gm, '')
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'");
}
