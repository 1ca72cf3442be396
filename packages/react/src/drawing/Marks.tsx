// The one renderer of marks: the host's, the hint's, the coach's, the review's and the lessons'.
import type { Board } from '@peg/core';
import { memo, type ReactElement, type SVGAttributes } from 'react';
import type { MarkMessages } from '../messages/marks.js';
import type { BadgeSign, Mark, MarkTone } from '../store/Mark.js';
import { centreOf, repeatAt, translateTo } from './geometry.js';
import { holesOf } from './markRules.js';
import { describeMark } from './markWords.js';
import { regionPaths } from './regionPaths.js';

const CROSS = 'm-8-8l16 16m0-16l-16 16';
const disc = (r: number): string =>
  `m-${r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0-${2 * r} 0`;

/** A plate and a sign for each badge, drawn from a hole's centre. They differ in shape too. */
const BADGES: Record<BadgeSign, [plate: string, sign: string]> = {
  tick: [/* @__PURE__ */ disc(21), 'm-10 1l7 7 13-15'],
  cross: ['m-18-18h36v36h-36z', CROSS],
  query: ['m-22 0l11-19h22l11 19-11 19h-22z', 'm-6-6a6 6 0 1 1 9 5q-3 2-3 4m0 9v.1'],
  veil: [/* @__PURE__ */ disc(35), CROSS],
  diamond: ['m0-50l50 50-50 50-50-50z', 'm0-50l50 50-50 50-50-50z'],
};

/** The colour of each tone, of the pale halo that lets a line read on any theme, and of the slab. */
export type Inks = Record<MarkTone | 'halo' | 'board', string>;

const THEME_INKS: Inks = {
  accent: 'var(--_peg-accent)',
  good: 'var(--_peg-good)',
  bad: 'var(--_peg-loss)',
  muted: 'var(--_peg-text)',
  halo: 'var(--_peg-contrast)',
  board: 'var(--_peg-board)',
};

const DASHES: Partial<Record<MarkTone, string>> = { bad: '12 14', muted: '0 13.8' };

type Paint = SVGAttributes<SVGPathElement>;

/** A line over its halo, or a sign on its plate. They are attributes, so any CSS rule overrides them. */
function paintsOf(mark: Mark, inks: Inks): [under: Paint, over: Paint] {
  const halo = { stroke: inks.halo, strokeWidth: 15, opacity: 0.85 };
  const line = { strokeDasharray: DASHES[mark.tone ?? 'accent'] };
  if (mark.kind === 'region') return [{ strokeWidth: 98, opacity: 0.12 }, line];
  if (mark.kind === 'ring' && mark.tone === 'muted') return [{ stroke: 'none' }, line];
  if (mark.kind !== 'badge') return [halo, line];
  if (mark.sign === 'diamond') return [{ ...halo, strokeWidth: 10 }, line];
  return mark.sign === 'veil'
    ? [{ fill: inks.board, stroke: 'none', opacity: 0.72 }, { stroke: inks.muted }]
    : [{ fill: 'currentColor', stroke: inks.halo, strokeWidth: 3 }, { stroke: inks.halo }];
}

function shapeOf(board: Board, mark: Mark, zoom: number, inks: Inks): ReactElement {
  const [underPaint, overPaint] = paintsOf(mark, inks);
  const layered = (under: string, over: string, transform?: string): ReactElement => (
    <g transform={transform}>
      <path className="peg-mark-under" d={under} {...underPaint} />
      <path className="peg-mark-over" d={over} {...overPaint} />
    </g>
  );
  if (mark.kind === 'region') {
    const { links, edge } = regionPaths(board, mark.holes);
    return layered(links, edge);
  }
  if (mark.kind === 'badge') {
    const [plate, sign] = BADGES[mark.sign].map((shape) => repeatAt(board, mark.holes, shape));
    return layered(plate, sign);
  }
  const from = centreOf(board, holesOf(mark)[0]);
  // Enlarged on a large board, so that it still shows when the holes are tiny.
  const boldness = Math.max(1, Math.round(Math.sqrt(board.holes.length)) / 10 / zoom);
  if (mark.kind === 'arrow') {
    const to = centreOf(board, mark.to);
    const degrees = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 1800) / Math.PI) / 10;
    const tip = Math.round(Math.hypot(to.x - from.x, to.y - from.y)) - 14;
    const arrow = `M30 0H${tip - 2}m-22-20l24 20-24 20`;
    return layered(arrow, arrow, `${translateTo(from)} rotate(${degrees})`);
  }
  const transform = `${translateTo(from)} scale(${boldness})`;
  if (mark.kind === 'ring') return layered(`M0 0${disc(44)}`, `M0 0${disc(44)}`, transform);
  return (
    <text
      transform={transform}
      y={mark.below ? 42 : 0}
      dy=".35em"
      fontSize={mark.below ? 26 : 38}
      fontWeight="700"
      textAnchor="middle"
      fill="currentColor"
      stroke={inks.halo}
      paintOrder="stroke"
    >
      {String(mark.text)}
    </text>
  );
}

interface Props {
  board: Board;
  marks: readonly Mark[];
  /** Without them the marks are not spoken, for a drawing that describes itself. */
  messages?: MarkMessages;
  /** How far the player has zoomed in. */
  zoom?: number;
  /** Default: the theme's. */
  inks?: Inks;
}

export const Marks = /* @__PURE__ */ memo(function Marks({
  board,
  marks,
  messages,
  zoom = 1,
  inks = THEME_INKS,
}: Props): ReactElement {
  return (
    <g className="peg-overlay">
      {marks.map((mark, index) => {
        // Badges make sense only in the labels of their holes.
        const words = messages && mark.kind !== 'badge' && describeMark(mark, messages);
        const look = mark.kind === 'badge' ? `badge peg-${mark.sign}` : mark.kind;
        const tone = mark.tone ?? 'accent';
        return (
          <g
            key={`${index} ${look} ${tone}`}
            className={`peg-mark peg-${look}`}
            data-part="mark"
            data-kind={mark.kind}
            data-tone={tone}
            color={inks[tone]}
            fill="none"
            stroke="currentColor"
            strokeWidth={mark.kind === 'badge' ? 5 : 8}
            strokeLinecap="round"
            strokeLinejoin="round"
            {...(words ? { role: 'img', 'aria-label': words } : { 'aria-hidden': true })}
          >
            {shapeOf(board, mark, zoom, inks)}
          </g>
        );
      })}
    </g>
  );
});
