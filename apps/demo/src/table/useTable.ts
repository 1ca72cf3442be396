import { describeBoard, namedBoardIds, positionOf, sameProblem, type Game } from '@peg/core';
import type { GameChange, PegSolitaireProps, PegStore } from '@peg/react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { navigate } from '../routing/navigation.ts';
import { hrefOf } from '../routing/routes.ts';
import { watchGames } from '../storage/games.ts';
import { changeSettings, useSettings } from '../storage/settings.ts';
import { openKeptGame, type Place } from './keeping.ts';

/** A puzzle's board, start and goal are the puzzle, so nothing here can change them. */
const PUZZLE_CONTROLS: PegSolitaireProps['controls'] = [
  'undo',
  'redo',
  'reset',
  'hint',
  'solve',
  'quit',
  'count',
  'coach',
  'review',
  'back',
  'moves',
];

const VARIANTS: PegSolitaireProps['variants'] = ['families', 'diagonal', 'reverse'];

/** Whether two games differ only in the size of their boards. */
function isResized(from: Game, to: Game): boolean {
  const [before, after] = [from, to].map(({ start }) => describeBoard(start.board));
  return (
    before?.name === after?.name &&
    before?.diagonal === after?.diagonal &&
    from.direction === to.direction
  );
}

interface TableState {
  readonly game: Game;
  /** Set when the place's own position is not on the board, and Reset would not lead back to it. */
  readonly showAsSent?: () => void;
  /** Everything that ties `<PegSolitaire>` to the kept game and the settings. */
  readonly gameProps: PegSolitaireProps & { store: PegStore };
}

/** How the game at a place behaves, apart from how it is laid out. */
export function useTable(place: Place): TableState {
  const { href, fresh, daily, isBoard, quitTo = hrefOf('boards') } = place;
  const [kept, setKept] = useState(() => ({ href, ...openKeptGame(place) }));
  if (kept.href !== href) setKept({ href, ...openKeptGame(place) });
  const game = useStore(kept.store, (state) => state.game);
  const settings = useSettings();
  // The coach counts as help, so at a daily puzzle it waits to be asked for.
  const coachStartsOff = place.coachStartsOff ?? daily !== undefined;
  const [ownCoach, setOwnCoach] = useState({ coach: false });

  useEffect(() => {
    kept.follow();
    const stopFollowing = watchGames(kept.follow);
    return () => {
      stopFollowing();
      kept.store.getState().stop();
    };
  }, [kept]);

  function onGameChange(change: GameChange): void {
    const otherBoard = kept.keep(change.cause);
    if (!otherBoard) return;
    // Stepping through the sizes of a board should not fill the history.
    navigate(otherBoard, isResized(fresh, change.game) ? 'replaceState' : 'pushState');
  }

  function onQuit(): void {
    kept.quit();
    navigate(quitTo);
  }

  const resetLeadsBack = fresh.cursor === 0 && (isBoard || sameProblem(game, fresh));
  const hasMovedOn =
    !resetLeadsBack && String(positionOf(game).pegs) !== String(positionOf(fresh).pegs);
  return {
    game,
    showAsSent: hasMovedOn ? () => kept.show(fresh) : undefined,
    gameProps: {
      store: kept.store,
      onGameChange,
      onQuit,
      controls: isBoard ? undefined : PUZZLE_CONTROLS,
      boards: [settings.triangle, ...namedBoardIds],
      variants: isBoard ? VARIANTS : undefined,
      showHoleNames: settings.holeNames,
      showTimer: settings.timer,
      sound: settings.sound,
      vibration: settings.vibration,
      jumpRuns: settings.jumpRuns,
      coach: (coachStartsOff ? ownCoach : settings).coach,
      onCoachChange: coachStartsOff ? setOwnCoach : changeSettings,
    },
  };
}
