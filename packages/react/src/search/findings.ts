// What the solver has proven so far, kept on the page so that the next render already knows it.
// These are facts about positions, so every game on the page can use them.
import {
  finishOf,
  positionOf,
  remainingOf,
  seek,
  type Game,
  type Jump,
  type Position,
  type Purge,
  type SearchOptions,
  type UnsolvableReason,
} from '@peg/core';

/** What a position is being played for. A `Game` will do. */
export type Aim = Pick<SearchOptions, 'goal' | 'direction'>;

/** What is proven about one position and aim. */
export interface Finding {
  readonly winnable: boolean;
  readonly reason?: UnsolvableReason;
  /** A solution or, with `best`, the way to the best finish. */
  readonly line?: Jump[];
  readonly purges?: Purge[];
  readonly best?: { readonly pegsLeft: number; readonly proven: boolean };
}

/** A finding's size follows its key's. This is 4,000 English positions, or four of the largest. */
const MOST_KEY_CHARACTERS = 450_000;

const findings = /* @__PURE__ */ new Map<string, Finding>();
let keyCharacters = 0;

/** A board's id tells its lattice too. */
const keyOf = ({ board, pegs }: Position, { goal, direction }: Aim = {}): string =>
  `${board.id} ${pegs} ${goal} ${direction === 'reverse'}`;

export function recall(position: Position, aim?: Aim): Finding | undefined {
  return findings.get(keyOf(position, aim));
}

/** Adds to what is known of a position, and forgets the oldest findings to make room. */
export function remember(position: Position, aim: Aim | undefined, finding: Finding): Finding {
  const key = keyOf(position, aim);
  const merged = { ...findings.get(key), ...finding };
  if (!findings.delete(key)) keyCharacters += key.length;
  findings.set(key, merged);
  for (const oldest of findings.keys()) {
    if (keyCharacters <= MOST_KEY_CHARACTERS) break;
    findings.delete(oldest);
    keyCharacters -= oldest.length;
  }
  return merged;
}

/**
 * The rest of a known line that the game is at the start of, or has been following. A player who
 * follows a line keeps getting it, even on a board too large to search midway.
 */
export function recallLine(game: Game): Finding | undefined {
  const { cursor, jumps } = game;
  const here = remainingOf(positionOf(game), game).length;
  const atGoal = finishOf(game)?.length ?? 1;
  let earliest: Finding | undefined;
  let mostPlayed = -1;
  for (const finding of findings.values()) {
    const { line, best, winnable } = finding;
    if (!line) continue;
    // Each jump leaves one fewer, so what remains says how far along the line the game would be.
    const played = line.length + (best?.pegsLeft ?? atGoal) - here;
    if (played <= mostPlayed || played > Math.min(cursor, line.length)) continue;
    const isFollowed = jumps
      .slice(cursor - played, cursor)
      .every(({ from, to }, at) => from === line[at].from && to === line[at].to);
    if (!isFollowed || recall(positionOf(seek(game, cursor - played)), game) !== finding) continue;
    [earliest, mostPlayed] = [{ winnable, best, line: line.slice(played) }, played];
  }
  return earliest;
}
