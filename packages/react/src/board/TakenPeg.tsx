import { pegPlaces, type Game } from '@peg/core';
import type { ReactElement } from 'react';
import { centreOf } from '../drawing/geometry.js';
import { PegShape, type PegLook } from '../drawing/Pegs.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { drawingsOf } from '../ui/drawingsOf.js';
import { canFly } from '../ui/useJourneys.js';

/**
 * The peg just taken, by a jump or by undoing one in reverse play. It waits while the jumper passes
 * over, then leaves for the cup, or fades.
 */
export function TakenPeg({ game, look }: { game: Game; look: PegLook }): ReactElement | null {
  const step = useInternal((state) => state.lastChange?.step);
  const { locateCupSlot } = drawingsOf(useStoreApi());
  const { board } = game.start;
  if (!step || !canFly(board, 2)) return null;
  const jumpIndex = step.undone ? game.cursor : game.cursor - 1;
  const [origin] = [...pegPlaces(game)].find(([, place]) => place === jumpIndex) ?? [];
  // A board that waits for a start to be chosen shows none of the game's pegs.
  if (!origin || !game.jumps[jumpIndex]) return null;
  const hole = step.jump.over;
  return (
    <g key={game.cursor} className={locateCupSlot ? 'peg-taken peg-to-cup' : 'peg-taken'}>
      <PegShape {...look} {...centreOf(board, hole)} origin={origin} hole={hole} />
    </g>
  );
}
