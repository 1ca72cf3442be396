import { landingsOf, statusOf, type Game, type Jump, type JumpVerdict } from '@peg/core';
import { useMemo, useSyncExternalStore } from 'react';
import { usePlan } from '../search/usePlan.js';
import { useHydrated, useInternal } from '../store/context.js';
import type { InternalState } from '../store/state.js';
import { findStanding, MOST_SEARCHED_HOLES, standingOf } from './advice/standing.js';

/** What the coach knows about the game at its cursor. */
export interface GameAnalysis {
  /**
   * `winnable` and `lost` are proven. `unknown` means that the search met its limit, or that the
   * board has over 150 holes. `idle` is while a line plays, a start is being chosen or the game is
   * closed. Later releases may add values.
   */
  readonly status: 'thinking' | 'winnable' | 'won' | 'lost' | 'unknown' | 'failed' | 'idle';
  /** Each legal jump, and whether it keeps the win. Verdicts fill in as they are proven. */
  readonly jumps: readonly { readonly jump: Jump; readonly verdict: JumpVerdict }[];
  /** In a lost game, the cursor just before the losing jump, or null if it was never winnable. */
  readonly lastWinnable?: number | null;
  /**
   * In a lost game, the fewest pegs that can still be left or, in reverse play, the fewest empty
   * holes. Without `proven`, fewer may be.
   */
  readonly finish?: { readonly pegsLeft: number; readonly proven: boolean };
}

/** The statuses that need no search. */
function plainStatus({ game, mode, playback }: InternalState): GameAnalysis['status'] | undefined {
  if (mode !== 'playing' || playback?.paused === false) return 'idle';
  if (landingsOf(game).size === 0) return statusOf(game) === 'won' ? 'won' : 'lost';
  return isTooLarge(game) ? 'unknown' : undefined;
}

export const isTooLarge = (game: Game): boolean =>
  game.start.board.holes.length > MOST_SEARCHED_HOLES;

/** A stuck game is searched too, for its last winnable position. */
function gameToSearch(state: InternalState): Game | undefined {
  const status = plainStatus(state);
  return (!status || status === 'lost') && !isTooLarge(state.game) ? state.game : undefined;
}

function subscribeToVisibility(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}

const NO_JUMPS: GameAnalysis['jumps'] = [];

/** The coach's verdicts on the nearest provider's game, with no UI. It rests in a hidden tab. */
export function useAnalysis(): GameAnalysis {
  const game = useInternal(gameToSearch, 'useAnalysis()');
  const plain = useInternal(plainStatus);
  const hidden = useSyncExternalStore(
    subscribeToVisibility,
    () => document.hidden,
    () => false,
  );
  const { answer, status: searching } = usePlan(hidden ? undefined : game, findStanding);
  // The server has proven nothing, so hydration must not use what this page has.
  const hydrated = useHydrated();

  return useMemo(() => {
    const standing = answer ?? (game && hydrated ? standingOf(game) : undefined);
    const { winnable, jumps = NO_JUMPS, lastWinnable, finish } = standing ?? {};
    const undecided =
      searching === 'done' ? 'unknown' : searching === 'failed' ? 'failed' : 'thinking';
    const searched = winnable === undefined ? undecided : winnable ? 'winnable' : 'lost';
    return { status: plain ?? searched, jumps, lastWinnable, finish };
  }, [answer, game, hydrated, plain, searching]);
}
