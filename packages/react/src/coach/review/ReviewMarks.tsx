import { jumpsInCommon, type Game, type Review } from '@peg/core';
import { reviewMessages } from '../../messages/review.js';
import { useMessages } from '../../messages/useMessages.js';
import type { Mark } from '../../store/Mark.js';
import { useMarks } from '../../ui/useMarks.js';

interface Props {
  reviewed: Game;
  /** The game on the board, which may be on another line. */
  game: Game;
  review?: Review;
}

/** Draws the jump that was played from here, and beside the losing one, the better jumps. */
export function ReviewMarks({ reviewed, game, review }: Props): null {
  const { reviewBetterNote } = useMessages(reviewMessages);
  const { cursor } = game;
  const losing = review?.losingJump === cursor && jumpsInCommon(game, reviewed) === cursor;
  const played = (losing ? reviewed : game).jumps.at(cursor);
  const better = losing ? review.betterJumps : [];
  const marks = better.map((jump): Mark => {
    // A peg's first arrow speaks for all of them.
    const jumps = better.filter(({ from }) => from === jump.from);
    return {
      kind: 'arrow',
      ...jump,
      description: jump === jumps[0] ? reviewBetterNote({ jumps }) : '',
    };
  });
  if (played)
    marks.push({ kind: 'arrow', ...played, tone: losing ? 'bad' : 'muted', description: '' });
  useMarks(marks);
  return null;
}
