import type { Author, Jump } from '@peg/core';
import { counted } from './plural.js';

/** What `<MoveList>` says. A move is a run of jumps by one peg, and moves are numbered from 1. */
export interface MoveListMessages {
  movesLabel: string;
  movesNone: string;
  /** The entry before the first jump. */
  movesOpening: string;
  /** A jump as it is listed. One that `continues` a move follows the jump before it. */
  movesJump: (entry: { jump: Jump; continues: boolean }) => string;
  movesJumpLabel: (entry: { move: number; jump: Jump; losing: boolean }) => string;
  movesSideLine: (line: { number: number }) => string;
  /** Stands before the jumps that this author played. */
  movesAuthor: (run: { author: Author }) => string;
  /** Stands after a line in which no jump is left. */
  movesResult: (result: { won: boolean; pegsLeft: number }) => string;
  /** Stands for the jumps that a very long line leaves out. */
  movesFolded: (fold: { count: number }) => string;
  movesCopy: string;
  movesCopied: string;
  movesCopyByHand: string;
  movesDelete: string;
  movesDeleted: string;
  movesRestore: string;
}

const AUTHORS: Record<Author, string> = {
  player: 'You',
  helped: 'You, with help',
  link: 'Link',
  solver: 'Solver',
};

export const moveListMessages: MoveListMessages = {
  movesLabel: 'Moves',
  movesNone: 'Your jumps will be listed here.',
  movesOpening: 'Opening position',
  movesJump: ({ jump, continues }) => `${continues ? '' : jump.from}–${jump.to}`,
  movesJumpLabel: ({ move, jump, losing }) =>
    `Move ${move}, ${jump.from}–${jump.to}${losing ? ', lost the game' : ''}`,
  movesSideLine: ({ number }) => `Side line from jump ${number}`,
  movesAuthor: ({ author }) => AUTHORS[author],
  movesResult: ({ won, pegsLeft }) => (won ? 'Won' : `${counted(pegsLeft, 'peg')} left`),
  movesFolded: ({ count }) => `… ${counted(count, 'more jump')}`,
  movesCopy: 'Copy this line',
  movesCopied: 'Line copied.',
  movesCopyByHand: 'The clipboard is blocked. Copy the line from here:',
  movesDelete: 'Delete this line',
  movesDeleted: 'Line deleted.',
  movesRestore: 'Bring it back',
};
