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
  const step = useInternal((state) => (state.mode === 'choosing' ? null : state.lastChange?.step));
  const { locateCupSlot } = drawingsOf(useStoreApi());
  const { board } = game.start;
  if (!step || !canFly(board, 2)) return null;
  const isTaken = step.undone === (game.direction === 'reverse');
  const places = [...pegPlaces(game)];
  const top = places.filter(([, place]) => typeof place === 'number').length - 1;
  const [origin] = places.find(([, place]) => place === top) ?? [];
  if (!isTaken || !origin) return null;
  const hole = step.jump.over;
  return (
    <g key={game.cursor} className={locateCupSlot ? 'peg-taken peg-to-cup' : 'peg-taken'}>
      <PegShape {...look} {...centreOf(board, hole)} origin={origin} hole={hole} />
    </g>
  );
}
