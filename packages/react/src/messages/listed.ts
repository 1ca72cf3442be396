import { formatList } from './formats.js';

/** An English list, for the default messages: "a1, b2 or c3". */
export function listed(items: readonly (string | number)[], last: 'and' | 'or'): string {
  return formatList('en-GB', items, last);
}
