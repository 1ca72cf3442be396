import { withVacancies, type Game, type Purge } from '@peg/core';
import { memoize } from './memoize.js';
import type { InternalState } from './state.js';

// Selectors must give the same object for the same state, or React would render for ever.
const withFullBoard = /* @__PURE__ */ memoize((game: Game) => withVacancies(game, []));

/** The game to draw. While a start is being chosen, every hole holds a peg. */
export function shownGame({ game, mode }: InternalState): Game {
  return mode === 'choosing' ? withFullBoard(game) : game;
}

/** Whether Solve or Hint is searching, or playing what it found. */
export function isSolving({ search, playback }: InternalState): boolean {
  return search !== null || playback !== null;
}

/** The purge that playback's next jump belongs to. */
export function currentPurge({ game, playback }: InternalState): Purge | undefined {
  return playback?.purges.find(({ jumpIndexes }) =>
    jumpIndexes.includes(game.cursor - playback.startCursor),
  );
}
