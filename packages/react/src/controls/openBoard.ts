import { sameBoard, withBoard, type Board, type BoardOrId, type Game } from '@peg/core';
import type { PegState } from '../store/state.js';

/** Loads a new game. With `keepLines`, a game that was left earlier and `suits` comes back instead. */
export function openGame(state: PegState, fresh: Game, suits: (earlier: Game) => boolean): void {
  const index = state.keepLines ? state.earlierGames.findIndex(suits) : -1;
  if (index < 0) state.load(fresh);
  else state.backToMyGame(index);
}

/** Changes board, and keeps the direction of play. */
export function openBoard(
  state: PegState,
  board: BoardOrId,
  suits = (other: Board): boolean => sameBoard(other, board),
): void {
  const { game } = state;
  openGame(
    state,
    withBoard(game, board),
    ({ start, direction }) => direction === game.direction && suits(start.board),
  );
}
