import { linesOf, positionOf, type Game } from '@peg/core';
import type { PegStore } from '@peg/react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { counted, problemName } from '../site/words.ts';

function describe(game: Game): string {
  const pegs = counted(positionOf(game).pegs.length, 'peg');
  return `${problemName(game)}: ${pegs} left, ${counted(linesOf(game).length, 'line')}`;
}

/** The games that Start, Quit and the like have replaced. "Back to my game" opens the first. */
export function EarlierGames({ store }: { store: PegStore }): ReactElement | null {
  const games = useStore(store, (state) => state.earlierGames);
  if (games.length < 2) return null;
  return (
    <details className="earlier-games">
      <summary>{counted(games.length, 'earlier game')}</summary>
      <ul>
        {games.map((game, index) => (
          <li key={index}>
            <button
              type="button"
              className="button"
              onClick={() => store.getState().backToMyGame(index)}
            >
              {describe(game)}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
