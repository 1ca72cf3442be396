import { landingsOf, withVacancies, type HoleId } from '@peg/core';
import type { InternalState } from '../store/state.js';

/** What a click, a tap, Enter or Space on a hole means. */
export function activateHole(state: InternalState, hole: HoleId): void {
  const { game, mode, selected } = state;
  if (mode === 'closed') return;
  if (mode === 'choosing') return state.load(withVacancies(game, [hole]));
  if (selected && landingsOf(game).get(selected)?.includes(hole)) {
    return state.play({ from: selected, to: hole });
  }
  state.select(hole === selected ? null : hole);
}

/** The hole that an event happened on. */
export function holeOfEvent({ target }: { target: EventTarget }): HoleId | undefined {
  return (target as Element).closest('[data-hole]')?.getAttribute('data-hole') ?? undefined;
}
