import type { Board } from '@peg/core';
import type { ReactElement } from 'react';
import { boxOf } from './geometry.js';

export interface GrainProps {
  board: Board;
  /** The path of the slab. */
  outline: string;
  /** The prefix of the filters' ids. */
  paintId: string;
}

/** The figure and sheen of the wood or stone, and the blur for its shadow. */
export function Grain({ board, outline, paintId: id }: GrainProps): ReactElement {
  const box = boxOf(board);
  const region = { filterUnits: 'userSpaceOnUse', ...box };
  return (
    <>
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
        <stop stopColor="var(--_peg-light)" stopOpacity=".24" />
        <stop stopColor="var(--_peg-light)" offset=".6" stopOpacity="0" />
        <stop stopColor="var(--_peg-shade)" offset=".6" stopOpacity="0" />
        <stop stopColor="var(--_peg-shade)" offset="1" stopOpacity=".1" />
      </linearGradient>
      <path
        className="peg-surface-grain"
        stroke="var(--_peg-board)"
        opacity="var(--_peg-grain)"
        d={outline}
        filter={`url(#${id}-grain)`}
      />
      <path
        className="peg-surface-veins"
        stroke="var(--_peg-board)"
        opacity="var(--_peg-veins)"
        d={outline}
        filter={`url(#${id}-veins)`}
      />
      <path
        className="peg-surface-sheen"
        opacity="var(--_peg-shading)"
        d={outline}
        stroke={`url(#${id}-sheen)`}
      />
    </>
  );
}
