// Puzzles on a board of the player's choice. Each is an ordinary game with an address of its own,
// so the one that is left behind stays as it was.
import {
  getBoard,
  PegError,
  serializeGame,
  type Board,
  type Difficulty,
  type Direction,
} from '@peg/core';
import { create } from 'zustand';
import { navigate } from '../routing/navigation.ts';
import { hrefOf } from '../routing/routes.ts';
import { notify } from '../storage/notices.ts';
import { takePuzzle, type Order } from './supply.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
const RATINGS: Record<Difficulty, number> = { easy: 700, medium: 1300, hard: 1800 };

export interface Wish {
  readonly level: Difficulty;
  readonly board: Board;
  readonly direction?: Direction;
  readonly isRandom: boolean;
}

/** The player's last choice, and whether a puzzle is being waited for. */
export const useFreePlay = create<Wish & { isWaiting: boolean }>(() => ({
  level: 'easy',
  board: getBoard('english'),
  isRandom: false,
  isWaiting: false,
}));

export function orderOf({ level, board, direction, isRandom }: Wish): Order {
  return { rating: RATINGS[level], board, direction, isRandom };
}

/** Reads `<level>/<game>` or `<level>/random/<game>`. */
export function readAddress(
  argument: string,
): { level: Difficulty; isRandom: boolean; text: string } | undefined {
  const [, name, random, text] = /^(\w+)\/(random\/)?(.+)$/.exec(argument) ?? [];
  const level = LEVELS.find((known) => known === name);
  return level && { level, isRandom: random !== undefined, text };
}

/** For each puzzle's text, the address of the puzzle that it took the place of. */
export const previousPuzzles = new Map<string, string>();

export async function openNewPuzzle(wish: Wish): Promise<void> {
  if (useFreePlay.getState().isWaiting) return;
  const from = location.hash;
  useFreePlay.setState({ ...wish, direction: wish.direction, isWaiting: true });
  try {
    const text = serializeGame((await takePuzzle(orderOf(wish))).game);
    if (location.hash !== from) return;
    if (from.startsWith(hrefOf('puzzles', ''))) previousPuzzles.set(text, from);
    navigate(hrefOf('puzzles', `${wish.level}/${wish.isRandom ? 'random/' : ''}${text}`));
  } catch (error) {
    const hasNone = error instanceof PegError && error.code === 'no-puzzle';
    notify({ text: ({ trainer }) => (hasNone ? trainer.noPuzzle : trainer.failed) });
  } finally {
    useFreePlay.setState({ isWaiting: false });
  }
}
