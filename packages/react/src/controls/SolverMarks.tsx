import type { ReactElement } from 'react';
import { useInternal } from '../store/context.js';
import { currentPurge } from '../store/selectors.js';
import { BoardOverlay } from '../ui/BoardOverlay.js';
import { BlockOutline, HoleRing, JumpArrow } from '../drawing/marks.js';

/** What Hint and Solve draw on the board. */
export function SolverMarks(): ReactElement {
  const board = useInternal((state) => state.game.start.board);
  const hinted = useInternal((state) => state.hinted);
  const purge = useInternal(currentPurge);
  return (
    <BoardOverlay>
      {hinted && <HoleRing board={board} hole={hinted.jumps[0].from} />}
      {hinted?.shown === 'jump' && <JumpArrow board={board} jump={hinted.jumps[0]} />}
      {purge && <BlockOutline board={board} holes={purge.holes} />}
    </BoardOverlay>
  );
}
