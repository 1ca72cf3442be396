import { positionOf, statusOf, type Game } from '@peg/core';
import type { ReactElement, ReactNode } from 'react';
import { editorMessages, type EditorMessages } from '../messages/editor.js';
import { statusMessages, type StatusMessages } from '../messages/status.js';
import { useMessages } from '../messages/useMessages.js';
import { Button } from '../ui/Button.js';
import { useAfterDelay } from '../ui/useAfterDelay.js';
import type { Judge, Verdict } from './useVerdict.js';

export function describeVerdict(
  { status, line = [], best }: Verdict,
  { goal, direction }: Game,
  messages: EditorMessages & StatusMessages,
): string {
  const finish =
    best &&
    (direction === 'reverse'
      ? messages.editorBestReverseFinish({ emptyHoles: best.pegsLeft, proven: best.proven })
      : messages.editorBestFinish(best));
  const why = finish ?? (goal && messages.editorGoalToMeet({ goal }));
  return {
    noPegs: messages.editorNoPegs,
    noRoom: messages.editorNoRoom,
    won: messages.editorAlreadyWon,
    checking: '',
    solvable: messages.editorSolvable({ jumps: line.length }),
    unsolvable: [messages.editorUnsolvable, why].filter(Boolean).join(' '),
    unknown: messages.searchGaveUp,
    failed: messages.searchFailed,
  }[status];
}

/** Says how a line has come out, at the game's cursor. */
export function describeEnd(game: Game, messages: EditorMessages): string {
  const won = statusOf(game) === 'won';
  const { board, pegs } = positionOf(game);
  return game.direction === 'reverse'
    ? messages.editorReverseLineEnd({ won, emptyHoles: board.holes.length - pegs.length })
    : messages.editorLineEnd({ won, pegsLeft: pegs.length });
}

/** The button's name, if the verdict calls for another search. */
export function retryLabel({ status }: Verdict, messages: EditorMessages): string | undefined {
  if (status === 'unknown') return messages.editorSearchLonger;
  return status === 'failed' ? messages.editorTryAgain : undefined;
}

interface Props {
  judge: Judge;
  game: Game;
  /** Absent while there is no jump to show. */
  onShowJump?: () => void;
  /** Shown under the verdict. */
  children?: ReactNode;
}

/** Says whether the position can be solved. */
export function VerdictCard({ judge, game, onShowJump, children }: Props): ReactElement {
  const messages = { ...useMessages(statusMessages), ...useMessages(editorMessages) };
  const { verdict } = judge;
  const { status, positions = 0 } = verdict;
  const waiting = useAfterDelay(status === 'checking');
  const retry = onShowJump ? undefined : retryLabel(verdict, messages);
  const run = retry ? judge.searchAgain : onShowJump;
  return (
    <div className="peg-verdict" data-part="message">
      <div className="peg-status">
        <div role="status">{describeVerdict(verdict, game, messages)}</div>
        {/* Outside the live region, which would otherwise say it after every tap. */}
        {status === 'checking' && (
          <div className="peg-checking">
            <span>
              {positions > 0 ? messages.searchProgress({ positions }) : messages.editorChecking}
            </span>
            {waiting && <span className="peg-spinner" />}
          </div>
        )}
        {children}
      </div>
      {/* Always present, so that the card keeps its size and the button its focus. */}
      <Button disabled={!run} onClick={() => run?.()}>
        {retry ?? messages.editorShowJump}
      </Button>
    </div>
  );
}
