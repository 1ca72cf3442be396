import { legalJumps, type Goal } from '@peg/core';
import { useMarks, usePegStore } from '@peg/react';
import { useSyncExternalStore, type ReactElement } from 'react';
import { Icon } from '../site/Icon.tsx';
import { hasPlayed, watchGames } from '../storage/games.ts';

function aimOf(goal?: Goal): string {
  if (!goal) return 'Finish with a single peg to win.';
  return goal.length === 1
    ? 'Finish with one peg, in the marked hole.'
    : 'Finish with pegs in the marked holes only.';
}

/** A button, and the rules that it opens. */
export function Rules({ goal }: { goal?: Goal }): ReactElement {
  return (
    <>
      <button type="button" className="tool" popoverTarget="rules">
        <Icon name="rules" />
        <span>Rules</span>
      </button>
      <div id="rules" className="card rules" popover="auto">
        <h2>How to play</h2>
        <ol aria-label="Rules">
          <li>Jump a peg over another into an empty hole. Tap both ends, or drag the peg.</li>
          <li>The peg you jump over leaves the board.</li>
          <li>{aimOf(goal)}</li>
        </ol>
        <button type="button" className="button primary" popoverTarget="rules">
          Got it
        </button>
      </div>
    </>
  );
}

/** Draws a jump on the board for a first visitor, until they have played. */
export function FirstJump(): ReactElement | null {
  const isNewcomer = !useSyncExternalStore(watchGames, hasPlayed);
  const isWaiting = usePegStore(
    ({ game, mode, search, hinted, outcome }) =>
      game.cursor === 0 && mode === 'playing' && !search && !hinted && !outcome,
  );
  const { start, goal } = usePegStore((state) => state.game);
  const [jump] = isNewcomer && isWaiting ? legalJumps(start) : [];
  useMarks(jump ? [{ kind: 'arrow', from: jump.from, to: jump.to }] : []);
  if (!jump) return null;
  return <p>{`Jump a peg over another, like this. ${aimOf(goal)}`}</p>;
}
