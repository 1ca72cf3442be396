import { positionOf, statusOf } from '@peg/core';
import type { ReactElement } from 'react';
import { screenMessages } from '../messages/screen.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal } from '../store/context.js';

/** How many pegs are in play. It fills the space for words while nothing else needs it. */
export function PegsOnBoard(): ReactElement | null {
  const { pegsOnBoard } = useMessages(screenMessages);
  const count = useInternal(({ game }) =>
    statusOf(game) === 'playing' ? positionOf(game).pegs.length : 0,
  );
  return count > 0 ? <p className="peg-idle">{pegsOnBoard({ count })}</p> : null;
}
