import { sameGame, seek, type Game, type Review } from '@peg/core';
import { useEffect } from 'react';
import { useStoreApi } from '../../store/context.js';

const MOST_LOSSES = 50;

/** Records what a review finds: its losing jump for the move list, and that the player had help. */
export function useReviewRecord(reviewed: Game, review?: Review): void {
  const store = useStoreApi();
  const losingJump = review?.losingJump ?? null;
  // The review of a win tells the player nothing new.
  const helps = review !== undefined && review.status !== 'winnable';

  useEffect(() => {
    if (helps) store.getState().noteHelp();
  }, [store, helps]);

  useEffect(() => {
    if (losingJump === null) return;
    const loss = seek(reviewed, losingJump + 1);
    store.setState(({ losses }) => ({
      losses: [loss, ...losses.filter((other) => !sameGame(other, loss))].slice(0, MOST_LOSSES),
    }));
  }, [store, reviewed, losingJump]);
}
