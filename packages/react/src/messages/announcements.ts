import type { Jump } from '@peg/core';
import { counted } from './plural.js';

/** What a screen reader says as the game changes. */
export interface AnnouncementMessages {
  announceJump: (step: { jump: Jump; pegsLeft: number }) => string;
  announceUndo: (step: { jump: Jump; pegsLeft: number }) => string;
  announcePosition: (position: { pegsLeft: number; jumpsPlayed: number }) => string;
  announceWon: string;
  announceStuck: string;
}

export const announcementMessages: AnnouncementMessages = {
  announceJump: ({ jump, pegsLeft }) =>
    `${jump.from} jumped over ${jump.over} to ${jump.to}. ${counted(pegsLeft, 'peg')} left.`,
  announceUndo: ({ jump, pegsLeft }) =>
    `Undid the jump from ${jump.from} to ${jump.to}. ${counted(pegsLeft, 'peg')} left.`,
  announcePosition: ({ pegsLeft, jumpsPlayed }) =>
    `${jumpsPlayed > 0 ? `After jump ${jumpsPlayed}` : 'At the start'}, with ${counted(pegsLeft, 'peg')}.`,
  announceWon: 'You won!',
  announceStuck: 'No jumps left. The game is over.',
};
