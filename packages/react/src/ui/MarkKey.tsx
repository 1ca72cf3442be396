import { defineBoard } from '@peg/core';
import type { ReactElement } from 'react';
import { Marks } from '../drawing/Marks.js';
import type { BadgeSign, Mark, MarkTone } from '../store/Mark.js';

type Look = { tone?: MarkTone } & (
  { kind: 'ring' | 'region' } | { kind: 'badge'; sign: BadgeSign }
);

/** One entry of a legend: a small copy of a mark, and what it means. */
export function MarkKey({ look, children }: { look: Look; children: string }): ReactElement {
  const holes = look.kind === 'region' ? ['a1', 'b1'] : ['a1'];
  const mark: Mark = { ...look, hole: 'a1', holes } as Mark;
  const reach = look.kind !== 'badge' ? 52 : look.sign === 'veil' ? 36 : 25;
  const width = 2 * reach + 100 * (holes.length - 1);
  return (
    <span>
      <svg className="peg-key" viewBox={`-${reach} -${reach} ${width} ${2 * reach}`} aria-hidden>
        <Marks board={defineBoard({ lattice: 'square', holes })} marks={[mark]} />
      </svg>
      <span>{children}</span>
    </span>
  );
}
