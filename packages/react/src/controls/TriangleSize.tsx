import { triangleSide } from '@peg/core';
import { useState, type ReactElement } from 'react';
import { controlMessages } from '../messages/controls.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { Button } from '../ui/Button.js';
import { ICONS } from './icons.js';
import { openBoard } from './openBoard.js';

const RANGE = { min: 3, max: 200 };

/** Steps or types the side, while the board is a triangle. */
export function TriangleSize(): ReactElement | null {
  const messages = useMessages(controlMessages);
  const side = useInternal((state) => triangleSide(state.game.start.board));
  const store = useStoreApi();
  // Typing takes effect on Enter or blur: on the way to 30, the player does not mean 3.
  const [typed, setTyped] = useState<string>();
  const [refused, setRefused] = useState(false);
  if (side === undefined && refused) setRefused(false);
  if (side === undefined) return null;

  function resize(wanted: number): void {
    const allowed = Number.isInteger(wanted) && wanted >= RANGE.min && wanted <= RANGE.max;
    setTyped(undefined);
    setRefused(!allowed);
    if (allowed && wanted !== side) openBoard(store.getState(), `triangle-${wanted}`);
  }

  const commit = (): void => (typed === undefined ? undefined : resize(Number(typed)));
  return (
    <div className="peg-size">
      <span aria-hidden>{messages.triangleSize}</span>
      <Button
        icon={ICONS.smaller}
        aria-label={messages.smallerTriangle}
        disabled={side <= RANGE.min}
        onClick={() => resize(side - 1)}
      />
      <input
        aria-label={messages.triangleSize}
        className="peg-input"
        type="number"
        {...RANGE}
        value={typed ?? side}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault(); // The host may have a form round the game.
          commit();
        }}
      />
      <Button
        icon={ICONS.larger}
        aria-label={messages.largerTriangle}
        disabled={side >= RANGE.max}
        onClick={() => resize(side + 1)}
      />
      {refused && <p role="alert">{messages.triangleSizeRange(RANGE)}</p>}
    </div>
  );
}
