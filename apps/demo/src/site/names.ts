import {
  complementOf,
  describeBoard,
  finishOf,
  getBoard,
  namedBoardIds,
  type BoardOrId,
  type Game,
} from '@peg/core';
import { boardTitle } from '@peg/react';
import { getWords } from '../messages/words.ts';

/** The best-known boards, which need no size after their names. */
export const USUAL_BOARDS: readonly string[] = ['triangle-5', ...namedBoardIds];

export function boardName(given: BoardOrId): string {
  const { boards, library } = getWords();
  const board = getBoard(given);
  const diagonal = board.lattice === 'diagonal';
  if (USUAL_BOARDS.includes(board.id.replace(/-diagonal$/, ''))) {
    return library.boardTitle({ name: library.boardName({ board }), size: [], diagonal });
  }
  return describeBoard(board)
    ? boardTitle(board, library)
    : library.boardTitle({ name: boards.custom, size: [], diagonal });
}

/** A game's board, and its direction if that is reverse. */
export function gameName({ start, direction }: Game): string {
  const board = boardName(start.board);
  return direction ? getWords().boards.inReverse({ board }) : board;
}

export function problemName(game: Game): string {
  const { start, goal = [], direction } = game;
  // A reverse game is named by its one peg, and by the one hole that its goal leaves empty.
  const first = (direction ? start : complementOf(start)).pegs;
  const finish = finishOf(game);
  return getWords().boards.problem({
    board: gameName(game),
    vacancy: first.length === 1 ? first[0] : undefined,
    pegs: start.pegs.length,
    goal: finish?.length === 1 ? finish : goal,
  });
}
