import { pegPlaces } from '@peg/core';
import { forwardRef, useRef, type ReactElement } from 'react';
import { cupMessages } from '../messages/cup.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { shownGame } from '../store/selectors.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';
import { translateTo, viewBoxOf } from '../drawing/geometry.js';
import { findPeg, flyPeg } from '../ui/motion.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useJourneys } from '../ui/useJourneys.js';
import { PegPaints, PegShape, usePaintId, type RenderPeg } from '../drawing/PegShape.js';
import { fromScreen, toScreen } from '../ui/screen.js';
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
    store.setState({
      locateCupSlot(slot) {
        const place = slotAt(slot, pegsInGame);
        const spot = toScreen(frame.current, place);
        return spot && { ...spot, scale: spot.scale * place.scale };
      },
    });
    return () => store.setState({ locateCupSlot: undefined });
  }, [store, pegsInGame]);

  useJourneys(game, ({ peg, from, to }) => {
    if (typeof from === 'number' || typeof to !== 'number') return;
    const element = findPeg(frame.current?.ownerSVGElement, peg);
    const start = fromScreen(frame.current, store.getState().locateHole?.(from));
    if (!element || !start) return;
    const { x, y, scale } = slotAt(to, pegsInGame);
    const offset = {
      x: (start.x - x) / scale,
      y: (start.y - y) / scale,
      scale: start.scale / scale,
    };
    // It waits for the jumping peg to pass, and meanwhile the board draws it under that peg.
    const waitsUnseen = !renderPeg && Boolean(store.getState().lastChange?.step);
    flyPeg(element, offset, { seconds: 0.6, delay: 0.25, waitsUnseen, arc: 90 * offset.scale });
  });

  const pegs: ReactElement[] = [];
  for (const [origin, place] of pegPlaces(game)) {
    if (typeof place !== 'number' || place < game.cursor - MOST_SLOTS) continue;
    const slot = slotAt(place, pegsInGame);
    pegs.push(
      <g key={origin} transform={`${translateTo(slot)} scale(${slot.scale})`}>
        <g data-part="peg" data-origin={origin}>
          {renderPeg ? renderPeg({ origin, selected: false }) : <PegShape paintId={paintId} />}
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
      <svg className="peg-cup-dish" viewBox={viewBoxOf(BOX)}>
        <linearGradient id={`${paintId}-rim`} x1=".3" x2=".7" y2="1">
          <stop stopColor="#fff" stopOpacity=".3" />
          <stop offset=".5" stopColor="#fff" stopOpacity="0" />
          <stop offset=".5" stopOpacity="0" />
          <stop offset="1" stopOpacity=".2" />
        </linearGradient>
        <radialGradient id={`${paintId}-bowl`} cx=".56" cy=".62" r=".68">
          <stop offset=".35" stopOpacity="0" />
          <stop offset="1" stopOpacity=".55" />
        </radialGradient>
        <filter id={`${paintId}-blur`} x="-.2" y="-.2" width="1.4" height="1.4">
          <feGaussianBlur stdDeviation="6" />
        </filter>
        <circle
          className="peg-shading peg-cup-shadow"
          cy="6"
          r="96"
          filter={`url(#${paintId}-blur)`}
        />
        <circle className="peg-cup-rim" r="96" />
        <circle className="peg-shading" r="96" fill={`url(#${paintId}-rim)`} />
        <circle className="peg-cup-bowl" r="81" />
        <circle className="peg-shading" r="81" fill={`url(#${paintId}-bowl)`} />
      </svg>
      <svg className="peg-pieces" viewBox={viewBoxOf(BOX)}>
        <PegPaints paintId={paintId} />
        <rect ref={frame} {...BOX} fill="none" />
        <g className="peg-pegs">{pegs}</g>
      </svg>
    </Part>
  );
});
