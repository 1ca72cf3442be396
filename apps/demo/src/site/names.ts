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

export function problemName(game: Game): string {
  const { start, goal = [], direction } = game;
  const { boards } = getWords();
  const name = direction
    ? boards.inReverse({ board: boardName(start.board) })
    : boardName(start.board);
  // A reverse game is named by its one peg, and by the one hole that its goal leaves empty.
  const first = (direction ? start : complementOf(start)).pegs;
  const finish = finishOf(game);
  return boards.problem({
    board: name,
    vacancy: first.length === 1 ? first[0] : undefined,
    pegs: start.pegs.length,
    goal: finish?.length === 1 ? finish : goal,
  });
}
