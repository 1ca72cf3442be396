import { getBoard, triangleSide, type BoardOrId, type Game } from '@peg/core';

const BOARD_NAMES: Record<string, string> = {
  'triangle-5': 'Triangle',
  english: 'English',
  european: 'European',
  wiegleb: 'Wiegleb',
  'diamond-41': 'Diamond',
  asymmetric: 'Asymmetric',
  'square-6': 'Square',
  'hexagon-37': 'Hexagon',
};

export function boardName(board: BoardOrId): string {
  const side = triangleSide(board);
  return BOARD_NAMES[getBoard(board).id] ?? (side ? `Triangle ${side}` : 'Custom board');
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** As in "English, from d4 to d4", or "English, 6 pegs" where more than one hole starts empty. */
export function problemName({ start: { board, pegs }, goal }: Game): string {
  const filled = new Set(pegs);
  const empty = board.holes.filter(({ id }) => !filled.has(id));
  const from = empty.length === 1 ? `from ${empty[0].id}` : counted(pegs.length, 'peg');
  const to = goal ? ` to ${goal.length === 1 ? goal[0] : counted(goal.length, 'peg')}` : '';
  return `${boardName(board)}, ${from}${to}`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
