import type { Game, Review } from '@peg/core';
import { useState } from 'react';
import { runTask } from '../../search/runTask.js';
import { useSearch, type Search, type SearchState } from '../../search/useSearch.js';

interface Findings {
  readonly review?: Review;
  readonly positions: number;
}

interface Question extends Findings {
  readonly game: Game;
}

/** A short try comes first, so that the losing jump shows while the graph is still being proven. */
const TRIES_MS = [500, 2000, 6000, 16_000];

export function isComplete(review?: Review): boolean {
  if (!review || review.status === 'unknown') return false;
  return review.bestFinishes.every(({ proven }) => proven);
}

const findReview: Search<Question, Findings> = async ({ game, review }, signal, report) => {
  let positions = 0;
  for (const timeLimitMs of TRIES_MS) {
    const before = positions;
    const found = await runTask('reviewGame', game, {
      signal,
      timeLimitMs,
      onProgress: (progress) =>
        report({ review, positions: (positions = before + progress.positions) }),
    });
    // A short try must not take back what a longer one has proven.
    if (!review || review.status === 'unknown' || found.status !== 'unknown') review = found;
    report({ review, positions });
    if (isComplete(review)) return;
  }
};

interface Reviewing extends Findings, Pick<SearchState<Findings>, 'status'> {
  /** Ends the search, and keeps what it has found. */
  readonly cancel: () => void;
  readonly searchAgain: () => void;
}

export function useReview(game: Game): Reviewing {
  const [question, setQuestion] = useState<Question>({ game, positions: 0 });
  const [cancelled, setCancelled] = useState(false);
  const { answer = question, status } = useSearch(cancelled ? undefined : question, findReview);
  const ask = (cancel: boolean) => (): void => {
    setQuestion({ game, review: answer.review, positions: 0 });
    setCancelled(cancel);
  };
  return { ...answer, status, cancel: ask(true), searchAgain: ask(false) };
}
