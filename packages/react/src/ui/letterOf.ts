import type { KeyboardEvent } from 'react';

/** The key in lower case. In another alphabet, it is the Latin letter in the same place. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (key > '~' ? code.replace('Key', '') : key).toLowerCase();
}
