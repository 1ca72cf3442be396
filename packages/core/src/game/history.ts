import { holeIndex } from '../board/holes.js';
import type { Game, JumpEnds } from '../model/types.js';
import { jumpInPlace } from '../rules/jumps.js';
import { occupancyOf, toPosition } from '../rules/occupancy.js';
import { checkCursor, positionOf, withKnownPosition } from './replay.js';

/** The game after a jump, which replaces any undone jumps. Throws if the jump is illegal. */
export function play(game: Game, ends: JumpEnds): Game {
  const position = positionOf(game);
  const occupancy = occupancyOf(position).slice();
  const jumps = game.jumps.slice(0, game.cursor);
  jumps.push(jumpInPlace(position.board, occupancy, ends, game.cursor));
  const next = { ...game, jumps, cursor: jumps.length };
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
