import type { Game } from '@peg/core';
import { useImperativeHandle, type ReactElement, type Ref } from 'react';
import type { PegLook } from '../drawing/Pegs.js';
import { useHydrated } from '../store/context.js';
import { TakenPeg } from './TakenPeg.js';
import { useDrag, type DragHandlers, type DragOptions } from './useDrag.js';
import { useJoinGame } from './useJoinGame.js';
import { usePegFlights } from './usePegFlights.js';

interface Props extends DragOptions {
  game: Game;
  look: PegLook;
  /** Receives the handlers to which the board passes its presses. */
  handlers: Ref<DragHandlers>;
}

/** Moves a board's pegs, by hand and in flight. It draws only the peg just taken. */
export function Motion({ game, look, handlers, ...options }: Props): ReactElement | null {
  useJoinGame(options.frame, options.readOnly);
  const drag = useDrag(options, usePegFlights(game, options.frame));
  useImperativeHandle(handlers, () => drag);
  // A page may hydrate before this has loaded, so the server draws nothing here.
  return useHydrated() ? <TakenPeg game={game} look={look} /> : null;
}
