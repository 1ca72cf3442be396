// Starts with exactly one solution are too rare to find by chance. So this plays backwards from the
// finish in every way, counting the solutions of each position as it goes.
import { createGame, type Board, type Game, type HoleId } from '@peg/core';
import { holeIndex } from '../../packages/core/src/board/holes.ts';
import { jumpTableOf } from '../../packages/core/src/board/jumpsOf.ts';
import { mirrorOf } from '../../packages/core/src/puzzles/grow.ts';
import { idOf } from './identity.ts';
import { rememberedAtOnce } from './searches.ts';

/** A position is the bits of one small integer. */
export const MOST_HOLES = 30;
const MOST_POSITIONS = 12_000;

function findStarts(board: Board, finish: HoleId): HoleId[][] {
  const { triples } = jumpTableOf(board);
  const mirror = mirrorOf(board)!;
  const starts: HoleId[][] = [];
  let level = new Map([[1 << holeIndex(board, finish), 1]]);
  while (level.size > 0 && level.size < MOST_POSITIONS) {
    const before = new Map<number, number>();
    for (const [pegs, solutions] of level) {
      for (let at = 0; at < triples.length; at += 3) {
        const landing = 1 << triples[at + 2];
        const holes = (1 << triples[at]) | (1 << triples[at + 1]) | landing;
        if ((pegs & holes) !== landing) continue;
        before.set(pegs ^ holes, (before.get(pegs ^ holes) ?? 0) + solutions);
      }
    }
    for (const [bits, solutions] of (level = before)) {
      const has = (hole: number): boolean => ((bits >> hole) & 1) === 1;
      if (solutions > 1 || mirror.some((image, hole) => has(image) !== has(hole))) continue;
      starts.push(board.holes.flatMap(({ id }, hole) => (has(hole) ? id : [])));
    }
  }
  return starts;
}

/** The games whose start is its own mirror image, and has exactly one way to `finish`. */
export function onlyOneWay(board: Board, finish: HoleId): Game[] {
  const goal = [finish];
  const question = `one way ${idOf(createGame({ board, pegs: goal }))}`;
  const starts = rememberedAtOnce(question, () => findStarts(board, finish));
  return starts.map((pegs) => createGame({ board, pegs, goal }));
}
