import { holeIndex } from '../board/holes.js';
import { checkOptions } from '../model/options.js';
import type { Author, Game, JumpEnds } from '../model/types.js';
import { isReverse } from '../rules/direction.js';
import { jumpInPlace } from '../rules/jumps.js';
import { occupancyOf, toPosition } from '../rules/occupancy.js';
import { packLines, recordJump, type Line } from './lines.js';
import { checkCursor, positionOf, withKnownPosition } from './replay.js';

/** What `play` takes. */
export interface PlayOptions {
  /**
   * Keeps the jumps that this one would replace, as a side line. A jump that a line already has
   * follows that line. Throws `too-many-lines` rather than pass `MAX_LINES`.
   */
  readonly keepLine?: boolean;
  /**
   * With `keepLine`, a game that is full of lines gives up the one left longest ago, sparing its
   * longest, rather than throw.
   */
  readonly makeRoom?: boolean;
  /**
   * Who plays the jump. Default: `'player'`, which is recorded as `'helped'` once help has been
   * seen, or if it copies another's jump. A jump that was played before keeps the better claim.
   */
  readonly by?: Author;
}

/**
 * The game after a jump, which replaces any undone jumps unless `keepLine` is set. Throws if the
 * jump is illegal. A number for `options` is ignored, so `jumps.reduce(play, game)` works.
 */
export function play(game: Game, ends: JumpEnds, options?: PlayOptions | number): Game {
  const given = (typeof options === 'object' && options) || {};
  checkOptions(given, ['keepLine', 'makeRoom', 'by']);
  const position = positionOf(game);
  const occupancy = occupancyOf(position).slice();
  const jumps = game.jumps.slice(0, game.cursor);
  jumps.push(jumpInPlace(position.board, occupancy, ends, isReverse(game), game.cursor));
  const { keepLine, by = 'player' } = given;
  const isPlain = !keepLine && by === 'player' && !game.sideLines && !game.authorship;
  const played = isPlain ? { ...game, jumps } : recordJump(game, jumps, given);
  const next = { ...played, cursor: jumps.length };
  return withKnownPosition(next, toPosition(position.board, occupancy));
}

/** The game with `cursor` jumps played, and the rest kept for redo. */
export function seek(game: Game, cursor: number): Game {
  const position = positionOf(game);
  checkCursor(game, cursor);
  if (cursor === game.cursor) return game;
  // A jump flips its three holes, whichever way it is crossed.
  const crossed = game.jumps.slice(Math.min(cursor, game.cursor), Math.max(cursor, game.cursor));
  const occupancy = occupancyOf(position).slice();
  for (const { from, over, to } of crossed) {
    for (const hole of [from, over, to]) occupancy[holeIndex(position.board, hole)] ^= 1;
  }
  return withKnownPosition({ ...game, cursor }, toPosition(position.board, occupancy));
}

/** The game one jump back, or the same game at its start. */
export function undo(game: Game): Game {
  return seek(game, Math.max(game?.cursor - 1, 0));
}

/** The game one jump forward, or the same game when nothing was undone. */
export function redo(game: Game): Game {
  return seek(game, Math.min(game?.cursor + 1, game?.jumps?.length));
}

/** The game at its start. Its jumps are kept, so redo recovers them. */
export function restart(game: Game): Game {
  return seek(game, 0);
}

/** `packLines` for lines that are known to be legal, so that none is replayed. */
export function withLines(game: Game, lines: Line[], cursor: number, helped?: boolean): Game {
  const atStart = restart(game);
  return seek(withKnownPosition(packLines(atStart, lines, helped), positionOf(atStart)), cursor);
}
