import { statusOf } from '@peg/core';
import { useEffect } from 'react';
import { useInternal, useStoreApi } from '../../store/context.js';
import type { InternalState } from '../../store/state.js';
import { isTooLarge } from '../useAnalysis.js';

/** A coach that was left on has not helped with a game that has only just been opened. */
function isAdvised({ game, mode, selected, lastChange, askedAbout }: InternalState): boolean {
  const hasActed = askedAbout === game || (lastChange !== null && lastChange.cause !== 'load');
  const wantsAdvice = selected !== null || (game.cursor > 0 && hasActed);
  return mode === 'playing' && wantsAdvice && statusOf(game) !== 'won';
}

/** Records the coach as help once the player acts with it on. Says whether it counts as help. */
export function useCountAsHelp(): boolean {
  const store = useStoreApi();
  const counts = useInternal((state) => state.keepLines && !isTooLarge(state.game));
  const advised = useInternal(isAdvised);

  useEffect(() => {
    if (!counts) return;
    store.setState(({ coaches }) => ({ coaches: coaches + 1 }));
    return () => store.setState(({ coaches }) => ({ coaches: coaches - 1 }));
  }, [store, counts]);

  useEffect(() => {
    if (counts && advised) store.getState().noteHelp();
  }, [store, counts, advised]);

  return counts;
}
