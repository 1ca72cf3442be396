import { countMoves, statusOf, type Game } from '@peg/core';
import { forwardRef, type ReactElement } from 'react';
import { coachPanelMessages } from '../messages/coachPanels.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { shownGame } from '../store/selectors.js';
import { Part, type PartProps } from '../ui/Part.js';
import { loadLater } from '../ui/loadLater.js';

const FewestMoves = /* @__PURE__ */ loadLater(
  async () => (await import('./count/FewestMoves.js')).FewestMoves,
);

const movesOf = (game: Game): number => countMoves(game.jumps.slice(0, game.cursor));

export function CountLine({ className }: { className?: string }): ReactElement {
  const game = useInternal(shownGame);
  const { moveCount } = useMessages(coachPanelMessages);
  return <p className={className}>{moveCount({ jumps: game.cursor, moves: movesOf(game) })}</p>;
}

export function WinComparison(): ReactElement | null {
  const game = useInternal(shownGame);
  if (game.cursor === 0 || statusOf(game) !== 'won') return null;
  return <FewestMoves game={game} moves={movesOf(game)} />;
}

/** Counts jumps and moves, and compares a win with the fewest moves possible. */
export const MoveCount = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(
  function MoveCount(host, ref): ReactElement {
    useStoreApi('<MoveCount>');
    return (
      <Part ref={ref} component="MoveCount" host={host} className="peg-count">
        <CountLine />
        <WinComparison />
      </Part>
    );
  },
);
