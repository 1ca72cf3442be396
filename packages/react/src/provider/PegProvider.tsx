import { useContext, useMemo, type ReactElement } from 'react';
import { checkLimits, SearchLimitsContext } from '../search/limits.js';
import { createPegStore } from '../store/createPegStore.js';
import type { InternalStore } from '../store/state.js';
import { checkProviderProps } from './propChecks.js';
import { useProvider, type PegProviderProps } from './useProvider.js';

export type { PegProviderProps };

/** Gives one game to the components inside it. */
export function PegProvider(props: PegProviderProps): ReactElement {
  checkProviderProps(props);
  checkLimits(props.searchLimits);
  const inherited = useContext(SearchLimitsContext);
  const ofStore = (props.store as InternalStore | undefined)?.getState().searchLimits;
  const { timeLimitMs, memoryLimitMb } = props.searchLimits ?? ofStore ?? inherited ?? {};
  // A new context value would make React give up on hydrating a Suspense boundary below.
  const searchLimits = useMemo(
    () => ({ timeLimitMs, memoryLimitMb }),
    [timeLimitMs, memoryLimitMb],
  );
  const provided = useProvider({ ...props, searchLimits }, createPegStore);
  return (
    <SearchLimitsContext.Provider value={searchLimits}>{provided}</SearchLimitsContext.Provider>
  );
}
