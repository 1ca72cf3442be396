import { withVacancies, type Game, type Purge } from '@peg/core';
import type { InternalState } from './state.js';

/** Selectors must give the same object for the same state, or React would render for ever. */
function perGame<Value>(derive: (game: Game) => Value): (game: Game) => Value {
  const values = new WeakMap<Game, Value>();
  return (game) => {
    if (!values.has(game)) values.set(game, derive(game));
    return values.get(game) as Value;
  };
}

const withFullBoard = /* @__PURE__ */ perGame((game) => withVacancies(game, []));

/** The game to draw. While a start is being chosen, every hole holds a peg. */
export function shownGame({ game, mode }: InternalState): Game {
  return mode === 'choosing' ? withFullBoard(game) : game;
}

/** The purge that playback's next jump belongs to. */
export function currentPurge({ game, playback }: InternalState): Purge | undefined {
  return playback?.purges.find(({ jumpIndexes }) =>
    jumpIndexes.includes(game.cursor - playback.startCursor),
  );
}
