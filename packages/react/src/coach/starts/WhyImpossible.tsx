import {
  colourProof,
  countColours,
  finishOf,
  remainingOf,
  type ColourProof,
  type Game,
  type HoleId,
  type Position,
  type UnsolvableReason,
} from '@peg/core';
import { useMemo, type ReactElement } from 'react';
import { startGuideMessages, type StartGuideMessages } from '../../messages/startGuide.js';
import { useWording } from '../../provider/useWording.js';
import type { Plan } from '../../search/runPlan.js';
import { usePlan } from '../../search/usePlan.js';
import { ColouringPicture } from './ColouringPicture.js';

const OTHER_PROOFS = {
  class: 'proofFinerClass',
  pagoda: 'proofPagoda',
  search: 'proofSearch',
} as const;

const PROOFS_WITH_NO_COLOURS = {
  ...OTHER_PROOFS,
  pagoda: 'proofPagodaNoColours',
  search: 'proofSearchNoColours',
} as const;

const findReason: Plan<Game, UnsolvableReason> = async (game, { solve }) =>
  (await solve(game.start, game)).reason;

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
export function WhyImpossible({ game, vacancy }: { game: Game; vacancy?: HoleId }): ReactElement {
  const messages = useWording(startGuideMessages);
  const { board } = game.start;
  // The colours count what remains, which in reverse play is the empty holes.
  const [counted, proof] = useMemo(() => {
    const position = { board, pegs: remainingOf(game.start, game) };
    return [position, colourProof(position, finishOf(game))] as const;
  }, [board, game]);
  const { answer: reason } = usePlan(proof ? undefined : game, findReason);
  const otherProofs = board.lattice === 'diagonal' ? PROOFS_WITH_NO_COLOURS : OTHER_PROOFS;
  return (
    <div className="peg-panel">
      <strong>
        {messages.guideImpossible({ hole: vacancy, hasGoal: game.goal !== undefined })}
      </strong>
      {proof?.colourings.map((colouring, index) => (
        <ColouringPicture key={index} position={counted} colouring={colouring} />
      ))}
      <p className="peg-detail">
        {proof ? explain(counted, proof, messages) : reason && messages[otherProofs[reason]]}
      </p>
    </div>
  );
}
