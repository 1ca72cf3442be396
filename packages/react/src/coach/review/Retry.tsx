import { applyJump, jumpsInCommon, positionOf, seek, type Game, type Position } from '@peg/core';
import { useMemo, type ReactElement } from 'react';
import { reviewMessages } from '../../messages/review.js';
import { useMessages } from '../../messages/useMessages.js';
import type { Plan } from '../../search/runPlan.js';
import { useInternal } from '../../store/context.js';
import { Button } from '../../ui/Button.js';
import { recall, type Aim } from '../../search/findings.js';
import { useHideSpoilers } from '../common/spoilers.js';
import { usePlan } from '../../search/usePlan.js';

interface Props {
  reviewed: Game;
  /** The cursor that the player tries again from. */
  at: number;
  /** That position is proven to be winnable. */
  winnable: boolean;
  onOnceMore: () => void;
  onShowAnswer: () => void;
}

const isWinnable: Plan<Aim & { position: Position }, boolean> = async (
  { position, ...aim },
  { solve },
) => (recall(position, aim) ?? (await solve(position, { ...aim, timeLimitMs: 5000 }))).winnable;

/** The player's second try. It shows no answer, and only says how the first new jump turned out. */
export function Retry({ reviewed, at, winnable, onOnceMore, onShowAnswer }: Props): ReactElement {
  const messages = useMessages(reviewMessages);
  const game = useInternal((state) => state.game);
  useHideSpoilers(game.cursor <= at);

  const fromThere = winnable && jumpsInCommon(game, reviewed) >= at;
  const { from, to } = (fromThere && game.cursor > at && game.jumps[at]) || {};
  const attempt = useMemo(() => {
    if (!from || !to) return undefined;
    const position = applyJump(positionOf(seek(reviewed, at)), { from, to }, reviewed);
    return { position, goal: reviewed.goal, direction: reviewed.direction };
  }, [reviewed, at, from, to]);
  const { answer } = usePlan(attempt, isWinnable);
  // A loss stays lost, but a later jump may have thrown the win away.
  const keepsWin = answer && game.cursor > at + 1 ? undefined : answer;

  const prompt = fromThere && !attempt ? messages.retryFindBetter : messages.retryPrompt;
  return (
    <>
      <strong className="peg-summary" aria-live="polite">
        {keepsWin === undefined ? prompt : keepsWin ? messages.retryGood : messages.retryBad}
      </strong>
      {keepsWin === false && (
        <Button primary onClick={onOnceMore}>
          {messages.retryOnceMore}
        </Button>
      )}
      <Button onClick={onShowAnswer}>{messages.retryShowAnswer}</Button>
    </>
  );
}
