import {
  play,
  redo,
  removeLine,
  restart,
  seek,
  undo,
  type Author,
  type Game,
  type JumpEnds,
  type PegError,
} from '@peg/core';
import { checkGame } from './checkGame.js';
import type { Slice } from './state.js';

/**
 * Plays a jump and keeps the line that it leaves. A game that is full of lines gives up the one
 * left longest ago, sparing its best. `<GameMessage>` says so from the moment that it is full.
 */
export function playKeeping(game: Game, jump: JumpEnds, by: Author): Game {
  try {
    return play(game, jump, { keepLine: true, by });
  } catch (error) {
    if ((error as PegError).code !== 'too-many-lines') throw error;
    const lengths = game.sideLines!.map((line) => line.length);
    const oldest = lengths.map((length) => length < Math.max(...lengths)).lastIndexOf(true);
    return playKeeping(removeLine(game, oldest + 1 || lengths.length), jump, by);
  }
}

/** The undo stack is the game's own jumps and cursor, so these only pass it on. */
export const historySlice: Slice<'play' | 'undo' | 'redo' | 'reset' | 'seek' | 'load'> = (
  _set,
  get,
) => ({
  play(jump) {
    const { game, keepLines, hinted, coaches, propose } = get();
    const by = hinted || coaches > 0 ? 'helped' : 'player';
    propose(keepLines ? playKeeping(game, jump, by) : play(game, jump), 'play');
  },
  undo: () => get().propose(undo(get().game), 'undo'),
  redo: () => get().propose(redo(get().game), 'redo'),
  reset: () => get().propose(restart(get().game), 'reset'),
  seek: (cursor) => get().propose(seek(get().game, cursor), 'seek'),
  load(game) {
    checkGame(game);
    get().propose(game, 'load');
  },
});
