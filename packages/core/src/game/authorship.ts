// Who played each jump. `play` records it, and every label for a result is derived from it here.
import type { Author, Game } from '../model/types.js';
import { checkLineIndex, endsOfLines, linesOf, withLines } from './lineEdits.js';
import { AUTHORS, digitOf, packLines, unpackLines } from './lines.js';
import { positionOf, statusOf, withKnownPosition } from './replay.js';

/** Who played each jump of line `index` of `linesOf`. Default: the current line. */
export function authorsOf(game: Game, index = 0): Author[] {
  checkLineIndex(game, index);
  const digits = game.authorship?.lines[index] ?? '';
  return linesOf(game)[index].map((_, at) => AUTHORS[Number(digits[at] ?? 0)]);
}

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

function signAll(game: Game, author: Author, helped: boolean): Game {
  const digit = String(digitOf(author));
  const lines = linesOf(game).map((jumps) => ({ jumps, authors: digit.repeat(jumps.length) }));
  return withLines(game, lines, game.cursor, helped);
}

/**
 * The game with every jump credited to one author, whatever it recorded before: use `'link'` for a
 * game that someone sent. A link counts as help seen only if one of its lines wins.
 */
export function withAuthor(game: Game, author: Author): Game {
  const helps = ({ ended }: { ended: Game }): boolean =>
    ended.cursor > 0 && (author === 'link' ? statusOf(ended) === 'won' : author !== 'player');
  return signAll(game, author, endsOfLines(game).some(helps));
}

/** The game with no record of authors or help, as for sharing. */
export function withoutAuthorship(game: Game): Game {
  return signAll(game, 'player', false);
}
