// Games are compared by content, since a host may rebuild or copy its game on every render.
import { sameBoard } from '../board/catalogue.js';
import type { Game, HoleId, Jump } from '../model/types.js';
import { isReverse } from '../rules/direction.js';
import { sharedJumps, startsWith } from './lines.js';

/** One jump, made or taken back. */
export interface Step {
  readonly jump: Jump;
  readonly undone: boolean;
}

function sameHoles(a: HoleId[] = [], b: HoleId[] = []): boolean {
  return a === b || (a.length === b.length && a.every((hole, index) => hole === b[index]));
}

const sameDirection = (a: Game, b: Game): boolean => isReverse(a) === isReverse(b);

/** Whether two games begin with the same pegs on the same board, and run the same way. */
export function sameStart(a: Game, b: Game): boolean {
  return (
    sameDirection(a, b) &&
    sameBoard(a.start.board, b.start.board) &&
    sameHoles(a.start.pegs, b.start.pegs)
  );
}

/** Whether two games set the same task, whatever has been played in them. */
export function sameProblem(a: Game, b: Game): boolean {
  return sameStart(a, b) && sameHoles(a.goal, b.goal);
}

/** How many of the first `count` jumps of `game` follow `other`, which has the same start. */
export function jumpsInCommon(game: Game, other: Game, count = game.cursor): number {
  return Math.min(count, sharedJumps(game.jumps, other.jumps));
}

/** Whether `game` has the same start as `other` and every line of it, so that it loses nothing. */
export function hasLinesOf(game: Game, other: Game): boolean {
  const [own, others] = [game, other].map(({ jumps, sideLines = [] }) => [jumps, ...sideLines]);
  const isKept = (line: Jump[]): boolean =>
    own.includes(line) || own.some((longer) => startsWith(longer, line));
  return sameStart(game, other) && others.every(isKept);
}

const sameLine = (a: Jump[], b: Jump[]): boolean =>
  a === b || (a.length === b.length && sharedJumps(a, b) === a.length);

/** A field added to `Game` does not compile until it is compared here. */
const COMPARISONS: Record<keyof Game, (a: Game, b: Game) => boolean> = {
  cursor: (a, b) => a.cursor === b.cursor,
  start: sameStart,
  direction: sameDirection,
  goal: (a, b) => sameHoles(a.goal, b.goal),
  jumps: (a, b) => sameLine(a.jumps, b.jumps),
  sideLines: ({ sideLines: a = [] }, { sideLines: b = [] }) =>
    a.length === b.length && a.every((line, index) => sameLine(line, b[index])),
  authorship: ({ authorship: a }, { authorship: b }) =>
    a?.helped === b?.helped && String(a?.lines) === String(b?.lines),
};

/** Whether two games are equal in every field of `Game`. */
export function sameGame(a: Game, b: Game): boolean {
  return a === b || Object.values(COMPARISONS).every((same) => same(a, b));
}

/** The single jump that leads from one game to the other, or null if there is none. */
export function stepBetween(before: Game, after: Game): Step | null {
  const undone = after.cursor < before.cursor;
  const [shorter, longer] = undone ? [after, before] : [before, after];
  const isStep =
    longer.cursor === shorter.cursor + 1 &&
    sameStart(before, after) &&
    jumpsInCommon(shorter, longer) === shorter.cursor;
  return isStep ? { jump: longer.jumps[shorter.cursor], undone } : null;
}
