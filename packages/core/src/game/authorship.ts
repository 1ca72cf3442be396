// Who played each jump, which `play` records.
import type { Author, Game } from '../model/types.js';
import { withLines } from './history.js';
import { checkLineIndex, endsOfLines, linesOf } from './lineEdits.js';
import { AUTHORS, digitOf } from './lines.js';
import { statusOf } from './replay.js';

/** Who played each jump of line `index` of `linesOf`. Default: the current line. */
export function authorsOf(game: Game, index = 0): Author[] {
  checkLineIndex(game, index);
  const digits = game.authorship?.lines[index] ?? '';
  return linesOf(game)[index].map((_, at) => AUTHORS[Number(digits[at] ?? 0)]);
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
