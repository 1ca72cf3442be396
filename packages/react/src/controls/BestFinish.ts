import { positionOf, type Game, type Position } from '@peg/core';
import { useEffect } from 'react';
import type { Plan } from '../search/runPlan.js';
import { usePlan } from '../search/usePlan.js';

/** With more pegs than this, a moment's search proves nothing. */
const MOST_PEGS = 48;

const findFewest: Plan<Position, number> = async (start, { run }) => {
  const { pegsLeft, proven } = await run('bestFinish', start, { timeLimitMs: 2000 });
  return proven ? pegsLeft : undefined;
};

interface Props {
  /** A game that is stuck. */
  game: Game;
  /** Receives the game, once it is proven to have as few pegs as its start allows. */
  onProven: (game: Game) => void;
}

export function BestFinish({ game, onProven }: Props): null {
  const { start, goal, cursor } = game;
  const isAsked = cursor > 0 && !goal && start.pegs.length <= MOST_PEGS;
  const { answer } = usePlan(isAsked ? start : undefined, findFewest);
  useEffect(() => {
    if (answer === positionOf(game).pegs.length) onProven(game);
  }, [answer, game, onProven]);
  return null;
}
