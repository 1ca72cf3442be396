import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import type { Turn } from './modes.ts';

const MOST_POINTS = 100;
const MOST_DOTS = 30;
const MOST_ROWS = 20;
/** The chart's top and bottom are multiples of this, so that its middle is round too. */
const SCALE_STEP = 100;

/** The rating after each of the latest puzzles, as a line. */
export function RatingChart({ turns }: { turns: Turn[] }): ReactElement {
  const { trainer, format } = useWords();
  if (turns.length === 0) return <p className="chart chart-empty quiet">{trainer.noProgress}</p>;
  const latest = turns.slice(-MOST_POINTS);
  const ratings = [latest[0].before, ...latest.map(({ after }) => after)];
  const bottom = SCALE_STEP * Math.floor((Math.min(...ratings) - 1) / SCALE_STEP);
  const top = SCALE_STEP * Math.ceil((Math.max(...ratings) + 1) / SCALE_STEP);
  const points = ratings.map((rating, at) => [
    (100 * at) / latest.length,
    (100 * (top - rating)) / (top - bottom),
  ]);
  const [first, last] = [ratings[0], ratings[latest.length]];
  const dots = latest.length <= MOST_DOTS ? points : points.slice(-1);
  return (
    <div
      className="chart"
      role="img"
      aria-label={trainer.chart({ count: latest.length, first, last })}
    >
      <div className="chart-scale">
        {[top, (top + bottom) / 2, bottom].map((rating) => (
          <span key={rating}>{format.number(rating)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path className="chart-grid" d="M0 0h100M0 50h100M0 100h100" />
        <path className="chart-area" d={`M0,100L${points.join(' ')} 100,100z`} />
        <path className="chart-line" d={`M${points.join(' ')}`} />
        <path className="chart-dots" d={dots.map((point) => `M${point.join()}v.001`).join('')} />
      </svg>
    </div>
  );
}

/** The chart's latest points as numbers, the newest first. */
export function RatingTable({ turns }: { turns: Turn[] }): ReactElement {
  const { trainer, format } = useWords();
  const { columns, results } = trainer;
  return (
    <table className="turns">
      <thead>
        <tr>
          <th scope="col">{columns.puzzle}</th>
          <th scope="col">{columns.result}</th>
          <th scope="col">{columns.rating}</th>
        </tr>
      </thead>
      <tbody>
        {turns
          .slice(-MOST_ROWS)
          .reverse()
          .map(({ id, rating, solved, after }) => (
            <tr key={id}>
              <td>{format.number(rating)}</td>
              <td>{solved ? results.solved : results.missed}</td>
              <td>{format.number(after)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
