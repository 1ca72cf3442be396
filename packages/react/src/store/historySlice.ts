import { play, redo, restart, seek, undo, type Author, type Game, type JumpEnds } from '@peg/core';
import { checkGame } from './checkGame.js';
import type { Slice } from './state.js';

/** Plays a jump and keeps the line that it leaves. `<GameMessage>` warns once the game is full. */
export function playKeeping(game: Game, jump: JumpEnds, by: Author): Game {
  return play(game, jump, { keepLine: true, makeRoom: true, by });
}

/** The undo stack is the game's own jumps and cursor, so these only pass it on. */
export const historySlice: Slice<'play' | 'undo' | 'redo' | 'reset' | 'seek' | 'load'> = (
  set,
  get,
) => ({
  play(jump) {
    const { game, keepLines, hinted, coaches, propose } = get();
    const by = hinted || coaches > 0 ? 'helped' : 'player';
    propose(keepLines ? playKeeping(game, jump, by) : play(game, jump), 'play');
  },
  undo: () => get().propose(undo(get().game), 'undo'),
  redo: () => get().propose(redo(get().game), 'redo'),
  reset() {
    if (get().reviewed) set({ reviewed: undefined });
    get().propose(restart(get().game), 'reset');
  },
  seek: (cursor) => get().propose(seek(get().game, cursor), 'seek'),
  load(game) {
    checkGame(game);
    get().propose(game, 'load');
  },
});
