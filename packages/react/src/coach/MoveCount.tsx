import { countMoves, statusOf } from '@peg/core';
import { forwardRef, type ReactElement } from 'react';
import { coachPanelMessages } from '../messages/coachPanels.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal } from '../store/context.js';
import { shownGame } from '../store/selectors.js';
import { Part, type PartProps } from '../ui/Part.js';
import { loadLater } from '../ui/loadLater.js';

const FewestMoves = /* @__PURE__ */ loadLater(
  async () => (await import('./count/FewestMoves.js')).FewestMoves,
);

/** Counts jumps and moves, and compares a win with the fewest moves possible. */
export const MoveCount = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(
  function MoveCount(host, ref): ReactElement {
    const game = useInternal(shownGame, '<MoveCount>');
    const { moveCount } = useMessages(coachPanelMessages);
    const moves = countMoves(game.jumps.slice(0, game.cursor));
    return (
      <Part ref={ref} component="MoveCount" host={host} className="peg-count">
        <p>{moveCount({ jumps: game.cursor, moves })}</p>
        {moves > 0 && statusOf(game) === 'won' && <FewestMoves game={game} moves={moves} />}
      </Part>
    );
  },
);
