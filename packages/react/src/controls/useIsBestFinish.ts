import { positionOf, statusOf, type Game, type Position } from '@peg/core';
import type { Plan } from '../search/runPlan.js';
import { usePlan } from '../search/usePlan.js';

/** With more pegs than this, a moment's search proves nothing. */
const MOST_PEGS = 48;

const findFewest: Plan<Position, number> = async (start, { run }) => {
  const { pegsLeft, proven } = await run('bestFinish', start, { timeLimitMs: 2000 });
  return proven ? pegsLeft : undefined;
};

/** Whether a game is stuck on as few pegs as its start allows, once that is proven. */
export function useIsBestFinish(game: Game): boolean {
  const { start, goal, cursor } = game;
  const isAsked = cursor > 0 && !goal && start.pegs.length <= MOST_PEGS;
  const { answer } = usePlan(isAsked && statusOf(game) === 'stuck' ? start : undefined, findFewest);
  return answer === positionOf(game).pegs.length;
}
