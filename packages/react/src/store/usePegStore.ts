import { positionOf, type Position } from '@peg/core';
import { useInternal, useStoreApi } from './context.js';
import { withAllActions } from './createPegStore.js';
import type { PegState } from './state.js';

/** Reads the nearest provider's state, and renders again when the selected value changes. */
export function usePegStore<Value = PegState>(selector?: (state: PegState) => Value): Value {
  // The caller may be a lone board's child, or one of its pegs.
  withAllActions(useStoreApi('usePegStore()'));
  return useInternal(selector ?? ((state) => state as Value));
}

/** The position at the cursor of the nearest provider's game. */
export function usePosition(): Position {
  return useInternal((state) => positionOf(state.game), 'usePosition()');
}
