import { getBoard, namedBoardIds, triangleSide, type BoardOrId, type Game } from '@peg/core';
import { getWords } from '../messages/words.ts';

const USUAL_BOARDS: readonly string[] = ['triangle-5', ...namedBoardIds];

export function boardName(given: BoardOrId): string {
  const { boards, library } = getWords();
  const board = getBoard(given);
  if (USUAL_BOARDS.includes(board.id)) return library.boardName({ board });
  const side = triangleSide(board);
  return side ? boards.triangle({ side }) : boards.custom;
}

export function problemName({ start: { board, pegs }, goal = [] }: Game): string {
  const filled = new Set(pegs);
  const empty = board.holes.filter(({ id }) => !filled.has(id));
  const vacancy = empty.length === 1 ? empty[0].id : undefined;
  return getWords().boards.problem({ board: boardName(board), vacancy, pegs: pegs.length, goal });
}
