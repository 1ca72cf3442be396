import { jumpsInCommon, seek, type Game, type Review } from '@peg/core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { reviewMessages, type ReviewMessages } from '../../messages/review.js';
import { useMessages } from '../../messages/useMessages.js';
import { useInternal, useStoreApi } from '../../store/context.js';
import { Button } from '../../ui/Button.js';
import { focusBoard, useFocusOnMount } from '../../ui/focus.js';
import { useAfterDelay } from '../../ui/useAfterDelay.js';
import { COACH_ICONS } from '../common/icons.js';
import { FinishGraph } from './FinishGraph.js';
import { JumpList } from './JumpList.js';
import { Retry } from './Retry.js';
import { ReviewMarks } from './ReviewMarks.js';
import { isComplete, useReview } from './useReview.js';

interface Props {
  reviewed: Game;
  onClose: () => void;
}

function summarize(game: Game, review: Review | undefined, messages: ReviewMessages): string {
  if (review?.status === 'winnable') return messages.reviewWon;
  if (review?.status === 'never-winnable') return messages.reviewNeverWinnable;
  const index = review?.losingJump ?? null;
  return index === null ? '' : messages.reviewLost({ number: index + 1, jump: game.jumps[index] });
}

/** The open review of one game. */
export function ReviewPanel({ reviewed, onClose }: Props): ReactElement {
  const store = useStoreApi();
  const messages = useMessages(reviewMessages);
  const game = useInternal((state) => state.game);
  const { review, positions, status, cancel, searchAgain } = useReview(reviewed);
  const waiting = useAfterDelay(status === 'running');
  const [retryAt, setRetryAt] = useState<number>();
  const panel = useRef<HTMLDivElement>(null);

  const losingJump = review?.losingJump ?? undefined;
  const shared = jumpsInCommon(game, reviewed);
  /** Undefined while the player is on another line. */
  const cursor = shared === game.cursor ? shared : undefined;
  const goTo = (to: number): void => store.getState().propose(seek(reviewed, to), 'seek');
  const focusPanel = (): void => panel.current?.focus({ preventScroll: true });

  // The button that opened the review has gone.
  useFocusOnMount(focusPanel);

  // Shows the turning point as soon as it is known, unless the player has moved on meanwhile.
  useEffect(() => {
    const state = store.getState();
    if (losingJump !== undefined && state.game === reviewed) state.seek(losingJump);
  }, [store, reviewed, losingJump]);

  function retry(from: number): void {
    setRetryAt(from);
    goTo(from);
    focusBoard(store);
  }

  const verdict = summarize(reviewed, review, messages);
  const noVerdict = status === 'failed' ? messages.reviewFailed : messages.reviewUnknown;
  const settled = review && (verdict !== '' || status !== 'running');
  const retryFrom = Math.min(shared, losingJump ?? reviewed.cursor - 1);

  return (
    <div
      ref={panel}
      className="peg-card peg-panel"
      role="group"
      aria-label={messages.reviewTitle}
      tabIndex={-1}
    >
      <Button
        className="peg-close"
        icon={COACH_ICONS.cross}
        aria-label={messages.reviewClose}
        onClick={() => {
          onClose();
          focusBoard(store);
        }}
      />
      {retryAt !== undefined ? (
        <Retry
          reviewed={reviewed}
          at={retryAt}
          winnable={review?.status === 'winnable' || retryAt <= (losingJump ?? -1)}
          onOnceMore={() => retry(retryAt)}
          onShowAnswer={() => {
            setRetryAt(undefined);
            goTo(retryAt);
            focusPanel();
          }}
        />
      ) : (
        <>
          <div className="peg-summary" aria-live="polite">
            <strong>
              {verdict || (status === 'running' ? waiting && messages.reviewSearching : noVerdict)}
            </strong>
            {review?.status === 'lost' && (
              <p className="peg-detail">{messages.reviewBetter({ jumps: review.betterJumps })}</p>
            )}
          </div>
          {(waiting || (status !== 'running' && !isComplete(review))) && (
            <div className="peg-row peg-detail">
              {waiting && <span className="peg-spinner" />}
              {waiting && <span>{messages.reviewProgress({ positions })}</span>}
              <Button
                onClick={() => {
                  (waiting ? cancel : searchAgain)();
                  focusPanel();
                }}
              >
                {waiting ? messages.reviewCancel : messages.reviewSearchAgain}
              </Button>
            </div>
          )}
          {settled && <FinishGraph review={review} cursor={cursor} />}
          {settled && (
            <Button primary onClick={() => retry(retryFrom)}>
              {retryFrom === cursor
                ? messages.retryHere
                : messages.retryFrom({ number: retryFrom + 1 })}
            </Button>
          )}
          <JumpList game={reviewed} cursor={cursor} losingJump={losingJump} onPick={goTo} />
          {cursor !== undefined && <ReviewMarks game={reviewed} cursor={cursor} review={review} />}
        </>
      )}
    </div>
  );
}
