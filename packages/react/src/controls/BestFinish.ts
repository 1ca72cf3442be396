import { positionOf, remainingOf, type Game } from '@peg/core';
import { useEffect } from 'react';
import type { Plan } from '../search/runPlan.js';
import { usePlan } from '../search/usePlan.js';

/** With more pegs to take or to place than this, a moment's search proves nothing. */
const MOST_PEGS = 48;

const findFewest: Plan<Game, number> = async ({ start, direction }, { run }) => {
  const { pegsLeft, proven } = await run('bestFinish', start, { direction, timeLimitMs: 2000 });
  return proven ? pegsLeft : undefined;
};

interface Props {
  /** A game that is stuck. */
  game: Game;
  /** Receives the game, once it is proven to have as good a finish as its start allows. */
  onProven: (game: Game) => void;
}

export function BestFinish({ game, onProven }: Props): null {
  const { start, goal, cursor } = game;
  const isAsked = cursor > 0 && !goal && remainingOf(start, game).length <= MOST_PEGS;
  const { answer } = usePlan(isAsked ? game : undefined, findFewest);
  useEffect(() => {
    if (answer === remainingOf(positionOf(game), game).length) onProven(game);
  }, [answer, game, onProven]);
  return null;
}
