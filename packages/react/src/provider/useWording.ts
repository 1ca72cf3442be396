import { useMemo } from 'react';
import type { Messages } from '../messages/Messages.js';
import { inReverse } from '../messages/reverse.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal } from '../store/context.js';

/** As `useMessages`, but each sentence is true of the way that the provider's game is played. */
export function useWording<Defaults extends Partial<Messages>>(defaults: Defaults): Defaults {
  const messages = useMessages(defaults);
  const isReverse = useInternal((state) => state.game.direction === 'reverse');
  return useMemo(() => (isReverse ? inReverse(messages) : messages), [isReverse, messages]);
}
