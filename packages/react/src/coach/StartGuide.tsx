import { forwardRef, useState, type ReactElement } from 'react';
import { useInternal } from '../store/context.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useGameKeys } from '../ui/useGameKeys.js';
import { loadLater } from '../ui/loadLater.js';

const Guide = /* @__PURE__ */ loadLater(async () => (await import('./starts/Guide.js')).Guide);

/**
 * While a start is being chosen, marks the holes that can be won from and where their games can
 * end. Until the first jump it then offers those holes as goals, or says why there are none.
 */
export const StartGuide = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(
  function StartGuide(host, ref): ReactElement {
    const { game, mode, outcome } = useInternal((state) => state, '<StartGuide>');
    const choosing = mode === 'choosing';
    // A controlling host may answer late, so the game that was left behind does not end the guide.
    const [left, setLeft] = useState<typeof game>();
    const fresh = game.cursor === 0 && game.start.board.id === left?.start.board.id;
    if (choosing && left !== game) setLeft(game);
    else if (left && left !== game && !fresh) setLeft(undefined);
    const shown = choosing || (mode === 'playing' && fresh) || outcome?.status === 'unsolvable';
    const onKeyDown = useGameKeys();
    return (
      <Part
        ref={ref}
        component="StartGuide"
        host={host}
        className="peg-guide"
        onKeyDown={onKeyDown}
      >
        {shown && <Guide />}
      </Part>
    );
  },
);
