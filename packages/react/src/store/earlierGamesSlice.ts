import {
  hasLinesOf,
  jumpsInCommon,
  mergeGames,
  sameProblem,
  type Game,
  type PegError,
} from '@peg/core';
import { checkGame } from './checkGame.js';
import { IDLE, type Slice } from './state.js';

const MOST_EARLIER_GAMES = 50;

export const hasJumps = (game: Game): boolean => game.jumps.length > 0 || 'sideLines' in game;

const holds = (game: Game, other: Game): boolean =>
  sameProblem(game, other) && hasLinesOf(game, other);

const isBackAt = (game: Game, earlier: Game): boolean =>
  holds(game, earlier) &&
  game.cursor === earlier.cursor &&
  jumpsInCommon(game, earlier) === game.cursor;

/** Two games whose lines do not fit in one stay apart. */
function joined(game: Game, other: Game): Game {
  try {
    return sameProblem(game, other) ? mergeGames(game, other) : game;
  } catch (error) {
    if ((error as PegError).code === 'too-many-lines') return game;
    throw error;
  }
}

/** Sets aside each game that is replaced, whatever replaces it, and brings one back. */
export const earlierGamesSlice: Slice<'earlierGames' | 'setEarlierGames' | 'backToMyGame'> = (
  set,
  get,
  store,
) => {
  /** The solver has taken over, so the player's own game is already set aside. */
  let isSolvers = false;

  store.subscribe(({ game, lastChange, earlierGames, keepLines }, { game: before }) => {
    if (game === before) return;
    const cause = lastChange?.game === game ? lastChange.cause : 'load';
    const wasSolvers = isSolvers;
    const isLost = cause !== 'play' && !hasLinesOf(game, before);
    isSolvers = cause === 'solve' || (wasSolvers && cause !== 'play' && !isLost);

    const isBack = cause !== 'solve' && earlierGames.some((other) => isBackAt(game, other));
    let games = isBack ? earlierGames.filter((other) => !holds(game, other)) : earlierGames;
    if (hasJumps(before) && (cause === 'solve' ? !wasSolvers : isLost)) {
      if (wasSolvers) {
        // Only a game that keeps lines has more in it than the solver's jumps.
        if (keepLines) games = [...games, before];
      } else {
        // A game left by going back waits its turn, so that pressing on reaches every game.
        const others = games.filter((other) => !holds(before, other));
        games = isBack ? [...others, before] : [before, ...others];
      }
    }
    if (games !== earlierGames) set({ earlierGames: games.slice(0, MOST_EARLIER_GAMES) });
  });

  return {
    earlierGames: [],
    setEarlierGames(games) {
      games.forEach(checkGame);
      set({ earlierGames: games });
    },
    backToMyGame(index) {
      const { game, mode, earlierGames, keepLines, propose } = get();
      // A click handler passes its event.
      const isChosen = typeof index === 'number';
      if (mode === 'closed' && hasJumps(game) && !isSolvers && !isChosen) return set(IDLE);
      const earlier = earlierGames[isChosen ? index : 0];
      if (!earlier) return;
      // What was played or seen since then stays, so that going back undoes no help.
      propose(keepLines ? [game, ...earlierGames].reduce(joined, earlier) : earlier, 'load');
      // If the game was there already, no change has taken it off the list.
      if (isBackAt(get().game, earlier)) {
        set({ earlierGames: get().earlierGames.filter((other) => other !== earlier) });
      }
    },
  };
};
