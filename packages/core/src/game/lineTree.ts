// A game's lines, arranged for showing.
import type { Author, Game, GameStatus, Jump } from '../model/types.js';
import { creditFor } from './credit.js';
import { closestLine, endsOfLines } from './lineEdits.js';
import { sharedJumps, unpackLines, type Line } from './lines.js';
import { remainingOf } from './remaining.js';
import { positionOf, statusOf } from './replay.js';

/** One line of a game, with the lines that part from it. */
export interface Branch {
  /** Its index in `linesOf`. */
  readonly index: number;
  /** The whole line, from the start. */
  readonly jumps: Jump[];
  /** How many jumps it shares with the line that it parts from. 0 for the main line. */
  readonly shared: number;
  /** In the order in which they part. */
  readonly branches: Branch[];
}

/** How a line ends. */
export interface LineResult {
  /** `playing` for a line that was left unfinished. */
  readonly status: GameStatus;
  /** In reverse play, the holes left empty. */
  /** In reverse play, the empty holes. */
  readonly pegsLeft: number;
  /** As `creditOf` gives at the line's end. */
  readonly credit: Author;
}

const isBorrowed = ({ authors }: Line): number =>
  Number(!['player', 'helped'].includes(creditFor(authors)));

function byName({ jumps: a }: Line, { jumps: b }: Line): number {
  const at = sharedJumps(a, b);
  const [first, second] = [a, b].map((jumps) => `${jumps[at]?.from}-${jumps[at]?.to}`);
  return first < second ? -1 : Number(first > second);
}

/**
 * The lines as a tree. At each fork the main line is the player's own before another's, and then
 * the longer. Which line is current plays no part, so a list holds still while it is browsed.
 */
export function lineTree(game: Game): Branch {
  positionOf(game);
  const lines = unpackLines(game)
    .map((line, index) => ({ ...line, index, borrowed: isBorrowed(line) }))
    .sort((a, b) => a.borrowed - b.borrowed || b.jumps.length - a.jumps.length || byName(a, b));
  const placed: Branch[] = [];
  for (const { jumps, index } of lines) {
    const { index: parent, shared } = closestLine(lines.slice(0, placed.length), jumps);
    const branch = { index, jumps, shared, branches: [] };
    if (shared < jumps.length) placed[parent]?.branches.push(branch);
    placed.push(branch);
  }
  for (const { branches } of placed) branches.sort((a, b) => a.shared - b.shared);
  return placed[0];
}

/** How each line of `linesOf` ends, in the same order. */
export function lineResults(game: Game): LineResult[] {
  return endsOfLines(game).map(({ ended, authors }) => ({
    status: statusOf(ended),
    pegsLeft: remainingOf(positionOf(ended), game).length,
    credit: creditFor(authors),
  }));
}
