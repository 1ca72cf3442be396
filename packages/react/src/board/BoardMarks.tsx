import type { Board } from '@peg/core';
import { useMemo, type ReactElement } from 'react';
import { checkMarks } from '../drawing/markRules.js';
import { Marks } from '../drawing/Marks.js';
import { notesOf, type Notes } from '../drawing/markWords.js';
import { markMessages } from '../messages/marks.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal } from '../store/context.js';
import type { Mark } from '../store/Mark.js';
import { currentPurge } from '../store/playbackSlice.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';

interface Props {
  board: Board;
  marks: readonly Mark[];
  readOnly: boolean;
  zoom: number;
  /** Receives the marks in words, for the labels of their holes. */
  onNotes: (notes?: Notes) => void;
}

/** Every mark that a board shows. */
export function BoardMarks({ board, marks: own, readOnly, zoom, onNotes }: Props): ReactElement {
  checkMarks(board, own);
  const marks = useShownMarks(own, readOnly);
  const messages = useMessages(markMessages);
  useBrowserLayoutEffect(() => {
    onNotes(notesOf(marks, messages));
  }, [marks, messages, onNotes]);
  return <Marks board={board} marks={marks} messages={messages} zoom={zoom} />;
}

/**
 * The board's own marks, then those of Hint, Solve and the game's other parts. A read-only board
 * beside a playable one shows only its own.
 */
function useShownMarks(own: readonly Mark[], readOnly: boolean): readonly Mark[] {
  const shares = useInternal((state) => !readOnly || state.playableBoards === 0);
  const boardId = useInternal((state) => state.game.start.board.id);
  const layers = useInternal((state) => state.markLayers);
  const hinted = useInternal((state) => state.hinted);
  const purge = useInternal(currentPurge);
  return useMemo(() => {
    if (!shares) return own;
    // The game's message says these in words.
    const solvers: Mark[] = [];
    if (hinted) solvers.push({ kind: 'ring', hole: hinted.from });
    if (hinted?.to) solvers.push({ kind: 'arrow', from: hinted.from, to: hinted.to });
    if (purge) solvers.push({ kind: 'region', holes: purge.holes });
    // A layer lags a change of board by one render.
    const current = Object.values(layers).filter(({ board }) => board === boardId);
    return [
      ...own,
      ...current.flatMap(({ marks }) => marks),
      ...solvers.map((mark) => ({ ...mark, description: '' })),
    ];
  }, [own, shares, boardId, layers, hinted, purge]);
}
