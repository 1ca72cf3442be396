import { statusOf } from '@peg/core';
import type { CSSProperties, ReactElement } from 'react';
import { useInternal } from '../store/context.js';

const PIECES = 36;

/** A short burst over the board when the player's own jump wins. Its motion is all in CSS. */
export function Celebration(): ReactElement | null {
  const won = useInternal(
    ({ game, lastChange }) => lastChange?.cause === 'play' && statusOf(game) === 'won',
  );
  if (!won) return null;
  return (
    <div className="peg-celebration">
      {Array.from({ length: PIECES }, (_, index) => {
        // The seeds of a sunflower: evenly spread, with no pattern that the eye picks out.
        const style = {
          '--_peg-angle': `${index * 137.5}deg`,
          '--_peg-reach': `${14 + 34 * Math.sqrt(index / PIECES)}cqmin`,
        };
        return <span key={index} style={style as CSSProperties} />;
      })}
    </div>
  );
}
