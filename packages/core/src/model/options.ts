import { PegError, quote, wrongValue } from './errors.js';

/** A name this long is still recognisable with two letters wrong, as `timeLimit` is. */
const LONG_NAME = 8;

/** Whether `key` is `name` but for its case and one slip: a letter added, lost, changed or swapped. */
function isNearMiss(key: string, name: string): boolean {
  const [a, b] = [key, name].map((text) => [...text.toLowerCase().replace(/[-_]/g, '')]);
  // Another first letter makes another word: `legs` is no slip for `pegs`.
  if (a[0] !== b[0]) return false;
  while (a.length > 0 && a[0] === b[0]) [a, b].forEach((letters) => letters.shift());
  while (a.length > 0 && a.at(-1) === b.at(-1)) [a, b].forEach((letters) => letters.pop());
  const isSwap = a[0] === b[1] && a[1] === b[0];
  return Math.max(a.length, b.length) <= (isSwap || name.length >= LONG_NAME ? 2 : 1);
}

/**
 * Refuses options that are no object, or that misspell one of `names`: ignored, they would have
 * another question answered. Other keys pass, since callers spread in objects of their own.
 */
export function checkOptions(options: unknown, names: readonly string[] = []): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw wrongValue('invalid-option', 'Options are an object', options);
  }
  for (const option of Object.keys(options).filter((key) => !names.includes(key))) {
    const meant = names.find((name) => !(name in options) && isNearMiss(option, name));
    if (meant) {
      const message = `There is no option ${quote(option)}. Use ${meant}.`;
      throw new PegError('invalid-option', message, { option, meant });
    }
  }
}
