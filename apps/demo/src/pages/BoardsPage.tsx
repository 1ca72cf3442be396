import { createGame, namedBoardIds } from '@peg/core';
import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { Standing } from '../results/Standing.tsx';
import { hrefOf } from '../routing/routes.ts';
import { GameCard } from '../site/GameCard.tsx';
import { BackAfterQuit, OtherGames } from '../site/KeptGames.tsx';
import { boardName } from '../site/names.ts';
import { Page } from '../site/Page.tsx';

const BOARDS = ['triangle-5', ...namedBoardIds];
const OTHER_TRIANGLES = [4, 6, 7, 10].map((side) => `triangle-${side}`);

function Boards({ ids }: { ids: readonly string[] }): ReactElement {
  const { boards } = useWords();
  const notes: Record<string, string> = boards.notes;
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
            detail={boards.card({ holes: game.start.board.holes.length, note: notes[board] ?? '' })}
          >
            <Standing href={href} fresh={game} />
          </GameCard>
        );
      })}
    </ul>
  );
}

export default function BoardsPage(): ReactElement {
  const { boards } = useWords();
  return (
    <Page title={boards.title} lead={boards.lead}>
      <BackAfterQuit />
      <Boards ids={BOARDS} />
      <section>
        <h2>{boards.moreTriangles}</h2>
        <p className="quiet">
          <span>{`${boards.moreTrianglesLead} `}</span>
          <a href={hrefOf('editor')}>{boards.toEditor}</a>
        </p>
        <Boards ids={OTHER_TRIANGLES} />
      </section>
      <OtherGames except={[...BOARDS, ...OTHER_TRIANGLES].map((id) => hrefOf('board', id))} />
    </Page>
  );
}
