import { getBoard, withBoard, type Board, type BoardOrId } from '@peg/core';
import type { PegState } from '../store/state.js';

/** Changes board. With `keepLines`, a game that was left on a board that `suits` comes back. */
export function openBoard(
  { game, keepLines, earlierGames, backToMyGame, load }: PegState,
  board: BoardOrId,
  suits = (other: Board): boolean => other.id === getBoard(board).id,
): void {
  const index = keepLines ? earlierGames.findIndex(({ start }) => suits(start.board)) : -1;
  if (index < 0) load(withBoard(game, board));
  else backToMyGame(index);
}
