import type { HoleId } from '@peg/core';
import { useEffect, type RefObject } from 'react';
import { checkChoice } from '../provider/propChecks.js';
import { useStoreApi } from '../store/context.js';
import { useFeedback } from './useFeedback.js';

/** How a board feels to play. Each option is off unless it is asked for. */
export interface FeelOptions {
  /** Plays soft wooden sounds. */
  sound?: boolean;
  /** Vibrates briefly at each of the player's jumps, on a device that can. */
  vibration?: boolean;
  /** A peg that can jump again stays in hand: tap its next hole, or drag on without letting go. */
  jumpRuns?: boolean;
}

/** After a jump by the selected peg, selects it again if it can go on. */
function usePegStaysInHand(isOn?: boolean): void {
  const store = useStoreApi();
  useEffect(() => {
    if (!isOn) return;
    // Remembered, since the selection ends while a controlling host decides on the jump.
    let inHand: HoleId | null = store.getState().selected;
    return store.subscribe(({ selected, lastChange, select }, before) => {
      if (selected) inHand = selected;
      if (lastChange === before.lastChange) return;
      const jump = lastChange?.cause === 'play' ? lastChange.step?.jump : undefined;
      const wasInHand = jump?.from === inHand;
      inHand = null;
      if (jump && wasInHand) select(jump.to);
    });
  }, [store, isOn]);
}

interface Props extends FeelOptions {
  frame: RefObject<SVGRectElement | null>;
}

/** Carries out a board's `FeelOptions`. It draws nothing, and loads only if one is on. */
export function Feel({ frame, ...options }: Props): null {
  for (const [name, value] of Object.entries(options)) checkChoice(name, value, [true, false]);
  useFeedback(frame, options);
  usePegStaysInHand(options.jumpRuns);
  return null;
}
