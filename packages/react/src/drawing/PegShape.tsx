import type { HoleId, Point } from '@peg/core';
import { useId, type ReactElement, type ReactNode } from 'react';

/** Draws a peg as SVG, centred on (0, 0), with neighbouring holes 100 apart. */
export type RenderPeg = (peg: {
  /** The hole where this peg started, which identifies it for the whole game. */
  readonly origin: HoleId;
  readonly selected: boolean;
}) => ReactNode;

/** Gradients are most of the cost of a paint, and beyond this, holes are too small to show them. */
export const MOST_SHADED_HOLES = 200;

/** A prefix for the ids of one drawing's gradients, safe inside `url(#…)`. */
export function usePaintId(): string {
  return `peg${useId().replace(/[^\w-]/g, '')}`;
}

/** Light and shade are colourless, so that they lie over whatever colour the theme gives a peg. */
export function PegPaints({ paintId }: { paintId: string }): ReactElement {
  return (
    <defs>
      <radialGradient id={`${paintId}-shadow`} cx=".55" cy=".6" r=".4">
        <stop offset=".6" stopOpacity=".55" />
        <stop offset="1" stopOpacity="0" />
      </radialGradient>
      <radialGradient id={`${paintId}-light`} cx=".42" cy=".38" r=".68" fx=".34" fy=".26">
        <stop stopColor="#fff" stopOpacity=".95" />
        <stop offset=".13" stopColor="#fff" stopOpacity=".5" />
        <stop offset=".46" stopColor="#fff" stopOpacity="0" />
        <stop offset=".46" stopOpacity="0" />
        <stop offset=".86" stopOpacity=".36" />
        <stop offset="1" stopOpacity=".28" />
      </radialGradient>
    </defs>
  );
}

interface Props extends Partial<Point> {
  /** Without it the peg is flat, for boards so large that shading would not show. */
  paintId?: string;
  /** Gives a flat peg a spot of light. */
  glint?: boolean;
}

export function PegShape({ paintId, glint, x = 0, y = 0 }: Props): ReactElement {
  const centre = { cx: x, cy: y };
  return (
    <>
      {paintId && (
        <circle {...centre} className="peg-shading" r="50" fill={`url(#${paintId}-shadow)`} />
      )}
      <circle {...centre} className="peg-body" r="34" />
      {paintId && (
        <circle {...centre} className="peg-shading" r="34" fill={`url(#${paintId}-light)`} />
      )}
      {glint && <circle className="peg-shading" cx={x - 10} cy={y - 12} r="10" fill="#fff8" />}
    </>
  );
}
