import type { Game, Review } from '@peg/core';
import { useState } from 'react';
import type { Plan, PlanState } from '../../search/runPlan.js';
import { usePlan } from '../../search/usePlan.js';

interface Question {
  readonly game: Game;
  /** What an earlier search found. */
  readonly review?: Review;
}

const LONGEST_TRY_MS = 16_000;

export function isComplete(review?: Review): boolean {
  if (!review || review.status === 'unknown') return false;
  return review.bestFinishes.every(({ proven }) => proven);
}

/** The losing jump shows after a short try, while the graph is still being proven. */
const findReview: Plan<Question, Review> = async ({ game, review }, { run, tries, report }) => {
  for (const timeLimitMs of tries(LONGEST_TRY_MS)) {
    const found = await run('reviewGame', game, { timeLimitMs });
    // A short try must not take back what a longer one has proven.
    if (!review || review.status === 'unknown' || found.status !== 'unknown') review = found;
    report(review);
    if (isComplete(review)) return;
  }
};

interface Reviewing extends Pick<PlanState<Review>, 'status'> {
  readonly review?: Review;
  readonly positions: number;
  /** Ends the search, and keeps what it has found. */
  readonly cancel: () => void;
  readonly searchAgain: () => void;
}

export function useReview(game: Game): Reviewing {
  const [question, setQuestion] = useState<Question>({ game });
  const [cancelled, setCancelled] = useState(false);
  const search = usePlan(cancelled ? undefined : question, findReview, { showsProgress: true });
  const { answer: review = question.review, status, progress } = search;
  const ask = (cancel: boolean) => (): void => {
    setQuestion({ game, review });
    setCancelled(cancel);
  };
  return {
    review,
    status,
    positions: progress?.positions ?? 0,
    cancel: ask(true),
    searchAgain: ask(false),
  };
}
