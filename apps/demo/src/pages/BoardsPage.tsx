import { createGame, namedBoardIds } from '@peg/core';
import type { ReactElement } from 'react';
import { Standing } from '../results/Standing.tsx';
import { hrefOf } from '../routing/routes.ts';
import { GameCard } from '../site/GameCard.tsx';
import { BackAfterQuit, OtherGames } from '../site/KeptGames.tsx';
import { Page } from '../site/Page.tsx';
import { boardName, counted } from '../site/words.ts';

const NOTES: Record<string, string> = {
  'triangle-5': 'Quick to learn, and harder than it looks.',
  english: 'The classic cross, with its centre empty.',
  european: 'Four more holes, and no win from the centre.',
  wiegleb: 'A cross with long arms to bring home.',
  'diamond-41': 'Very few starts can be won.',
  asymmetric: 'Two long arms and two short.',
  'square-6': 'Wide open, with stubborn corners.',
  'hexagon-37': 'Six directions, and room to roam.',
};

const BOARDS = ['triangle-5', ...namedBoardIds];
const OTHER_TRIANGLES = [4, 6, 7, 10].map((side) => `triangle-${side}`);

function Boards({ ids }: { ids: readonly string[] }): ReactElement {
  return (
    <ul className="cards">
      {ids.map((board) => {
        const game = createGame({ board });
        const href = hrefOf('board', board);
        return (
          <GameCard
            key={board}
            href={href}
            game={game}
            title={boardName(board)}
            detail={`${counted(game.start.board.holes.length, 'hole')}. ${NOTES[board] ?? ''}`}
          >
            <Standing href={href} fresh={game} />
          </GameCard>
        );
      })}
    </ul>
  );
}

export default function BoardsPage(): ReactElement {
  return (
    <Page title="Choose a board" lead="Each board keeps its own game until you come back to it.">
      <BackAfterQuit />
      <Boards ids={BOARDS} />
      <section>
        <h2>More triangles</h2>
        <p className="quiet">
          Beside any triangle you can set its side, from 3 to 200. For a shape of your own, use{' '}
          <a href={hrefOf('editor')}>the editor</a>.
        </p>
        <Boards ids={OTHER_TRIANGLES} />
      </section>
      <OtherGames except={[...BOARDS, ...OTHER_TRIANGLES].map((id) => hrefOf('board', id))} />
    </Page>
  );
}
