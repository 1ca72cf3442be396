import {
  colourProof,
  countColours,
  type ColourProof,
  type Goal,
  type HoleId,
  type Position,
  type UnsolvableReason,
} from '@peg/core';
import { useMemo, type ReactElement } from 'react';
import { startGuideMessages, type StartGuideMessages } from '../../messages/startGuide.js';
import { useMessages } from '../../messages/useMessages.js';
import type { Plan } from '../../search/runPlan.js';
import { usePlan } from '../../search/usePlan.js';
import { ColouringPicture } from './ColouringPicture.js';

interface Problem {
  position: Position;
  goal?: Goal;
}

const OTHER_PROOFS = {
  class: 'proofFinerClass',
  pagoda: 'proofPagoda',
  search: 'proofSearch',
} as const;

const findReason: Plan<Problem, UnsolvableReason> = async ({ position, goal }, { solve }) =>
  (await solve(position, { goal })).reason;

function explain(position: Position, proof: ColourProof, messages: StartGuideMessages): string {
  const counts = countColours(position, proof.colourings[0]);
  if (proof.kind === 'goal') {
    return messages.proofColoursMissGoal({ counts, goalCounts: proof.goalCounts });
  }
  return proof.kind === 'alike'
    ? messages.proofColoursAlike({ counts })
    : messages.proofColoursNoHole;
}

/** Explains a start that is proven impossible, with a picture only if colours are the proof. */
export function WhyImpossible(props: Problem & { vacancy?: HoleId }): ReactElement {
  const { position, goal, vacancy } = props;
  const messages = useMessages(startGuideMessages);
  const problem = useMemo(() => ({ position, goal }), [position, goal]);
  const proof = useMemo(() => colourProof(position, goal), [position, goal]);
  const { answer: reason } = usePlan(proof ? undefined : problem, findReason);
  return (
    <div className="peg-panel">
      <strong>{messages.guideImpossible({ hole: vacancy, hasGoal: goal !== undefined })}</strong>
      {proof?.colourings.map((colouring, index) => (
        <ColouringPicture key={index} position={position} colouring={colouring} />
      ))}
      <p className="peg-detail">
        {proof ? explain(position, proof, messages) : reason && messages[OTHER_PROOFS[reason]]}
      </p>
    </div>
  );
}
