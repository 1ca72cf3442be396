// The cup's motion and shading, which are fetched after its first paint.
import type { Game } from '@peg/core';
import type { ReactElement, RefObject } from 'react';
import { centreOf } from '../drawing/geometry.js';
import { useStoreApi } from '../store/context.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';
import { drawingsOf } from '../ui/drawingsOf.js';
import { findPeg, flyPeg } from '../ui/motion.js';
import { fromScreen, toScreen } from '../ui/screen.js';
import { useJourneys } from '../ui/useJourneys.js';
import { capacityOf, slotAt } from './slots.js';

export { Paints } from '../drawing/Paints.js';

interface Props {
  game: Game;
  frame: RefObject<SVGRectElement | null>;
}

/** Flies each taken peg into the cup, and tells the board where to fetch one back from. */
export function Arrivals({ game, frame }: Props): null {
  const store = useStoreApi();
  const capacity = capacityOf(game);

  useBrowserLayoutEffect(() => {
    const drawings = drawingsOf(store);
    drawings.locateCupSlot = (slot) => {
      const place = slotAt(slot, capacity);
      const spot = toScreen(frame.current, place);
      return spot && { ...spot, scale: spot.scale * place.scale };
    };
    return () => (drawings.locateCupSlot = undefined);
  }, [store, frame, capacity]);

  useJourneys(game, ({ peg, from, to }) => {
    if (typeof from === 'number' || typeof to !== 'number') return;
    const element = findPeg(frame.current?.ownerSVGElement, peg);
    const onBoard = toScreen(drawingsOf(store).boards[0], centreOf(game.start.board, from));
    const start = fromScreen(frame.current, onBoard);
    if (!element || !start) return;
    const { x, y, scale } = slotAt(to, capacity);
    const offset = {
      x: (start.x - x) / scale,
      y: (start.y - y) / scale,
      scale: start.scale / scale,
    };
    // It waits for the jumping peg to pass, and meanwhile the board draws it under that peg.
    const waitsUnseen = Boolean(store.getState().lastChange?.step);
    flyPeg(element, offset, { seconds: 0.6, delay: 0.25, waitsUnseen, arc: 90 * offset.scale });
  });

  return null;
}

export function DishShading({ paintId: id }: { paintId: string }): ReactElement {
  return (
    <>
      <circle className="peg-shading" r="81" fill={`url(#${id}-bowl)`} />
      <linearGradient id={`${id}-rim`} x1=".3" x2=".7" y2="1">
        <stop stopColor="var(--_peg-light)" stopOpacity=".3" />
        <stop stopColor="var(--_peg-light)" offset=".5" stopOpacity="0" />
        <stop stopColor="var(--_peg-shade)" offset=".5" stopOpacity="0" />
        <stop stopColor="var(--_peg-shade)" offset="1" stopOpacity=".2" />
      </linearGradient>
      <radialGradient id={`${id}-bowl`} cx=".56" cy=".62" r=".68">
        <stop stopColor="var(--_peg-shade)" offset=".35" stopOpacity="0" />
        <stop stopColor="var(--_peg-shade)" offset="1" stopOpacity=".55" />
      </radialGradient>
      <filter id={`${id}-blur`} x="-.2" y="-.2" width="1.4" height="1.4">
        <feGaussianBlur stdDeviation="6" />
      </filter>
    </>
  );
}
