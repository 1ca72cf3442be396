import { jumpsInCommon, linesOf, seek, switchLine, type Game, type Review } from '@peg/core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Moves } from '../../history/Moves.js';
import { reviewMessages, type ReviewMessages } from '../../messages/review.js';
import { useMessages } from '../../messages/useMessages.js';
import { useInternal, useStoreApi } from '../../store/context.js';
import { Button } from '../../ui/Button.js';
import { focusBoard, useFocusOnMount } from '../../ui/focus.js';
import { useAfterDelay } from '../../ui/useAfterDelay.js';
import { closeOnEscape } from '../../ui/useGameKeys.js';
import { COACH_ICONS } from '../common/icons.js';
import { FinishGraph } from './FinishGraph.js';
import { Retry } from './Retry.js';
import { ReviewMarks } from './ReviewMarks.js';
import { isComplete, useReview } from './useReview.js';
import { useReviewRecord } from './useReviewRecord.js';

function summarize(game: Game, review: Review | undefined, messages: ReviewMessages): string {
  if (review?.status === 'winnable') return messages.reviewWon;
  if (review?.status === 'never-winnable') return messages.reviewNeverWinnable;
  const index = review?.losingJump ?? null;
  return index === null ? '' : messages.reviewLost({ number: index + 1, jump: game.jumps[index] });
}

/** Which of a game's lines is the reviewed one, or -1. */
function lineIndexOf(reviewed: Game, game: Game): number {
  return linesOf(game).findIndex(
    (jumps) => jumpsInCommon(reviewed, { ...game, jumps }) === reviewed.cursor,
  );
}

/** The open review of one game. */
export function ReviewPanel({ reviewed }: { reviewed: Game }): ReactElement {
  const store = useStoreApi();
  const messages = useMessages(reviewMessages);
  const game = useInternal((state) => state.game);
  const keepLines = useInternal((state) => state.keepLines);
  const { review, positions, status, cancel, searchAgain } = useReview(reviewed);
  useReviewRecord(reviewed, review);
  const waiting = useAfterDelay(status === 'running');
  const [retryAt, setRetryAt] = useState<number>();
  const panel = useRef<HTMLDivElement>(null);

  const losingJump = review?.losingJump ?? undefined;
  const shared = jumpsInCommon(game, reviewed);
  /** Undefined while the player is on another line. */
  const cursor = shared === game.cursor ? shared : undefined;
  // A game that keeps its lines still has the reviewed one, beside whatever was tried since.
  const lineIndex = keepLines ? lineIndexOf(reviewed, game) : 0;
  function goTo(to: number): void {
    store.getState().propose(seek(keepLines ? switchLine(game, lineIndex) : reviewed, to), 'seek');
  }
  const focusPanel = (): void => panel.current?.focus({ preventScroll: true });

  // Its line was deleted, or another game with the same start was loaded.
  useEffect(() => {
    if (lineIndex < 0) store.setState({ reviewed: undefined });
  }, [store, lineIndex]);

  // The button that opened the review has gone.
  useFocusOnMount(focusPanel);

  // Shows the turning point as soon as it is known, unless the player has moved on meanwhile.
  useEffect(() => {
    const state = store.getState();
    const isAtEnd = jumpsInCommon(state.game, reviewed) === reviewed.cursor;
    if (losingJump !== undefined && isAtEnd) state.seek(losingJump);
  }, [store, reviewed, losingJump]);

  function retry(from: number): void {
    setRetryAt(from);
    goTo(from);
    focusBoard(store);
  }

  function close(): void {
    // Looking through a game must not leave it rewound. A second try stays where it is.
    if (keepLines && retryAt === undefined && lineIndex === 0) goTo(reviewed.cursor);
    store.setState({ reviewed: undefined });
    focusBoard(store);
  }

  const verdict = summarize(reviewed, review, messages);
  const noVerdict = status === 'failed' ? messages.reviewFailed : messages.reviewUnknown;
  const settled = review && (verdict !== '' || status !== 'running');
  const couldBeWon = review?.status === 'lost' || review?.status === 'unknown';
  const retryFrom = Math.min(shared, losingJump ?? reviewed.cursor - 1);

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape bubbles here.
    <div
      ref={panel}
      className="peg-card peg-panel"
      role="group"
      aria-label={messages.reviewTitle}
      tabIndex={-1}
      onKeyDown={closeOnEscape(close)}
    >
      <Button
        className="peg-close"
        icon={COACH_ICONS.cross}
        aria-label={messages.reviewClose}
        onClick={close}
      />
      {retryAt !== undefined ? (
        <Retry
          reviewed={reviewed}
          at={retryAt}
          winnable={retryAt <= (losingJump ?? -1)}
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
          {settled && couldBeWon && (
            <Button primary onClick={() => retry(retryFrom)}>
              {retryFrom === cursor
                ? messages.retryHere
                : messages.retryFrom({ number: retryFrom + 1 })}
            </Button>
          )}
          {settled && <FinishGraph review={review} cursor={cursor} />}
          <div className="peg-move-list" data-part="move-list">
            <Moves
              readOnly
              listed={keepLines ? game : reviewed}
              review={{
                label: messages.reviewJumps,
                jumpLabel: messages.reviewJumpLabel,
                end: messages.reviewEnd,
              }}
            />
          </div>
          <ReviewMarks reviewed={reviewed} game={game} review={review} />
        </>
      )}
    </div>
  );
}
