import type { Game } from '@peg/core';
import type { InternalState, PegState } from './state.js';

/** The game to draw. While a start is being chosen, every hole holds a peg or, in reverse, none. */
export function shownGame({ game, mode, choice }: InternalState): Game {
  return (mode === 'choosing' && choice?.blank) || game;
}

/** The mode to return to when nothing is being chosen. */
export function restingMode({ mode, choice }: InternalState): PegState['mode'] {
  return mode === 'choosing' ? (choice?.modeBefore ?? 'playing') : mode;
}

/** Whether Solve or Hint is searching, or playing what it found. */
export function isSolving({ search, playback }: InternalState): boolean {
  return search !== null || playback !== null;
}
