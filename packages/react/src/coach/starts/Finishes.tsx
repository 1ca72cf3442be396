import { createPosition, finishesByColour, type Board, type HoleId } from '@peg/core';
import { useMemo, useState, type ReactElement } from 'react';
import { startGuideMessages } from '../../messages/startGuide.js';
import { useMessages } from '../../messages/useMessages.js';
import { useAfterDelay } from '../../ui/useAfterDelay.js';
import { useSearch } from '../../search/useSearch.js';
import { FinishMarks } from './FinishMarks.js';
import { GoalPicker } from './GoalPicker.js';
import { surveyFinishes } from './surveys.js';
import { WhyImpossible } from './WhyImpossible.js';

interface Props {
  board: Board;
  vacancy: HoleId;
  /** The game has begun from here, so a goal can be picked. */
  chosen: boolean;
}

/** Where the last peg can end from one vacancy, or why it cannot. Key it by board and vacancy. */
export function Finishes({ board, vacancy, chosen }: Props): ReactElement {
  const messages = useMessages(startGuideMessages);
  // Picking a goal makes a new game, which must not begin the search again.
  const [position] = useState(() => createPosition(board, { empty: [vacancy] }));
  const { answer, status } = useSearch(position, surveyFinishes);
  const allowed = useMemo(() => finishesByColour(position), [position]);
  const open = allowed.filter((hole) => answer?.get(hole) !== 'losing');
  const finishes = open.filter((hole) => answer?.has(hole));
  // Most are settled in a moment, and should not flash as doubtful first.
  const ready = useAfterDelay(status === 'running') || status !== 'running';
  const undecided = ready ? open.filter((hole) => !answer?.has(hole)) : [];

  return (
    <>
      <div aria-live="polite">
        {open.length === 0 ? (
          <WhyImpossible position={position} vacancy={vacancy} />
        ) : chosen ? (
          <strong>{messages.guideGoal}</strong>
        ) : (
          ready && messages.guideFinishes({ hole: vacancy, finishes, undecided })
        )}
      </div>
      {chosen && open.length > 0 && (
        <GoalPicker holes={ready ? open : finishes} undecided={undecided} />
      )}
      <FinishMarks board={board} finishes={finishes} undecided={undecided} />
    </>
  );
}
