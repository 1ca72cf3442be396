// Arranges a game's lines as the move list shows them, and says where its keys lead.
import { countMoves, jumpsInCommon, type Author, type Branch, type Game } from '@peg/core';

/** A longer line lists only this many jumps, round the cursor. */
const MOST_LISTED = 200;

/** A position: this many jumps along a line. */
export interface Place {
  readonly line: Branch;
  readonly cursor: number;
}

/** Jumps by one peg. A side line or a change of author splits a move into two of these. */
export interface Run {
  readonly kind: 'run';
  readonly move: number;
  /** The index of each jump in its line. */
  readonly indexes: number[];
  /** Present where the author changes. */
  readonly author?: Author;
}

export type Item =
  | Run
  | { readonly kind: 'side line'; readonly line: Branch }
  /** `count` jumps are left out, and `cursor` is the nearest position among them. */
  | { readonly kind: 'fold'; readonly count: number; readonly cursor: number };

/** How many jumps of a line the game's current line has too. */
export const sharedWith = (game: Game, { jumps }: Branch): number =>
  jumpsInCommon({ ...game, jumps }, game, jumps.length);

/** Every line, from the top of the list to the bottom. */
export const linesInOrder = (line: Branch): Branch[] => [
  line,
  ...line.branches.flatMap(linesInOrder),
];

/**
 * What a line shows, in order. A side line follows the jump that it replaces. `authors` is absent
 * if none is worth naming.
 */
export function itemsOf(line: Branch, centre: number, authors?: Author[]): Item[] {
  const { jumps, shared, branches } = line;
  const first = Math.max(shared, Math.min(centre - MOST_LISTED / 2, jumps.length - MOST_LISTED));
  const end = Math.min(jumps.length, first + MOST_LISTED);
  const items: Item[] = [];
  const addSideLines = (partsHere: (index: number) => boolean): void => {
    for (const side of branches) {
      if (partsHere(side.shared)) items.push({ kind: 'side line', line: side });
    }
  };

  addSideLines((index) => index < first);
  if (first > shared) items.push({ kind: 'fold', count: first - shared, cursor: first });
  let move = countMoves(jumps.slice(0, first));
  for (let at = first; at < end; at++) {
    const isSamePeg = jumps[at].from === jumps[at - 1]?.to;
    if (!isSamePeg) move++;
    const author = at === first || authors?.[at] !== authors?.[at - 1] ? authors?.[at] : undefined;
    const last = items.at(-1);
    if (isSamePeg && !author && last?.kind === 'run') last.indexes.push(at);
    else items.push({ kind: 'run', move, indexes: [at], author });
    addSideLines((index) => index === at);
  }
  if (end < jumps.length) items.push({ kind: 'fold', count: jumps.length - end, cursor: end + 1 });
  addSideLines((index) => index >= end);
  return items;
}

/**
 * Where a key leads. Left and right go along the current line. Up and down go to the line above
 * or below, onto the nearest jump that is its own. `stop` is how far past its jump an entry leads.
 */
export function placeAfterKey(
  key: string,
  lines: Branch[],
  listedIn: Branch,
  { line, cursor }: Place,
  stop: number,
): Place | undefined {
  const along: Record<string, number> = {
    ArrowLeft: Math.max(0, cursor - 1),
    ArrowRight: Math.min(line.jumps.length, cursor + 1),
    Home: 0,
    End: line.jumps.length,
  };
  if (key in along) return { line, cursor: along[key] };
  if (key !== 'ArrowUp' && key !== 'ArrowDown') return undefined;
  const next = lines[lines.indexOf(listedIn) + (key === 'ArrowUp' ? -1 : 1)];
  if (!next) return { line, cursor };
  return { line: next, cursor: Math.min(Math.max(cursor, next.shared + stop), next.jumps.length) };
}
