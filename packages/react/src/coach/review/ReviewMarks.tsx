import type { Game, Review, Jump } from '@peg/core';
import { useMemo, type ReactElement } from 'react';
import { reviewMessages } from '../../messages/review.js';
import { useMessages } from '../../messages/useMessages.js';
import { BoardOverlay } from '../../ui/BoardOverlay.js';
import { JumpArrow } from '../../drawing/marks.js';

interface Props {
  game: Game;
  cursor: number;
  review?: Review;
}

const NONE: Jump[] = [];

/** Draws the jump that was played from here, and beside the losing one, the better jumps. */
export function ReviewMarks({ game, cursor, review }: Props): ReactElement {
  const { reviewBetterNote } = useMessages(reviewMessages);
  const { board } = game.start;
  const played = game.jumps.at(cursor);
  const losing = review?.losingJump === cursor;
  const better = losing ? review.betterJumps : NONE;
  const notes = useMemo(() => {
    const noteAt = (hole: string): string =>
      reviewBetterNote({ jumps: better.filter(({ from }) => from === hole) });
    return Object.fromEntries(better.map(({ from }) => [from, noteAt(from)]));
  }, [better, reviewBetterNote]);
  return (
    <BoardOverlay notes={notes}>
      {better.map((jump) => (
        <JumpArrow key={jump.from + jump.to} board={board} jump={jump} />
      ))}
      {played && (
        <JumpArrow
          board={board}
          jump={played}
          className={losing ? 'peg-played peg-losing' : 'peg-played'}
        />
      )}
    </BoardOverlay>
  );
}
