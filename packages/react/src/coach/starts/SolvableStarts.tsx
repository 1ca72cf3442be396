import type { Board, JumpVerdict } from '@peg/core';
import { memo, useMemo, type ReactElement } from 'react';
import { startGuideMessages } from '../../messages/startGuide.js';
import { useMessages } from '../../messages/useMessages.js';
import { usePlan } from '../../search/usePlan.js';
import { MarkKey } from '../../ui/MarkKey.js';
import { useAfterDelay } from '../../ui/useAfterDelay.js';
import { useMarks } from '../../ui/useMarks.js';
import { surveyStarts } from './surveys.js';

/** A whole board of crosses would shout, so the holes that cannot be won are only dimmed. */
const BADGES = [
  { verdict: 'winning', sign: 'tick', tone: 'accent', words: 'guideCanWin' },
  { verdict: 'losing', sign: 'veil', tone: 'muted', words: 'guideCannotWin' },
  { verdict: 'unknown', sign: 'query', tone: 'muted', words: 'guideUndecided' },
] as const;

/** Marks each hole as its verdict comes in, and shows what the marks mean. */
export const SolvableStarts = /* @__PURE__ */ memo(function SolvableStarts(props: {
  board: Board;
}): ReactElement {
  const { board } = props;
  const messages = useMessages(startGuideMessages);
  const { answer, status } = usePlan(board, surveyStarts);
  const running = status === 'running';
  const waiting = useAfterDelay(running);

  const marks = useMemo(() => {
    const verdictOf = (hole: string): JumpVerdict | undefined =>
      answer?.get(hole) ?? (running ? undefined : 'unknown');
    return BADGES.map(({ verdict, sign, tone, words }) => {
      const holes = board.holes.map(({ id }) => id).filter((hole) => verdictOf(hole) === verdict);
      return { kind: 'badge' as const, holes, sign, tone, description: messages[words] };
    });
  }, [answer, running, board, messages]);
  useMarks(useMemo(() => marks.filter(({ holes }) => holes.length > 0), [marks]));

  return (
    <div className="peg-row peg-detail">
      {marks
        .filter(({ sign, holes }) => sign === 'tick' || holes.length > 0)
        .map((mark) => (
          <MarkKey key={mark.sign} look={mark}>
            {mark.description}
          </MarkKey>
        ))}
      {waiting && (
        <span>
          <span className="peg-spinner" />
          <span>{messages.guideChecking}</span>
        </span>
      )}
    </div>
  );
});
