import { sameProblem, seek, type Game, type Jump } from '@peg/core';
import { useMemo, useState } from 'react';
import { useVerdict, type Judge } from './useVerdict.js';

/** The jumps to follow, from the game's start: its own, and then the solver's. */
export interface Route {
  readonly jumps: readonly Jump[];
  /** Of the position where the game's own jumps end. */
  readonly judge: Judge;
}

interface Following {
  /** Present while the player follows it. */
  readonly route?: Route;
  /** Absent while there is no jump to show. */
  readonly start?: () => void;
  readonly stop: () => void;
}

/** Whether the player is following a solution. An edit ends that, and its Undo takes it up again. */
export function useFollowing(game: Game, judge: Judge): Following {
  const [followed, setFollowed] = useState<Game>();
  const isFollowing = followed !== undefined && sameProblem(followed, game);
  const hasOwnJumps = game.cursor < game.jumps.length;
  const end = useMemo(() => seek(game, game.jumps.length), [game]);
  const judgeOfEnd = useVerdict(end, isFollowing && hasOwnJumps);
  const last = hasOwnJumps ? judgeOfEnd : judge;
  const jumps = [...game.jumps, ...(last.verdict.line ?? [])];
  return {
    route: isFollowing ? { jumps, judge: last } : undefined,
    start: game.cursor < jumps.length ? () => setFollowed(game) : undefined,
    stop: () => setFollowed(undefined),
  };
}
