import type { Game } from '@peg/core';
import { useRef, type RefObject } from 'react';
import { useStoreApi } from '../store/context.js';
import { centreOf } from '../drawing/geometry.js';
import { findPeg, flyPeg } from '../ui/motion.js';
import { useJourneys } from '../ui/useJourneys.js';
import { drawingsOf } from '../ui/drawingsOf.js';
import { fromScreen } from '../ui/screen.js';
import type { Drop } from './drag.js';

/** If a host takes longer than this to accept a drop, the peg is home again and must jump. */
const DROP_MEMORY_MS = 200;

/** Flies each peg that arrives in a hole. Returns a function to tell it of a drop. */
export function usePegFlights(
  game: Game,
  frame: RefObject<SVGRectElement | null>,
): (drop: Drop) => void {
  const store = useStoreApi();
  const { board } = game.start;
  const lastDrop = useRef<Drop>(undefined);

  useJourneys(game, ({ peg, from, to }) => {
    const element = findPeg(frame.current?.ownerSVGElement, peg);
    // In a run of jumps, the peg is still in the player's hand.
    if (!element || typeof to === 'number' || element.hasAttribute('data-dragging')) return;
    const rest = centreOf(board, to);
    const fly = (start: { x: number; y: number; scale?: number }, seconds: number, arc = 0): void =>
      flyPeg(
        element,
        { x: start.x - rest.x, y: start.y - rest.y, scale: start.scale ?? 1 },
        { seconds, arc },
      );

    const drop = lastDrop.current;
    if (typeof from === 'number') {
      const inCup = fromScreen(frame.current, drawingsOf(store).locateCupSlot?.(from));
      if (inCup) fly(inCup, 0.55, 70);
      else fly({ ...rest, scale: 0 }, 0.3);
    } else if (drop?.to === to && performance.now() - drop.time < DROP_MEMORY_MS) {
      fly(drop.at, 0.16);
    } else {
      fly(centreOf(board, from), 0.42, 52);
    }
  });

  return (drop) => {
    lastDrop.current = drop;
  };
}
