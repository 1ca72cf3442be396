import { jumpsInCommon, landingsOf, sameProblem, type Game } from '@peg/core';
import { forwardRef, useEffect, type ReactElement } from 'react';
import { coachPanelMessages } from '../messages/coachPanels.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import type { InternalState } from '../store/state.js';
import { Button } from '../ui/Button.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useGameKeys } from '../ui/useGameKeys.js';
import { loadLater } from '../ui/loadLater.js';

const ReviewPanel = /* @__PURE__ */ loadLater(
  async () => (await import('./review/ReviewPanel.js')).ReviewPanel,
);

const GRAPH_ICON = 'M3 5h5v5h4v5h5';

function endedGame({ game, mode }: InternalState): Game | undefined {
  return mode === 'playing' && game.cursor > 0 && landingsOf(game).size === 0 ? game : undefined;
}

/** A review lasts while the player goes through its game's lines, or tries others until one ends. */
function isStillAbout(reviewed: Game, state: InternalState): boolean {
  const { game, mode, playback, lastChange } = state;
  if (mode !== 'playing' || playback || game.jumps.length === 0) return false;
  const isOtherEnd = endedGame(state) && jumpsInCommon(game, reviewed) < reviewed.cursor;
  return sameProblem(game, reviewed) && (!isOtherEnd || lastChange?.cause === 'seek');
}

/** When a game ends, a button that opens its review: where it was lost, and what was better. */
export const GameReview = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(
  function GameReview(host, ref): ReactElement {
    const ended = useInternal(endedGame, '<GameReview>');
    const { reviewOpen } = useMessages(coachPanelMessages);
    const store = useStoreApi();
    const reviewed = useInternal((state) => state.reviewed);
    useEffect(() => {
      const close = (): void => store.setState({ reviewed: undefined });
      const unsubscribe = store.subscribe((state) => {
        if (state.reviewed && !isStillAbout(state.reviewed, state)) close();
      });
      return () => {
        unsubscribe();
        close();
      };
    }, [store]);
    const onKeyDown = useGameKeys();
    return (
      <Part
        ref={ref}
        component="GameReview"
        host={host}
        className="peg-review"
        onKeyDown={onKeyDown}
      >
        {reviewed && <ReviewPanel reviewed={reviewed} />}
        {ended && !reviewed && (
          <Button icon={GRAPH_ICON} primary onClick={() => store.setState({ reviewed: ended })}>
            {reviewOpen}
          </Button>
        )}
      </Part>
    );
  },
);
