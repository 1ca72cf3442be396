import {
  boardFamilies,
  boardIdOf,
  createGame,
  describeBoard,
  getBoard,
  namedBoardIds,
  sameBoard,
  withBoard,
  withLattice,
  type Board,
  type BoardFamily,
} from '@peg/core';
import { useMemo, type ReactElement } from 'react';
import { BoardPicture } from '../drawing/BoardPicture.js';
import { boardNameMessages, boardTitle, kindOf } from '../messages/boardNames.js';
import { chooserMessages } from '../messages/chooser.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { Button } from '../ui/Button.js';
import type { ControlOptions } from './controlOptions.js';
import { openBoard } from './openBoard.js';

interface Props extends Pick<ControlOptions, 'boards' | 'variants'> {
  /** Makes a press on the board already chosen set it out afresh. */
  resets?: boolean;
  /** Called after a press on a board that leaves no size to choose. */
  onChosen?: () => void;
}

interface Choice {
  readonly board: Board;
  /** It stands for every size of its family. */
  readonly isFamily: boolean;
}

/** A larger board would be a blur in a button. */
const MOST_HOLES_PICTURED = 150;

const isNamed = (id: string): boolean => describeBoard(id)?.name !== describeBoard(id)?.family;

/** The usual size, or the next that has no name of its own: the usual cross is the English board. */
function firstOf({ family, sizes, usualSize }: BoardFamily): Board {
  const larger = sizes.filter((size) => size > usualSize[0]).map((size) => [size]);
  const size = [usualSize, ...larger].find((size) => !isNamed(boardIdOf({ family, size })));
  return getBoard(boardIdOf({ family, size: size ?? usualSize }));
}

/** A board that is the only one listed of its family is the size at which that family opens. */
function choicesOf(boards: Props['boards'], hasFamilies: boolean): Choice[] {
  const listed = (boards ?? ['triangle-5', ...namedBoardIds]).map(getBoard);
  const loneOf = (family: string): Board | undefined => {
    const members = listed.filter((board) => kindOf(board) === family);
    return members.length === 1 ? members[0] : undefined;
  };
  if (!hasFamilies)
    return listed.map((board) => ({ board, isFamily: board === loneOf('triangle') }));
  const families = boardFamilies.map((each) => loneOf(each.family) ?? firstOf(each));
  return [
    ...listed
      .filter((board) => !families.includes(board))
      .map((board) => ({ board, isFamily: false })),
    ...families.map((board) => ({ board, isFamily: true })),
  ];
}

/** A board on the square lattice, with diagonal jumps or without. Any other stays as it is. */
function withDiagonals(board: Board, diagonal: boolean): Board {
  if (board.lattice === 'triangular') return board;
  return withLattice(createGame({ board, pegs: [] }), diagonal ? 'diagonal' : 'square').start.board;
}

/** A button for each board, and with `families` for each family. A lone triangle is a family too. */
export function BoardChooser({ boards, variants = [], resets, onChosen }: Props): ReactElement {
  const { boardsLabel } = useMessages(chooserMessages);
  const names = useMessages(boardNameMessages);
  const current = useInternal((state) => state.game.start.board);
  const store = useStoreApi();
  const [hasFamilies, hasSwitch] = [variants.includes('families'), variants.includes('diagonal')];
  const isDiagonal = current.lattice === 'diagonal';
  const choices = useMemo(
    () =>
      choicesOf(boards, hasFamilies).map((choice) =>
        hasSwitch ? { ...choice, board: withDiagonals(choice.board, isDiagonal) } : choice,
      ),
    [boards, hasFamilies, hasSwitch, isDiagonal],
  );

  const standsFor = ({ board, isFamily }: Choice, other: Board): boolean =>
    isFamily
      ? board.lattice === other.lattice && kindOf(board) === describeBoard(other)?.name
      : sameBoard(board, other);
  const chosen = choices.find((choice) => standsFor(choice, current));

  function choose(choice: Choice): void {
    const state = store.getState();
    const { board } = choice;
    // A stray press on the board already chosen must not throw its game away.
    if (choice !== chosen) openBoard(state, board, (other) => standsFor(choice, other));
    else if (resets) state.load(withBoard(state.game, current));
    else if (state.mode === 'closed') state.load(withBoard(state.game, board));
    else state.stop();
    if (!choice.isFamily) onChosen?.();
  }

  /** The short name, unless it would not tell this board from another, or hides its diagonals. */
  function labelOf({ board, isFamily }: Choice): string {
    const kind = kindOf(board);
    const isShared = choices.filter((other) => kindOf(other.board) === kind).length > 1;
    const needsTitle =
      (isShared && !isFamily && kind !== 'custom') || (board.lattice === 'diagonal' && !hasSwitch);
    return needsTitle ? boardTitle(board, names) : names.boardName({ board });
  }

  // A sheet may hide the board while its size is being set.
  const showsCurrent = hasFamilies && current.holes.length <= MOST_HOLES_PICTURED;
  return (
    <div className="peg-boards" role="group" aria-label={boardsLabel}>
      {choices.map((choice, index) => (
        <Button key={index} aria-pressed={choice === chosen} onClick={() => choose(choice)}>
          <BoardPicture board={showsCurrent && choice === chosen ? current : choice.board} />
          <span>{labelOf(choice)}</span>
        </Button>
      ))}
    </div>
  );
}
