import { pegPlaces } from '@peg/core';
import { forwardRef, useRef, type ReactElement, type ReactNode } from 'react';
import { PegShape, type RenderPeg } from '../drawing/Pegs.js';
import { cupMessages } from '../messages/cup.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { shownGame } from '../store/selectors.js';
import { translateTo, viewBoxOf } from '../drawing/geometry.js';
import { Part, type PartProps } from '../ui/Part.js';
import { usePaintId } from '../ui/usePaintId.js';
import { capacityOf, MOST_SLOTS, slotAt } from './slots.js';
import { useExtras } from './useExtras.js';

/** The props of `<PegCup>`. */
export interface PegCupProps extends PartProps {
  /** Draws each peg in place of the theme's. */
  renderPeg?: RenderPeg;
}

const BOX = { x: -100, y: -100, width: 200, height: 200 };

/** The cup that jumped pegs fly into. In reverse play it begins full, and they fly out. */
export const PegCup = /* @__PURE__ */ forwardRef<HTMLDivElement, PegCupProps>(function PegCup(
  { renderPeg, ...host },
  ref,
): ReactElement {
  useStoreApi('<PegCup>');
  const { cupLabel } = useMessages(cupMessages);
  const game = useInternal(shownGame);
  const extras = useExtras();
  const id = usePaintId();
  const paintId = extras && id;
  const frame = useRef<SVGRectElement>(null);
  const capacity = capacityOf(game);
  const count = game.direction === 'reverse' ? Math.max(capacity - game.cursor, 0) : game.cursor;

  const pegs: ReactElement[] = [];
  for (const [origin, place] of pegPlaces(game)) {
    if (typeof place !== 'number' || place < count - MOST_SLOTS) continue;
    const slot = slotAt(place, capacity);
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
      data-count={count}
      role="img"
      aria-label={cupLabel({ count })}
    >
      <Dish paintId={paintId}>{extras && id && <extras.DishShading paintId={id} />}</Dish>
      <svg className="peg-pieces" viewBox={viewBoxOf(BOX)}>
        {extras && id && <extras.Paints paintId={id} />}
        <rect ref={frame} {...BOX} fill="none" />
        <g className="peg-pegs">{pegs}</g>
      </svg>
      {extras && <extras.Arrivals game={game} frame={frame} />}
    </Part>
  );
});

function Dish({ paintId: id, children }: { paintId?: string; children: ReactNode }): ReactElement {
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
      {children}
    </svg>
  );
}
