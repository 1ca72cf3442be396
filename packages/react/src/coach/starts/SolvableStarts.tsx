import type { Board, HoleId } from '@peg/core';
import { memo, useMemo, type ReactElement } from 'react';
import { startGuideMessages } from '../../messages/startGuide.js';
import { useMessages } from '../../messages/useMessages.js';
import { BoardOverlay } from '../../ui/BoardOverlay.js';
import { useAfterDelay } from '../../ui/useAfterDelay.js';
import { useSearch } from '../../search/useSearch.js';
import { VerdictKey, VerdictMarks, verdictNotes } from '../common/VerdictMarks.js';
import { surveyStarts } from './surveys.js';

const VERDICTS = ['winning', 'dimmed', 'unknown'] as const;

/** Marks each hole as its verdict comes in, and shows what the marks mean. */
export const SolvableStarts = /* @__PURE__ */ memo(function SolvableStarts(props: {
  board: Board;
}): ReactElement {
  const { board } = props;
  const { guideCanWin, guideCannotWin, guideUndecided, guideChecking } =
    useMessages(startGuideMessages);
  const { answer, status } = useSearch(board, surveyStarts);
  const running = status === 'running';
  const waiting = useAfterDelay(running);

  const { verdicts, words, notes } = useMemo(() => {
    const verdicts = new Map<HoleId, (typeof VERDICTS)[number]>();
    for (const { id } of board.holes) {
      const verdict = answer?.get(id) ?? (running ? undefined : 'unknown');
      if (verdict) verdicts.set(id, verdict === 'losing' ? 'dimmed' : verdict);
    }
    const words = { winning: guideCanWin, dimmed: guideCannotWin, unknown: guideUndecided };
    return { verdicts, words, notes: verdictNotes(verdicts, words) };
  }, [answer, running, board, guideCanWin, guideCannotWin, guideUndecided]);
  const present = new Set(verdicts.values()).add('winning');

  return (
    <div className="peg-row peg-detail">
      {VERDICTS.filter((verdict) => present.has(verdict)).map((verdict) => (
        <span key={verdict}>
          <VerdictKey verdict={verdict} /> {words[verdict]}
        </span>
      ))}
      {waiting && (
        <span>
          <span className="peg-spinner" /> {guideChecking}
        </span>
      )}
      <BoardOverlay notes={notes}>
        <VerdictMarks board={board} verdicts={verdicts} />
      </BoardOverlay>
    </div>
  );
});
