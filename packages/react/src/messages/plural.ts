import { formatPlural } from './formats.js';

/** English plurals, for the default messages: "1 peg", "2 pegs". */
export function counted(count: number, noun: string): string {
  return formatPlural('en', count, { one: `# ${noun}`, other: `# ${noun}s` });
}
