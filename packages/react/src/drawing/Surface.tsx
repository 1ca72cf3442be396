import type { Board } from '@peg/core';
import { memo, type ReactElement } from 'react';
import { boxOf, viewBoxOf, type Box } from './geometry.js';
import { latticePath, outlinePath } from './outline.js';
import { usePaintId } from './PegShape.js';

/** The width that a board takes where its parent sets none, as in a dialog. */
const NATURAL_WIDTH = 420;

/** The slab of wood or stone. It is an image of its own, so that play never repaints its grain. */
export const Surface = /* @__PURE__ */ memo(
  Slab,
  (a, b) => a.board.id === b.board.id && a.view === b.view,
);

/** `view` is the area to show, where that is more than the slab. */
function Slab({ board, view }: { board: Board; view?: Box }): ReactElement {
  const id = usePaintId();
  const box = boxOf(board);
  const shown = view ?? box;
  const outline = outlinePath(board);
  const region = { filterUnits: 'userSpaceOnUse', ...box };
  return (
    <svg
      className="peg-surface"
      viewBox={viewBoxOf(shown)}
      width={NATURAL_WIDTH}
      height={Math.round((NATURAL_WIDTH * shown.height) / shown.width)}
      aria-hidden
    >
      <filter id={`${id}-blur`} {...region}>
        <feGaussianBlur stdDeviation="6" />
      </filter>
      <filter id={`${id}-grain`} {...region}>
        <feTurbulence type="fractalNoise" baseFrequency=".0022 .07" numOctaves="4" seed="7" />
        <feColorMatrix values="0 0 0 0 .12 0 0 0 0 .03 0 0 0 0 0 2 0 0 0 -.72" />
        <feComposite in2="SourceAlpha" operator="in" />
      </filter>
      <filter id={`${id}-veins`} {...region}>
        <feTurbulence type="turbulence" baseFrequency=".004 .007" numOctaves="4" seed="11" />
        <feColorMatrix values="0 0 0 0 .5 0 0 0 0 .53 0 0 0 0 .58 0 0 0 -5 1.1" />
        <feComposite in2="SourceAlpha" operator="in" />
      </filter>
      <linearGradient
        id={`${id}-sheen`}
        gradientUnits="userSpaceOnUse"
        x1={box.x}
        y1={box.y}
        x2={box.x + box.width / 2}
        y2={box.y + box.height}
      >
        <stop stopColor="#fff" stopOpacity=".24" />
        <stop offset=".6" stopColor="#fff" stopOpacity="0" />
        <stop offset=".6" stopOpacity="0" />
        <stop offset="1" stopOpacity=".1" />
      </linearGradient>
      <g filter={`url(#${id}-blur)`}>
        <path className="peg-surface-shadow" d={outline} transform="translate(0 17)" />
      </g>
      <path className="peg-surface-side" d={outline} transform="translate(0 9)" />
      <path className="peg-surface-bevel" d={outline} />
      <path className="peg-surface-top" d={outline} transform="translate(0 1)" />
      <path className="peg-surface-grain" d={outline} filter={`url(#${id}-grain)`} />
      <path className="peg-surface-veins" d={outline} filter={`url(#${id}-veins)`} />
      <path className="peg-surface-sheen" d={outline} stroke={`url(#${id}-sheen)`} />
      <path className="peg-surface-lines" d={latticePath(board)} />
    </svg>
  );
}
