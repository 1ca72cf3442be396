// The one renderer of marks: the host's, the hint's, the coach's, the review's and the lessons'.
import type { Board } from '@peg/core';
import { memo, type ReactElement } from 'react';
import type { MarkMessages } from '../messages/marks.js';
import type { BadgeSign, Mark } from '../store/Mark.js';
import { centreOf, repeatAt, translateTo } from './geometry.js';
import { holesOf } from './markRules.js';
import { describeMark } from './markWords.js';
import { regionPaths } from './regionPaths.js';

const CROSS = 'm-8-8l16 16m0-16l-16 16';
const disc = (r: number): string =>
  `m-${r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0-${2 * r} 0`;

/** A plate and a sign for each badge, drawn from a hole's centre. They differ in shape too. */
export const BADGES: Record<BadgeSign, [plate: string, sign: string]> = {
  tick: [/* @__PURE__ */ disc(21), 'm-10 1l7 7 13-15'],
  cross: ['m-18-18h36v36h-36z', CROSS],
  query: ['m-22 0l11-19h22l11 19-11 19h-22z', 'm-6-6a6 6 0 1 1 9 5q-3 2-3 4m0 9v.1'],
  veil: [/* @__PURE__ */ disc(35), CROSS],
  diamond: ['m0-50l50 50-50 50-50-50z', 'm0-50l50 50-50 50-50-50z'],
};

/** Two paths, of which CSS makes a line over its pale halo, or a sign on its plate. */
function layered(under: string, over: string, transform?: string): ReactElement {
  return (
    <g transform={transform}>
      <path className="peg-mark-under" d={under} />
      <path className="peg-mark-over" d={over} />
    </g>
  );
}

function shapeOf(board: Board, mark: Mark, zoom: number): ReactElement {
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
    <text transform={transform} y={mark.below ? 42 : 0} dy=".35em" fontSize={mark.below ? 26 : 38}>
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
}

export const Marks = /* @__PURE__ */ memo(function Marks({
  board,
  marks,
  messages,
  zoom = 1,
}: Props): ReactElement {
  return (
    <g className="peg-overlay">
      {marks.map((mark, index) => {
        // Badges make sense only in the labels of their holes.
        const words = messages && mark.kind !== 'badge' && describeMark(mark, messages);
        return (
          <g
            key={index}
            className={`peg-mark peg-${mark.kind === 'badge' ? `badge peg-${mark.sign}` : mark.kind}`}
            data-part="mark"
            data-kind={mark.kind}
            data-tone={mark.tone ?? 'accent'}
            {...(words ? { role: 'img', 'aria-label': words } : { 'aria-hidden': true })}
          >
            {shapeOf(board, mark, zoom)}
          </g>
        );
      })}
    </g>
  );
});
