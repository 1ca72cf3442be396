import { finishOf, legalJumps, type Game } from '@peg/core';
import { useMarks, usePegStore } from '@peg/react';
import { useSyncExternalStore, type ReactElement } from 'react';
import { getWords, useWords } from '../messages/words.ts';
import { Icon } from '../site/Icon.tsx';
import { hasPlayed, watchGames } from '../storage/games.ts';

const isDiagonal = (game: Game): boolean => game.start.board.lattice === 'diagonal';

export function aimOf(game: Game): string {
  const { table } = getWords();
  const finish = finishOf(game);
  if (!finish) return game.direction ? table.aimFill : table.aimAnywhere;
  if (finish.length !== 1) return table.aimHoles;
  return game.direction ? table.aimFillAround : table.aimOneHole;
}

/** A button, and the rules of this game, which it opens. */
export function Rules({ game }: { game: Game }): ReactElement {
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
          <li>{game.direction ? table.ruleReverseJump : table.ruleJump}</li>
          {isDiagonal(game) && <li>{table.ruleDiagonal}</li>}
          <li>{game.direction ? table.ruleAdd : table.ruleRemove}</li>
          <li>{aimOf(game)}</li>
        </ol>
        <button type="button" className="button primary" popoverTarget="rules">
          {table.rulesClose}
        </button>
      </div>
    </>
  );
}

/**
 * Helps a player who is new to these rules, until they have played by them. In a puzzle most jumps
 * lose, so none `isDrawn` there.
 */
export function FirstJump({ isDrawn }: { isDrawn: boolean }): ReactElement | null {
  const { table } = useWords();
  const game = usePegStore((state) => state.game);
  const hasTheseRules = (other: Game): boolean =>
    other.direction === game.direction && (isDiagonal(other) || !isDiagonal(game));
  const isNewcomer = !useSyncExternalStore(watchGames, () => hasPlayed(hasTheseRules));
  const isWaiting = usePegStore(
    ({ game, mode, search, hinted, outcome }) =>
      game.cursor === 0 && mode === 'playing' && !search && !hinted && !outcome,
  );
  const [jump] = isNewcomer && isWaiting ? legalJumps(game.start, game) : [];
  useMarks(jump && isDrawn ? [{ kind: 'arrow', from: jump.from, to: jump.to }] : []);
  if (!jump) return null;
  const help = game.direction ? table.firstReverseJump : table.firstJump;
  return <p>{help({ aim: aimOf(game), isDrawn, diagonal: isDiagonal(game) })}</p>;
}
