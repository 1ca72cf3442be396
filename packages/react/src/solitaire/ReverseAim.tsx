import { finishOf, statusOf } from '@peg/core';
import type { ReactElement } from 'react';
import { reverseMessages } from '../messages/reverse.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal } from '../store/context.js';

/** Says that a game is played in reverse, and to what end, while nothing else needs the space. */
export function ReverseAim(): ReactElement | null {
  const { reverseAim } = useMessages(reverseMessages);
  const game = useInternal(({ game }) => (game.direction === 'reverse' ? game : undefined));
  if (!game || statusOf(game) !== 'playing') return null;
  const finish = finishOf(game);
  const hole = finish?.length === 1 ? finish[0] : undefined;
  return <p className="peg-idle peg-detail">{reverseAim({ hole, hasGoal: Boolean(finish) })}</p>;
}
