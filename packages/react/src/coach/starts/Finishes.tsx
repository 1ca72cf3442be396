import {
  createPosition,
  finishesByColour,
  finishOf,
  withVacancies,
  type Board,
  type Goal,
  type HoleId,
} from '@peg/core';
import { useMemo, useState, type ReactElement } from 'react';
import { startGuideMessages } from '../../messages/startGuide.js';
import { useWording } from '../../provider/useWording.js';
import { useInternal } from '../../store/context.js';
import type { Mark } from '../../store/Mark.js';
import { useAfterDelay } from '../../ui/useAfterDelay.js';
import { usePlan } from '../../search/usePlan.js';
import { useMarks } from '../../ui/useMarks.js';
import { GoalPicker } from './GoalPicker.js';
import { surveyFinishes } from './surveys.js';
import { WhyImpossible } from './WhyImpossible.js';

interface Props {
  board: Board;
  /** The hole that starts empty or, in reverse play, with the one peg. */
  vacancy: HoleId;
  /** The game has begun from here, so a goal can be picked. */
  chosen: boolean;
}

const MOST_NAMED = 20;

/** A diamond and a name on each finishing hole. Once one is the goal, only it keeps its diamond. */
function finishMarks(finishes: HoleId[], undecided: HoleId[], goal?: Goal): Mark[] {
  const all = [...finishes, ...undecided];
  const named = all.length <= MOST_NAMED ? all : [];
  const marks: Mark[] = [
    { kind: 'badge', sign: 'diamond', holes: goal ?? finishes },
    { kind: 'badge', sign: 'diamond', holes: goal ? [] : undecided, tone: 'muted' },
    ...named.map((hole): Mark => ({ kind: 'label', hole, text: hole, below: true })),
  ];
  // The card lists them in words.
  return marks.map((mark) => ({ ...mark, description: '' }));
}

/** Where the last peg can end from one vacancy, or why it cannot. Key it by board and vacancy. */
export function Finishes({ board, vacancy, chosen }: Props): ReactElement {
  const messages = useWording(startGuideMessages);
  // Picking a goal makes a new game, which must not begin the search again.
  const [position] = useState(() => createPosition(board, { empty: [vacancy] }));
  const { answer, status } = usePlan(position, surveyFinishes);
  const allowed = useMemo(() => finishesByColour(position), [position]);
  const open = allowed.filter((hole) => answer?.get(hole) !== 'losing');
  const finishes = open.filter((hole) => answer?.has(hole));
  // Most are settled in a moment, and should not flash as doubtful first.
  const ready = useAfterDelay(status === 'running') || status !== 'running';
  const undecided = ready ? open.filter((hole) => !answer?.has(hole)) : [];
  const game = useInternal((state) => state.game);
  const goal = chosen ? finishOf(game) : undefined;
  const fromVacancy = useMemo(() => withVacancies(game, [vacancy]), [game, vacancy]);
  useMarks(finishMarks(finishes, undecided, goal));

  return (
    <>
      <div aria-live="polite">
        {open.length === 0 ? (
          <WhyImpossible game={fromVacancy} vacancy={vacancy} />
        ) : chosen ? (
          <p>
            <strong>{messages.guideGoal}</strong>
            <span className="peg-detail">{` ${messages.guideTapGoal}`}</span>
          </p>
        ) : (
          ready && <p>{messages.guideFinishes({ hole: vacancy, finishes, undecided })}</p>
        )}
      </div>
      {chosen && open.length > 0 && (
        <GoalPicker holes={ready ? open : finishes} undecided={undecided} />
      )}
    </>
  );
}
