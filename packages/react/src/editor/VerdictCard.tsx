import type { Game, Goal } from '@peg/core';
import type { ReactElement } from 'react';
import { editorMessages, type EditorMessages } from '../messages/editor.js';
import { statusMessages, type StatusMessages } from '../messages/status.js';
import { useMessages } from '../messages/useMessages.js';
import { Button } from '../ui/Button.js';
import { useAfterDelay } from '../ui/useAfterDelay.js';
import type { Judge, Verdict } from './useVerdict.js';

function describe(
  verdict: Verdict,
  goal: Goal | undefined,
  messages: EditorMessages & StatusMessages,
): string {
  const { status, line = [], best, next, revealed } = verdict;
  const unsolvable = [messages.editorUnsolvable, goal && messages.editorGoalToMeet({ goal })]
    .filter(Boolean)
    .join(' ');
  if (revealed && next) {
    const jump = messages.editorNextJump({ jump: next });
    // A jump in a lost position must not pass for a winning one.
    return status === 'unsolvable' ? `${unsolvable} ${jump}` : jump;
  }
  if (status === 'solvable') return messages.editorSolvable({ jumps: line.length });
  if (best) {
    const { pegsLeft, proven } = best;
    return `${messages.editorUnsolvable} ${messages.editorBestFinish({ pegsLeft, proven })}`;
  }
  return {
    noPegs: messages.editorNoPegs,
    won: messages.editorAlreadyWon,
    checking: '',
    unsolvable,
    unknown: messages.searchGaveUp,
    failed: messages.searchFailed,
  }[status];
}

interface Props {
  judge: Judge;
  goal?: Goal;
  onJump: (game: Game) => void;
}

/** Says whether the position can be solved, and leads through the solution. */
export function VerdictCard({ judge, goal, onJump }: Props): ReactElement {
  const messages = { ...useMessages(statusMessages), ...useMessages(editorMessages) };
  const { verdict } = judge;
  const { status, next, positions = 0, revealed } = verdict;
  const waiting = useAfterDelay(status === 'checking');
  const isWinnable = status === 'solvable' || status === 'won';

  function action(): [label: string, run?: () => void] {
    if (status === 'unknown' && !next) return [messages.editorSearchLonger, judge.searchAgain];
    if (status === 'failed' && !next) return [messages.editorTryAgain, judge.searchAgain];
    if (revealed && next) return [messages.editorMakeJump, () => onJump(judge.follow())];
    return [messages.editorShowJump, next && judge.reveal];
  }

  const [label, run] = action();
  return (
    <div className={`peg-card peg-verdict${isWinnable ? ' peg-tone-won' : ''}`} data-part="message">
      {waiting && <span className="peg-spinner" />}
      <div>
        <div role="status">{describe(verdict, goal, messages)}</div>
        {/* Outside the live region, which would otherwise say it after every tap. */}
        {status === 'checking' && <div>{messages.editorChecking}</div>}
        {positions > 0 && (
          <div className="peg-detail">{messages.searchProgress({ positions })}</div>
        )}
      </div>
      {/* Always present, so that the card keeps its size and the button its focus. */}
      <Button disabled={!run} onClick={() => run?.()}>
        {label}
      </Button>
    </div>
  );
}
