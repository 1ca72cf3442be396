import type { Review } from '@peg/core';
import type { ReactElement } from 'react';
import { numberMessages } from '../../messages/numbers.js';
import { reviewMessages } from '../../messages/review.js';
import { useMessages } from '../../messages/useMessages.js';
import { useWording } from '../../provider/useWording.js';

const PLOT = { left: 20, right: 214, top: 7, bottom: 45 };

/** The best finish after each jump. A perfect one is at the top, so the line drops at each mistake. */
export function FinishGraph(props: { review: Review; cursor?: number }): ReactElement {
  const { cursor, review } = props;
  const { bestFinishes: finishes, losingJump } = review;
  const messages = useWording(reviewMessages);
  const numbers = useMessages(numberMessages);
  const last = finishes.length - 1;
  const worst = finishes[last].pegsLeft;
  const x = (number: number): number => PLOT.left + ((PLOT.right - PLOT.left) * number) / last;
  const y = (pegs: number): number =>
    PLOT.top + ((PLOT.bottom - PLOT.top) * (pegs - 1)) / Math.max(1, worst - 1);
  const point = (number: number): string => `${x(number)} ${y(finishes[number].pegsLeft)}`;

  const steps = finishes
    .map((finish, number) => ({ ...finish, number }))
    .filter(({ pegsLeft, proven, number }) => {
      const before = finishes[number - 1];
      return pegsLeft !== before?.pegsLeft || proven !== before.proven;
    });
  const line = (proven: boolean): string =>
    steps
      .map(({ number, ...step }, index) => {
        const end = (steps[index + 1]?.number ?? last + 1) - 1;
        const path = `M${point(Math.max(0, number - 1))}L${point(number)}L${point(end)}`;
        return step.proven === proven ? path : '';
      })
      .join('');
  const area = `M${PLOT.left} 52${steps
    .map(({ number }) => `L${point(Math.max(0, number - 1))}L${point(number)}`)
    .join('')}L${point(last)}V52z`;

  return (
    <figure className="peg-graph peg-detail">
      <svg viewBox="0 0 220 52" role="img" aria-label={messages.reviewGraphLabel({ steps })}>
        {[...new Set([1, worst])].map((pegs) => (
          <text key={pegs} x="7" y={y(pegs) + 4}>
            {numbers.number({ value: pegs })}
          </text>
        ))}
        <path className="peg-graph-area" d={area} />
        <path d={line(true)} />
        <path d={line(false)} strokeDasharray="0 4" />
        {losingJump !== null && (
          <path className="peg-losing" d={`M${point(losingJump + 1)}m-4-4l8 8m0-8l-8 8`} />
        )}
        {cursor !== undefined && <path d={`M${point(cursor)}h0`} strokeWidth="9" />}
      </svg>
      <figcaption>
        <p>{messages.reviewGraph}</p>
        {steps.some(({ proven }) => !proven) && <p>{messages.reviewGraphUnproven}</p>}
      </figcaption>
    </figure>
  );
}
