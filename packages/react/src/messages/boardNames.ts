import {
  describeBoard,
  getBoard,
  type Board,
  type BoardDescription,
  type BoardOrId,
} from '@peg/core';
import type { Messages } from './Messages.js';
import { withOverrides } from './withOverrides.js';

export type BoardKind = BoardDescription['name'] | 'custom';

/** What boards are called. */
export interface BoardNameMessages {
  /** A short name, which all the sizes of a family share. */
  boardName: (choice: { board: Board }) => string;
  /** `name` is from `boardName`. `size` has no number, one, two for a rectangle, or four arms. */
  boardTitle: (board: { name: string; size: readonly number[]; diagonal: boolean }) => string;
}

/** The key to a board's short name. */
export function kindOf(board: Board): BoardKind {
  return (!board.id.startsWith('custom') && describeBoard(board)?.name) || 'custom';
}

const NAMES: Record<BoardKind, string> = {
  english: 'English',
  european: 'European',
  wiegleb: 'Wiegleb',
  asymmetric: 'Asymmetric',
  triangle: 'Triangle',
  square: 'Square',
  rectangle: 'Rectangle',
  diamond: 'Diamond',
  cross: 'Cross',
  'uneven-cross': 'Uneven cross',
  hexagon: 'Hexagon',
  rhombus: 'Rhombus',
  star: 'Star',
  'truncated-triangle': 'Truncated triangle',
  custom: 'Custom',
};

export const boardNameMessages: BoardNameMessages = {
  boardName: ({ board }) => NAMES[kindOf(board)],
  boardTitle: ({ name, size, diagonal }) =>
    `${name} ${size.join(size.length === 2 ? '×' : '-')}`.trim() + (diagonal ? ', diagonal' : ''),
};

/** A board's full name, such as "Triangle 5" or "English, diagonal". It goes by the board's shape. */
export function boardTitle(board: BoardOrId, messages?: Partial<Messages>): string {
  const words = withOverrides(boardNameMessages, messages);
  const description = describeBoard(board);
  const known = getBoard(description?.id ?? board);
  return words.boardTitle({
    name: words.boardName({ board: known }),
    size: description && description.name === description.family ? description.size : [],
    diagonal: known.lattice === 'diagonal',
  });
}
