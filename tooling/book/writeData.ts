// Writes the file that packages/core/src/problems/problems.ts reads.
import { writeFileSync } from 'node:fs';
import type { Board, HoleId } from '@peg/core';
import { format, resolveConfig } from 'prettier';
import { holeIndex } from '../../packages/core/src/board/holes.ts';
import { collectionIds } from '../../packages/core/src/problems/collections.ts';
import {
  HOLE_CHARACTERS,
  type Problem,
  type Solved,
} from '../../packages/core/src/problems/problems.ts';

const FILE = 'packages/core/src/problems/data.ts';

const textOf = ({ id, lattice, holes }: Board): string =>
  id.startsWith('custom-') ? [lattice, ...holes.map((hole) => hole.id)].join(' ') : id;

function rowOf({ id, rating, game, solution, parProven }: Solved, boards: string[]): string {
  const { start, goal, direction } = game;
  const { board, pegs } = start;
  if (board.holes.length > HOLE_CHARACTERS.length) throw new Error(`${board.id} is too large.`);
  const write = (holes: HoleId[]): string =>
    holes.map((hole) => HOLE_CHARACTERS[holeIndex(board, hole)]).join('');
  const ends = write(solution.flatMap(({ from, to }) => [from, to]));
  const notes = [direction ?? [], parProven ? [] : 'unproven'].flat();
  const fields = [id, rating, boards.indexOf(textOf(board)), write(pegs), goal ? write(goal) : '-'];
  return [...fields, ends, ...notes].join(' ');
}

export async function writeData(
  book: Problem[],
  patterns: Solved[],
  counts: Record<string, string>,
): Promise<void> {
  const boards = [
    ...new Set([...book, ...patterns].map(({ game }) => textOf(game.start.board))),
  ].sort();
  const rows = collectionIds.map((id) => [
    id,
    book.filter(({ collection }) => collection === id).map((problem) => rowOf(problem, boards)),
  ]);
  const source = `// Made by \`npm run book\`. Do not edit it.
    import type { CollectionId } from './collections.js';

    export const BOARDS: string[] = ${JSON.stringify(boards)};

    /** An id, a rating, a board's index, the pegs, the goal, the ends of each jump, and any notes. */
    export const ROWS: Record<CollectionId, string[]> = ${JSON.stringify(Object.fromEntries(rows))};

    export const PATTERN_ROWS: string[] = ${JSON.stringify(patterns.map((pattern) => rowOf(pattern, boards)))};

    export const SOLUTION_COUNTS: Record<string, string> = ${JSON.stringify(counts)};`;
  writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
}
