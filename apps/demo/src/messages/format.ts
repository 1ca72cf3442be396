import { createFormats } from '@peg/react';

export const format = createFormats('en-GB');

/** "1 peg", "2 pegs". */
export function counted(count: number, noun: string): string {
  return format.plural(count, { one: `# ${noun}`, other: `# ${noun}s` });
}
