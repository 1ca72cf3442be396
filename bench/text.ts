// Long texts that hold no game must be refused quickly, whatever they are made of.
import { createGame, parseJumps, parsePosition, PegError, readText } from '@peg/core';
import { timed, type Bench } from './report.js';

const BYTES = 990_000;

const filled = (part: string): string => part.repeat(BYTES / part.length);

/** The same text in every run. */
function drawnFrom(signs: string): string {
  let state = 1;
  return Array.from({ length: BYTES }, () => {
    state = (state * 48271) % 0x7fffffff;
    return signs[state % signs.length];
  }).join('');
}

const JUNK = [
  drawnFrom('abcdefghijklmnopqrstuvwxyz0123456789 ,.-()\n'),
  drawnFrom('0123456789 -,\n'),
  drawnFrom('abcdefghijklmnopqrstuvwxyz  \n'),
  drawnFrom('xo. \n'),
  ...['1 ', '4-1, ', 'd2-d4\n', '(1,2) ', 'a ', 'a\n', 'x', '7', '(', '[[', '"', '-'].map(filled),
  filled('Lorem ipsum dolor sit amet, 12 elit.\n'),
  filled('{"from":4,"to":1},'),
];

export async function run(bench: Bench): Promise<void> {
  const game = createGame({ board: 'english' });
  const readers = {
    parseJumps: (text: string) => parseJumps(text, game.start),
    parsePosition: (text: string) => parsePosition(text),
    readText: (text: string) => readText(text, { game }),
  };
  for (const [name, read] of Object.entries(readers)) {
    const times: number[] = [];
    for (const text of JUNK) times.push((await timed(() => refuse(read, text))).ms);
    bench.row(`${name}, 990 kB of junk`, times, name === 'parseJumps' ? { worst: 1 / 4 } : {});
  }
}

function refuse(read: (text: string) => unknown, text: string): void {
  try {
    read(text);
  } catch (error) {
    if (error instanceof PegError) return;
    throw error;
  }
  throw new Error(`Junk was read: ${text.slice(0, 40)}`);
}
