import type { Board, HoleId, PegPlace, Point } from '@peg/core';
import { memo, type ReactElement, type ReactNode } from 'react';
import { boxAround, boxOf, centreOf, translateTo, type Box } from './geometry.js';
import { inBatches } from './inBatches.js';

/** How finely holes and pegs are drawn. */
export interface Shading {
  /** The prefix of the gradients' ids. Without it, light and shade are plain shapes. */
  paintId?: string;
  /** 2 is a shadow and highlights, 1 is a spot of light, and 0 is flat. */
  detail: 0 | 1 | 2;
}

/** Shading is most of the cost of a paint, and on a large board it would be too small to see. */
export function shadingFor(holes: number, paintId?: string): Shading {
  return holes <= 200 ? { paintId, detail: 2 } : { detail: holes <= 1000 ? 1 : 0 };
}

/** What `renderPeg` is told. */
export interface PegFacts {
  /**
   * The hole where this peg started, which identifies it for the whole game. A peg that starts in the
   * cup, in reverse play, is named after one of the holes that start empty.
   */
  readonly origin: HoleId;
  /** The hole that it is in. Absent in the cup. */
  readonly hole?: HoleId;
  readonly selected: boolean;
  /** It has a jump that the player can make now. */
  readonly movable: boolean;
  readonly dragged: boolean;
}

/** Draws a peg as SVG, centred on (0, 0), with neighbouring holes 100 apart. */
export type RenderPeg = (peg: PegFacts) => ReactNode;

export interface PegLook extends Shading {
  renderPeg?: RenderPeg;
}

type ShapeProps = PegLook & Partial<Point & PegFacts> & Pick<PegFacts, 'origin'>;

/** One peg, as the host or the theme draws it. */
export function PegShape(props: ShapeProps): ReactElement {
  const { paintId, detail, renderPeg, x = 0, y = 0, origin, hole } = props;
  if (renderPeg) {
    const { selected = false, movable = false, dragged = false } = props;
    return (
      <g transform={translateTo({ x, y })}>
        {renderPeg({ origin, hole, selected, movable, dragged })}
      </g>
    );
  }
  const shade = (r: number, fill: string, right = 0, down = 0): ReactElement => (
    <circle className="peg-shading" cx={x + right} cy={y + down} r={r} fill={fill} />
  );
  const inShapes = !paintId && detail === 2;
  return (
    <>
      {paintId ? shade(50, `url(#${paintId}-shadow)`) : inShapes && shade(34, '#0005', 4, 7)}
      <circle className="peg-body" cx={x} cy={y} r="34" />
      {inShapes && shade(22, '#ffffff24', -5, -7)}
      {paintId ? shade(34, `url(#${paintId}-light)`) : detail > 0 && shade(9, '#fff8', -10, -13)}
    </>
  );
}

const Peg = /* @__PURE__ */ memo(function Peg(props: ShapeProps): ReactElement {
  const { origin, hole, selected } = props;
  return (
    <g
      className={selected ? 'peg-selected' : undefined}
      data-part="peg"
      data-origin={origin}
      data-at={hole}
    >
      <PegShape {...props} />
    </g>
  );
});

interface Props {
  board: Board;
  /** Where each peg is, by its identity. */
  places: ReadonlyMap<HoleId, PegPlace>;
  look: PegLook;
  selected?: HoleId | null;
  dragged?: HoleId;
  /** The holes whose pegs can jump. */
  landings?: ReadonlyMap<HoleId, unknown>;
  /** As in `<Holes>`. */
  split?: boolean;
  /** Drawn under the pegs. */
  children?: ReactNode;
}

/** The places of pegs that have no history, so that each is where it started. */
export const standingPegs = (holes: Iterable<HoleId>): Map<HoleId, HoleId> =>
  new Map(Array.from(holes, (hole) => [hole, hole]));

/** The pegs on a board, in a layer above the holes and keyed by identity so that they travel. */
export function Pegs({
  board,
  places,
  look,
  selected,
  dragged,
  landings,
  split,
  children,
}: Props): ReactElement {
  // Only a host's own pegs look different for being movable or dragged.
  const flagsOf = (hole: HoleId): boolean[] =>
    look.renderPeg
      ? [hole === selected, hole === dragged, Boolean(landings?.has(hole))]
      : [hole === selected];

  function draw(origin: HoleId): ReactElement | null {
    const hole = places.get(origin);
    if (typeof hole !== 'string') return null;
    const [selected, dragged, movable] = flagsOf(hole);
    const facts = { origin, hole, selected, dragged, movable };
    return <Peg key={origin} {...look} {...centreOf(board, hole)} {...facts} />;
  }

  function summary(origin: HoleId): string {
    const hole = places.get(origin);
    if (hole === origin && hole !== selected && !look.renderPeg) return origin;
    return typeof hole === 'string' ? `${origin} ${hole}${flagsOf(hole).join()}` : '';
  }

  function areaOf(batch: HoleId[]): Box | undefined {
    const holes = batch
      .map((origin) => places.get(origin))
      .filter((place) => typeof place === 'string');
    if (!split || holes.length === 0) return undefined;
    // The selected peg may be dragged anywhere.
    return holes.includes(selected as HoleId)
      ? boxOf(board)
      : boxAround(holes.map((hole) => centreOf(board, hole)));
  }

  return (
    <g key={board.id} className="peg-pegs" aria-hidden>
      {children}
      {inBatches(
        [...places.keys()],
        [look.paintId, look.renderPeg],
        summary,
        (batch) => batch.map(draw),
        areaOf,
      )}
    </g>
  );
}
