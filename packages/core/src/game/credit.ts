// Whose result a game is. Every label for a result is derived here, from the authors of its jumps.
import type { Author, Game } from '../model/types.js';
import { AUTHORS, packLines, unpackLines } from './lines.js';
import { positionOf, withKnownPosition } from './replay.js';

/** The least own of some jumps' authors. */
export const creditFor = (authors: string): Author =>
  AUTHORS.filter((_, digit) => authors.includes(String(digit))).at(-1) ?? 'player';

/**
 * Whose result the position at the cursor is. One jump of the solver's makes it `solver`, else one
 * from a link `link`, else one with help `helped`. Only `player` and `helped` are the player's own.
 */
export function creditOf(game: Game): Author {
  positionOf(game);
  return creditFor(unpackLines(game)[0].authors.slice(0, game.cursor));
}

/** Whether the player has seen help in this game, so that each new jump of theirs is `helped`. */
export function hasSeenHelp(game: Game): boolean {
  return game.authorship?.helped === true;
}

/** The game once the player has seen help. Jumps that are already in it keep their authors. */
export function withHelpSeen(game: Game): Game {
  const position = positionOf(game);
  if (hasSeenHelp(game)) return game;
  return withKnownPosition(packLines(game, unpackLines(game), true), position);
}
