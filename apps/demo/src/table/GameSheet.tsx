import { linesOf, positionOf, remainingOf, type Game } from '@peg/core';
import { usePegStore } from '@peg/react';
import type { ReactElement, ReactNode } from 'react';
import { getWords, useWords } from '../messages/words.ts';
import { bestAt } from '../results/ranking.ts';
import { ResultBadge } from '../results/Standing.tsx';
import { download } from '../site/download.ts';
import { problemName } from '../site/names.ts';
import { notify } from '../storage/notices.ts';
import { useResults } from '../storage/results.ts';
import { useSettings } from '../storage/settings.ts';
import { NewPuzzleHere } from '../trainer/NewPuzzleHere.tsx';

async function downloadDiagram(game: Game): Promise<void> {
  const { diagramSvg } = await import('@peg/react/svg');
  const { theme, holeNames } = useSettings.getState();
  const position = positionOf(game);
  const svg = diagramSvg({
    position,
    goal: game.goal,
    direction: game.direction,
    showHoleNames: holeNames,
    theme: theme === 'wood' ? 'wood' : 'plain',
    messages: getWords().library,
  });
  const left = remainingOf(position, game).length;
  download(`peg-solitaire-${left}-left.svg`, 'image/svg+xml', svg);
}

function sayNoDiagram(): void {
  notify({ text: ({ table }) => table.downloadFailed });
}

function describe(game: Game): string {
  return getWords().table.earlierGame({
    problem: problemName(game),
    pegs: positionOf(game).pegs.length,
    lines: linesOf(game).length,
  });
}

/** The games that Start, Quit and the like have replaced. "Back to my game" opens the first. */
function EarlierGames(): ReactElement | null {
  const { table } = useWords();
  const games = usePegStore((state) => state.earlierGames);
  const backToMyGame = usePegStore((state) => state.backToMyGame);
  if (games.length < 2) return null;
  return (
    <details className="earlier-games">
      <summary>{table.earlierGames({ count: games.length })}</summary>
      <ul>
        {games.map((game, index) => (
          <li key={index}>
            <button type="button" className="button" onClick={() => backToMyGame(index)}>
              {describe(game)}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The page's own notes, the player's best result, the position as a file, and earlier games. */
export function GameSheet({ children }: { children?: ReactNode }): ReactElement {
  const { table } = useWords();
  const game = usePegStore((state) => state.game);
  const best = useResults((results) => bestAt(results, game));
  return (
    <div className="sheet">
      {children}
      <div className="row">
        <NewPuzzleHere game={game} />
        <button
          type="button"
          className="button"
          onClick={() => downloadDiagram(game).catch(sayNoDiagram)}
        >
          {table.download}
        </button>
        {best && (
          <p className="quiet">
            <span>{`${table.yourBest} `}</span>
            <ResultBadge result={best} />
          </p>
        )}
      </div>
      <EarlierGames />
    </div>
  );
}
