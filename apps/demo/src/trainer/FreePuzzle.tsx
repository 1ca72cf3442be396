import { statusOf, type Difficulty, type Game } from '@peg/core';
import { boardTitle, usePegStore } from '@peg/react';
import { useEffect, useMemo, type ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { hrefOf } from '../routing/routes.ts';
import { asReceived } from '../table/links.ts';
import { Table } from '../table/Table.tsx';
import { openNewPuzzle, orderOf, previousPuzzles, useFreePlay, type Wish } from './freePlay.ts';
import { keepReady } from './supply.ts';

export function NewPuzzle({ wish, className }: { wish: Wish; className: string }): ReactElement {
  const { trainer } = useWords();
  const isWaiting = useFreePlay((state) => state.isWaiting);
  return (
    <button
      type="button"
      className={className}
      aria-disabled={isWaiting}
      onClick={() => openNewPuzzle(wish)}
    >
      {trainer.newPuzzle}
    </button>
  );
}

/** The way back until the first jump, and the way on after a win. */
function Onward({ wish, previous }: { wish: Wish; previous?: string }): ReactElement | null {
  const { trainer } = useWords();
  const game = usePegStore((state) => state.game);
  if (statusOf(game) === 'won') return <NewPuzzle wish={wish} className="button small primary" />;
  if (!previous || game.jumps.length > 0) return null;
  return (
    <a className="button small" href={previous}>
      {trainer.previous}
    </a>
  );
}

interface Props {
  text: string;
  game: Game;
  level: Difficulty;
  isRandom: boolean;
}

/** One puzzle of free play. It is kept where its link leads, so both open the same game. */
export function FreePuzzle({ text, game, level, isRandom }: Props): ReactElement {
  const { trainer, site, library } = useWords();
  const wish = useMemo(
    () => ({ level, isRandom, board: game.start.board, direction: game.direction }),
    [level, isRandom, game],
  );
  useEffect(() => keepReady([orderOf(wish)]), [wish]);
  const previous = previousPuzzles.get(text);
  return (
    <Table
      place={{ href: hrefOf('game', text), fresh: asReceived(game), quitTo: hrefOf('puzzles') }}
      title={site.levels[level]}
      subtitle={isRandom ? trainer.randomShape : boardTitle(game.start.board, library)}
      action={<NewPuzzle wish={wish} className="button small new-puzzle" />}
      note={<Onward wish={wish} previous={previous} />}
      noteLeadsOn={(played) => statusOf(played) === 'won'}
    >
      <div className="row">
        <a className="button" href={hrefOf('puzzles')}>
          {trainer.choose}
        </a>
        {previous && (
          <a className="button" href={previous}>
            {trainer.previous}
          </a>
        )}
      </div>
    </Table>
  );
}
