import { pegPlaces } from '@peg/core';
import { forwardRef, useRef, type ReactElement } from 'react';
import { Paints } from '../drawing/Paints.js';
import { PegShape, type RenderPeg } from '../drawing/Pegs.js';
import { cupMessages } from '../messages/cup.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { shownGame } from '../store/selectors.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';
import { centreOf, translateTo, viewBoxOf } from '../drawing/geometry.js';
import { findPeg, flyPeg } from '../ui/motion.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useJourneys } from '../ui/useJourneys.js';
import { drawingsOf } from '../ui/drawingsOf.js';
import { fromScreen, toScreen } from '../ui/screen.js';
import { usePaintId } from '../ui/usePaintId.js';
import { MOST_SLOTS, slotAt } from './slots.js';

/** The props of `<PegCup>`. */
export interface PegCupProps extends PartProps {
  /** Draws each peg in place of the theme's. */
  renderPeg?: RenderPeg;
}

const BOX = { x: -100, y: -100, width: 200, height: 200 };

/** The cup that jumped pegs fly into. */
export const PegCup = /* @__PURE__ */ forwardRef<HTMLDivElement, PegCupProps>(function PegCup(
  { renderPeg, ...host },
  ref,
): ReactElement {
  const store = useStoreApi('<PegCup>');
  const { cupLabel } = useMessages(cupMessages);
  const game = useInternal(shownGame);
  const paintId = usePaintId();
  const frame = useRef<SVGRectElement>(null);
  const pegsInGame = game.start.pegs.length;

  useBrowserLayoutEffect(() => {
    const drawings = drawingsOf(store);
    drawings.locateCupSlot = (slot) => {
      const place = slotAt(slot, pegsInGame);
      const spot = toScreen(frame.current, place);
      return spot && { ...spot, scale: spot.scale * place.scale };
    };
    return () => (drawings.locateCupSlot = undefined);
  }, [store, pegsInGame]);

  useJourneys(game, ({ peg, from, to }) => {
    if (typeof from === 'number' || typeof to !== 'number') return;
    const element = findPeg(frame.current?.ownerSVGElement, peg);
    const onBoard = toScreen(drawingsOf(store).boards[0], centreOf(game.start.board, from));
    const start = fromScreen(frame.current, onBoard);
    if (!element || !start) return;
    const { x, y, scale } = slotAt(to, pegsInGame);
    const offset = {
      x: (start.x - x) / scale,
      y: (start.y - y) / scale,
      scale: start.scale / scale,
    };
    // It waits for the jumping peg to pass, and meanwhile the board draws it under that peg.
    const waitsUnseen = Boolean(store.getState().lastChange?.step);
    flyPeg(element, offset, { seconds: 0.6, delay: 0.25, waitsUnseen, arc: 90 * offset.scale });
  });

  const pegs: ReactElement[] = [];
  for (const [origin, place] of pegPlaces(game)) {
    if (typeof place !== 'number' || place < game.cursor - MOST_SLOTS) continue;
    const slot = slotAt(place, pegsInGame);
    pegs.push(
      <g key={origin} transform={`${translateTo(slot)} scale(${slot.scale})`}>
        <g data-part="peg" data-origin={origin}>
          <PegShape origin={origin} paintId={paintId} detail={2} renderPeg={renderPeg} />
        </g>
      </g>,
    );
  }

  return (
    <Part
      ref={ref}
      component="PegCup"
      host={host}
      className="peg-cup"
      data-part="cup"
      data-count={game.cursor}
      role="img"
      aria-label={cupLabel({ count: game.cursor })}
    >
      <Dish paintId={paintId} />
      <svg className="peg-pieces" viewBox={viewBoxOf(BOX)}>
        {paintId && <Paints paintId={paintId} />}
        <rect ref={frame} {...BOX} fill="none" />
        <g className="peg-pegs">{pegs}</g>
      </svg>
    </Part>
  );
});

function Dish({ paintId: id }: { paintId?: string }): ReactElement {
  return (
    <svg className="peg-cup-dish" viewBox={viewBoxOf(BOX)}>
      <circle
        className="peg-shading peg-cup-shadow"
        cy={id ? 6 : 4}
        r="96"
        filter={id && `url(#${id}-blur)`}
      />
      <circle className="peg-cup-rim" r="96" />
      {id && <circle className="peg-shading" r="96" fill={`url(#${id}-rim)`} />}
      <circle className="peg-cup-bowl" r="81" />
      {id && (
        <>
          <circle className="peg-shading" r="81" fill={`url(#${id}-bowl)`} />
          <linearGradient id={`${id}-rim`} x1=".3" x2=".7" y2="1">
            <stop className="peg-sheen-light" stopOpacity=".3" />
            <stop className="peg-sheen-light" offset=".5" stopOpacity="0" />
            <stop className="peg-sheen-shade" offset=".5" stopOpacity="0" />
            <stop className="peg-sheen-shade" offset="1" stopOpacity=".2" />
          </linearGradient>
          <radialGradient id={`${id}-bowl`} cx=".56" cy=".62" r=".68">
            <stop className="peg-sheen-shade" offset=".35" stopOpacity="0" />
            <stop className="peg-sheen-shade" offset="1" stopOpacity=".55" />
          </radialGradient>
          <filter id={`${id}-blur`} x="-.2" y="-.2" width="1.4" height="1.4">
            <feGaussianBlur stdDeviation="6" />
          </filter>
        </>
      )}
    </svg>
  );
}
