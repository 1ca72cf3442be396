import { remainingOf, type Game } from '@peg/core';
import type { ReactElement } from 'react';
import { fewestMovesMessages, type FewestMovesMessages } from '../../messages/fewestMoves.js';
import { useMessages } from '../../messages/useMessages.js';
import type { Plan } from '../../search/runPlan.js';
import { usePlan } from '../../search/usePlan.js';

interface Shortest {
  readonly moves: number;
  readonly proven: boolean;
}

const PATIENCE_MS = 4000;
/** With more pegs to take or to place than this, a few seconds find nothing worth saying. */
const MOST_PEGS = 48;

const findShortest: Plan<Game, Shortest> = async ({ start, goal, direction }, { run }) => {
  const result = await run('shortestSolution', start, {
    goal,
    direction,
    timeLimitMs: PATIENCE_MS,
  });
  return result.status === 'solved' ? result : undefined;
};

function compare(moves: number, shortest: Shortest, messages: FewestMovesMessages): string {
  const fewest = shortest.moves;
  if (fewest >= moves) return shortest.proven ? messages.fewestMovesMatched : '';
  return messages[shortest.proven ? 'fewestMovesProven' : 'fewestMovesFound']({ moves, fewest });
}

/** How a won game compares with the shortest one from the same start to the same goal. */
export function FewestMoves({ game, moves }: { game: Game; moves: number }): ReactElement {
  const messages = useMessages(fewestMovesMessages);
  const isTooLong = remainingOf(game.start, game).length > MOST_PEGS;
  const { answer } = usePlan(isTooLong ? undefined : game, findShortest);
  return (
    <div className="peg-detail" aria-live="polite">
      {answer && compare(moves, answer, messages)}
    </div>
  );
}
