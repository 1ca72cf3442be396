import {
  faultOf,
  landingsOf,
  positionOf,
  type Game,
  type HoleId,
  type JumpEnds,
  type JumpFault,
} from '@peg/core';
import type { InternalState } from '../store/state.js';

/** What a board tells its host about the player's input. */
export interface BoardEvents {
  /** Called for a click, a tap, Enter or Space on a hole, before the board acts on it. */
  onHolePress?: (event: { readonly hole: HoleId; readonly game: Game }) => void;
  /** Called when the player sends a peg to a hole that it cannot jump to. */
  onJumpRefused?: (event: JumpEnds & { readonly reason: JumpFault; readonly game: Game }) => void;
}

export interface InputOptions extends BoardEvents {
  jumpRuns?: boolean;
}

export function reportRefusal(game: Game, ends: JumpEnds, { onJumpRefused }: BoardEvents): void {
  const reason = faultOf(positionOf(game), ends, game);
  if (reason) onJumpRefused?.({ ...ends, reason, game });
}

/** What a click, a tap, Enter or Space on a hole means. */
export function activateHole(
  getState: () => InternalState,
  hole: HoleId,
  events: InputOptions,
): void {
  const { game, mode, selected, goalChoices, lastChange, chooseHole, play, select } = getState();
  if (mode === 'closed') return;
  events.onHolePress?.({ hole, game });
  // The host may have answered the press with a change of its own.
  if (getState().game !== game) return;
  if (mode === 'choosing') return chooseHole(hole);
  const landings = landingsOf(game);
  if (selected && landings.get(selected)?.includes(hole)) return play({ from: selected, to: hole });
  // A peg that can jump is picked up, even from a hole that could be the goal.
  if (!selected && !landings.has(hole) && goalChoices?.includes(hole)) {
    return chooseHole(hole);
  }
  // Out of habit, players tap a peg that a run has left in their hand. That must not put it down.
  const staysInHand = events.jumpRuns && lastChange?.step?.jump.to === hole;
  select(hole === selected && !staysInHand ? null : hole);
  if (selected && !landings.has(hole)) reportRefusal(game, { from: selected, to: hole }, events);
}

/** The hole that an event happened on. */
export function holeOfEvent({ target }: { target: EventTarget }): HoleId | undefined {
  return (target as Element).closest('[data-hole]')?.getAttribute('data-hole') ?? undefined;
}
