import { remainingOf, sameProblem, usualVacancy, type Game } from '@peg/core';
import { forwardRef, useState, type ReactElement } from 'react';
import { useInternal, useStoreApi } from '../store/context.js';
import type { InternalStore } from '../store/state.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useGameKeys } from '../ui/useGameKeys.js';
import { loadLater } from '../ui/loadLater.js';

const Guide = /* @__PURE__ */ loadLater(async () => (await import('./starts/Guide.js')).Guide);

/** A restored game does not say how it began. One that is neither usual nor the host's was chosen. */
function looksChosen(game: Game, store: InternalStore): boolean {
  if (sameProblem(game, store.getInitialState().game)) return false;
  return (
    game.goal !== undefined ||
    remainingOf(game.start, game).includes(usualVacancy(game.start.board))
  );
}

/**
 * While a start is being chosen, marks the holes that can be won from and where their games can
 * end. Whenever the game is at that start, it offers those holes as goals, or says why there are none.
 */
export const StartGuide = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(
  function StartGuide(host, ref): ReactElement {
    const { game, mode, outcome, playback } = useInternal((state) => state, '<StartGuide>');
    const choosing = mode === 'choosing';
    const store = useStoreApi();
    // The board on which a start was last chosen.
    const [chosenOn, setChosenOn] = useState<string>();
    const { id } = game.start.board;
    if (choosing && chosenOn !== id) setChosenOn(id);
    else if (chosenOn && chosenOn !== id) setChosenOn(undefined);
    const atChosenStart =
      mode === 'playing' &&
      game.cursor === 0 &&
      !playback &&
      (chosenOn || looksChosen(game, store));
    const shown = choosing || atChosenStart || outcome?.status === 'unsolvable';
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
