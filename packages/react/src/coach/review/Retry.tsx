import {
  applyJump,
  jumpsInCommon,
  positionOf,
  seek,
  type Game,
  type Goal,
  type Position,
} from '@peg/core';
import { useMemo, type ReactElement } from 'react';
import { reviewMessages } from '../../messages/review.js';
import { useMessages } from '../../messages/useMessages.js';
import { useInternal } from '../../store/context.js';
import { Button } from '../../ui/Button.js';
import { prove, recall, type Proof } from '../common/proofs.js';
import { useHideSpoilers } from '../common/spoilers.js';
import { useSearch, type Search } from '../../search/useSearch.js';

interface Props {
  reviewed: Game;
  /** The cursor that the player tries again from. */
  at: number;
  /** That position is proven to be winnable. */
  winnable: boolean;
  onOnceMore: () => void;
  onShowAnswer: () => void;
}

const check: Search<{ position: Position; goal?: Goal }, Proof | undefined> = async (
  { position, goal },
  signal,
  report,
) => report(recall(position, goal) ?? (await prove(position, { goal, signal, timeLimitMs: 5000 })));

/** The player's second try. It shows no answer, and only says how the first new jump turned out. */
export function Retry({ reviewed, at, winnable, onOnceMore, onShowAnswer }: Props): ReactElement {
  const messages = useMessages(reviewMessages);
  const game = useInternal((state) => state.game);
  useHideSpoilers(game.cursor <= at);

  const fromThere = winnable && jumpsInCommon(game, reviewed) >= at;
  const { from, to } = (fromThere && game.cursor > at && game.jumps[at]) || {};
  const attempt = useMemo(() => {
    if (!from || !to) return undefined;
    const position = applyJump(positionOf(seek(reviewed, at)), { from, to });
    return { position, goal: reviewed.goal };
  }, [reviewed, at, from, to]);
  const { answer } = useSearch(attempt, check);

  const prompt = fromThere && !attempt ? messages.retryFindBetter : messages.retryPrompt;
  return (
    <>
      <strong className="peg-summary" aria-live="polite">
        {answer ? (answer.winnable ? messages.retryGood : messages.retryBad) : prompt}
      </strong>
      {answer?.winnable === false && (
        <Button primary onClick={onOnceMore}>
          {messages.retryOnceMore}
        </Button>
      )}
      <Button onClick={onShowAnswer}>{messages.retryShowAnswer}</Button>
    </>
  );
}
