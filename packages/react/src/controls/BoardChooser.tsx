import {
  getBoard,
  namedBoardIds,
  triangleSide,
  withBoard,
  type Board,
  type BoardOrId,
} from '@peg/core';
import type { ReactElement } from 'react';
import { controlMessages } from '../messages/controls.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { BoardPicture } from '../drawing/BoardPicture.js';
import { Button } from '../ui/Button.js';
import { openBoard } from './openBoard.js';

interface Props {
  boards?: readonly BoardOrId[];
  /** Makes a press on the board already chosen set it out afresh. */
  resets?: boolean;
}

/** A button for each board. A lone triangle stands for every size. */
export function BoardChooser(props: Props): ReactElement {
  const { boards = ['triangle-5', ...namedBoardIds], resets } = props;
  const messages = useMessages(controlMessages);
  const current = useInternal((state) => state.game.start.board);
  const store = useStoreApi();
  const choices = boards.map(getBoard);
  const oneTriangle = choices.filter(triangleSide).length === 1;
  const standsFor = (board: Board, other: Board): boolean =>
    board.id === other.id || Boolean(oneTriangle && triangleSide(board) && triangleSide(other));
  const isCurrent = (board: Board): boolean => standsFor(board, current);

  function choose(board: Board): void {
    const state = store.getState();
    // A stray press on the board already chosen must not throw its game away.
    if (!isCurrent(board)) openBoard(state, board, (other) => standsFor(board, other));
    else if (resets) state.load(withBoard(state.game, current));
    else if (state.mode === 'closed') state.load(withBoard(state.game, board));
    else state.stop();
  }

  return (
    <div className="peg-boards" role="group" aria-label={messages.boardsLabel}>
      {choices.map((board) => (
        <Button key={board.id} aria-pressed={isCurrent(board)} onClick={() => choose(board)}>
          <BoardPicture board={board} />
          <span>
            {[messages.boardName({ board }), !oneTriangle && triangleSide(board)]
              .filter(Boolean)
              .join(' ')}
          </span>
        </Button>
      ))}
    </div>
  );
}
