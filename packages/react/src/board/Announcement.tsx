import { positionOf, remainingOf, statusOf } from '@peg/core';
import { useState, type ReactElement } from 'react';
import { announcementMessages, type AnnouncementMessages } from '../messages/announcements.js';
import { useWording } from '../provider/useWording.js';
import { useInternal } from '../store/context.js';
import type { InternalState } from '../store/state.js';

type Change = NonNullable<InternalState['lastChange']>;

function describe({ game, step }: Change, messages: AnnouncementMessages): string {
  const position = positionOf(game);
  const pegsLeft = remainingOf(position, game).length;
  const change = step
    ? messages[step.undone ? 'announceUndo' : 'announceJump']({ jump: step.jump, pegsLeft })
    : messages.announcePosition({ pegsLeft: position.pegs.length, jumpsPlayed: game.cursor });
  const status = statusOf(game);
  if (status === 'playing') return change;
  return `${change} ${status === 'won' ? messages.announceWon : messages.announceStuck}`;
}

/** Words for a screen reader on the latest change since the board appeared. */
export function Announcement(): ReactElement | null {
  const messages = useWording(announcementMessages);
  const change = useInternal((state) => state.lastChange);
  const [changeAtMount] = useState(change);
  return change && change !== changeAtMount ? <span>{describe(change, messages)}</span> : null;
}
