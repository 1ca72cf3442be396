import { legalJumps, type Goal } from '@peg/core';
import { useMarks, usePegStore } from '@peg/react';
import { useSyncExternalStore, type ReactElement } from 'react';
import { getWords, useWords } from '../messages/words.ts';
import { Icon } from '../site/Icon.tsx';
import { hasPlayed, watchGames } from '../storage/games.ts';

function aimOf(goal?: Goal): string {
  const { table } = getWords();
  if (!goal) return table.aimAnywhere;
  return goal.length === 1 ? table.aimOneHole : table.aimHoles;
}

/** A button, and the rules that it opens. */
export function Rules({ goal }: { goal?: Goal }): ReactElement {
  const { table } = useWords();
  return (
    <>
      <button type="button" className="tool" popoverTarget="rules">
        <Icon name="rules" />
        <span>{table.rules}</span>
      </button>
      <div id="rules" className="card rules" popover="auto">
        <h2>{table.rulesTitle}</h2>
        <ol aria-label={table.rules}>
          <li>{table.ruleJump}</li>
          <li>{table.ruleRemove}</li>
          <li>{aimOf(goal)}</li>
        </ol>
        <button type="button" className="button primary" popoverTarget="rules">
          {table.rulesClose}
        </button>
      </div>
    </>
  );
}

/** Draws a jump on the board for a first visitor, until they have played. */
export function FirstJump(): ReactElement | null {
  const { table } = useWords();
  const isNewcomer = !useSyncExternalStore(watchGames, hasPlayed);
  const isWaiting = usePegStore(
    ({ game, mode, search, hinted, outcome }) =>
      game.cursor === 0 && mode === 'playing' && !search && !hinted && !outcome,
  );
  const { start, goal } = usePegStore((state) => state.game);
  const [jump] = isNewcomer && isWaiting ? legalJumps(start) : [];
  useMarks(jump ? [{ kind: 'arrow', from: jump.from, to: jump.to }] : []);
  if (!jump) return null;
  return <p>{table.firstJump({ aim: aimOf(goal) })}</p>;
}
