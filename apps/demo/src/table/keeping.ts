// Ties a game's store to the record at its address. The store keeps every line, and sets aside the
// games that are replaced; this saves both. There is no React here, so tests can drive it.
import {
  hasLinesOf,
  hasSeenHelp,
  jumpsInCommon,
  linesOf,
  sameGame,
  sameProblem,
  seek,
  statusOf,
  switchLine,
  withHelpSeen,
  type Game,
} from '@peg/core';
import { createPegStore, type GameChangeCause, type PegStore } from '@peg/react';
import { boardArgumentOf, gameAtBoard, hrefOfBoard } from '../routing/routes.ts';
import {
  everyKept,
  hasJumps,
  joined,
  mergeKept,
  readKept,
  saveKept,
  withRoom,
  type Kept,
} from '../storage/games.ts';
import { askToPersist } from '../storage/persistence.ts';
import { recordResult } from '../storage/results.ts';

/** Somewhere on the site that keeps a game. */
export interface Place {
  readonly href: string;
  /** The game to begin with, and to return to after Quit. */
  readonly fresh: Game;
  /** The date, if this is a daily puzzle. */
  readonly daily?: string;
  /** Whether the player may choose the board, the start and the goal here. */
  readonly isBoard?: boolean;
  /** Whether help lowers the score here, so that the coach waits to be asked for. */
  readonly coachStartsOff?: boolean;
  /** Where Quit leads. Default: the Boards page. */
  readonly quitTo?: string;
}

export interface KeptGame {
  readonly store: PegStore;
  /** Saves the store's last change. If that chose another board or game, gives its address. */
  readonly keep: (cause: GameChangeCause) => string | undefined;
  /** Takes up what another tab has saved, if anything. */
  readonly follow: () => void;
  /** Shows a game from elsewhere, such as a link. The lines here become its side lines. */
  readonly show: (game: Game) => void;
  readonly quit: () => void;
}

/** Whether a game has the board and the rules of `model`. */
export function isLike(model: Game): (game: Game) => boolean {
  return (game) => boardArgumentOf(game) === boardArgumentOf(model);
}

/** A won game stays won in its record while it is only looked through, as the review does. */
function gameToSave(game: Game, cause: GameChangeCause, saved?: Game): Game {
  const isLookingBack =
    saved !== undefined &&
    (cause === 'seek' || cause === 'help') &&
    statusOf(saved) === 'won' &&
    sameProblem(saved, game) &&
    jumpsInCommon(saved, game) === saved.cursor;
  return isLookingBack ? seek(game, saved.cursor) : game;
}

/** `game`'s line and position within `holder`, which has that line already. */
function within(holder: Game, game: Game): Game {
  const { length } = game.jumps;
  const index = linesOf(holder).findIndex(
    (jumps) => jumpsInCommon(game, { ...holder, jumps }, length) === length,
  );
  return seek(switchLine(holder, index), game.cursor);
}

/**
 * Each board has its own address for each game. The one arrived at offers the way back to the game
 * left.
 */
function changeBoard(from: Place, to: Game): string {
  const href = hrefOfBoard(to);
  const here = isLike(from.fresh);
  const kept = readKept(from.href);
  const left = kept && (hasJumps(kept.game) ? kept.game : kept.earlier.find((it) => !here(it)));
  if (kept && !kept.earlier.every(here)) {
    saveKept(from.href, { ...kept, earlier: kept.earlier.filter(here) });
  }
  if (left && !isLike(to)(left)) {
    const there = readKept(href) ?? { game: gameAtBoard(boardArgumentOf(to)), earlier: [] };
    saveKept(href, { ...there, earlier: [left, ...there.earlier.filter(isLike(to))] });
  }
  return href;
}

export function openKeptGame(place: Place): KeptGame {
  const { href, fresh, daily } = place;
  /** The record that the store was last in step with. */
  let known = readKept(href);
  /** Set while the store and the record are being brought into step, so that neither answers. */
  let isSyncing = false;
  // The guide offers goals only for a start other than the default one.
  const store = createPegStore({ defaultGame: fresh, keepLines: true });
  const { load, setEarlierGames } = store.getState();
  if (known) load(known.game);
  setEarlierGames(known?.earlier ?? []);

  function sync(change: () => void): void {
    isSyncing = true;
    try {
      change();
    } finally {
      isSyncing = false;
    }
  }

  function takeUp({ game, earlier }: Kept): void {
    if (!sameGame(game, store.getState().game)) load(game);
    setEarlierGames(earlier);
  }

  function save(cause: GameChangeCause, quit = false): void {
    const { game, earlierGames } = store.getState();
    const stored = readKept(href);
    const isNew = earlierGames !== known?.earlier;
    const earlier = isNew ? withRoom(earlierGames) : earlierGames;
    const own = { game: gameToSave(game, cause, known?.game), earlier, quit };
    // Another tab may have played since this one last heard of it.
    const next = stored && stored !== known ? mergeKept(own, stored) : own;
    sync(() => {
      saveKept(href, next);
      known = readKept(href);
      if (next !== own) takeUp(next);
      else if (earlier !== earlierGames) setEarlierGames(earlier);
    });
  }

  return {
    store,

    keep(cause) {
      if (isSyncing) return undefined;
      const { game } = store.getState();
      if (!isLike(fresh)(game)) return changeBoard(place, game);
      save(cause);
      if (cause === 'play') {
        askToPersist();
        recordResult(game, daily && sameProblem(game, fresh) ? daily : null);
      }
      return undefined;
    },

    follow() {
      const stored = readKept(href);
      if (!isSyncing && stored && stored !== known) sync(() => takeUp((known = stored)));
    },

    show(game) {
      const { game: own, earlierGames } = store.getState();
      const isHere = sameProblem(own, game) && hasLinesOf(own, game);
      const shown = isHere ? within(own, game) : (joined(game, own) ?? game);
      if (sameGame(shown, own)) return;
      const others = earlierGames.filter(
        (other) => !sameProblem(own, other) || !hasLinesOf(own, other),
      );
      sync(() => takeUp({ game: shown, earlier: hasJumps(own) ? [own, ...others] : earlierGames }));
      save('load');
    },

    quit() {
      const { game } = store.getState();
      // A daily puzzle is one attempt, so beginning it again does not undo help.
      sync(() => load(daily && hasSeenHelp(game) ? withHelpSeen(fresh) : fresh));
      save('load', true);
    },
  };
}

/** The game that was quit, if nothing has been played since, and the way to take that back. */
export function lastQuit(): { href: string; game: Game; takeBack: () => void } | undefined {
  const [last] = everyKept();
  const game = last?.quit && last.earlier.find(isLike(last.game));
  if (!game) return undefined;
  function takeBack(): void {
    const kept = openKeptGame({ href: last.href, fresh: last.game });
    kept.store.getState().backToMyGame(last.earlier.indexOf(game as Game));
    kept.keep('load');
  }
  return { href: last.href, game, takeBack };
}
