import {
  boardFamilies,
  describeBoard,
  getBoard,
  traditionalBoardIds,
  createGame,
  type Game,
} from '@peg/core';
import { useState, type ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { Standing } from '../results/Standing.tsx';
import { boardArgumentOf, gameAtBoard, hrefOf, hrefOfBoard } from '../routing/routes.ts';
import { Check } from '../site/fields.tsx';
import { GameCard } from '../site/GameCard.tsx';
import { BackAfterQuit, OtherGames } from '../site/KeptGames.tsx';
import { boardName, USUAL_BOARDS } from '../site/names.ts';
import { Page } from '../site/Page.tsx';
import { useSettings } from '../storage/settings.ts';

const OTHER_SIZES = ['triangle-4', 'triangle-7', 'triangle-10', 'cross-4'];

const familyIndex = (id: string): number =>
  boardFamilies.findIndex(({ family }) => family === describeBoard(id)?.family);

/** Family by family, the smallest first. */
const MORE_BOARDS = [...traditionalBoardIds, ...OTHER_SIZES]
  .filter((id) => !USUAL_BOARDS.includes(id))
  .sort(
    (a, b) =>
      familyIndex(a) - familyIndex(b) || getBoard(a).holes.length - getBoard(b).holes.length,
  );

interface Rules {
  diagonal: boolean;
  reverse: boolean;
}

function rulesLastPlayed(): Rules {
  const { start, direction } = gameAtBoard(useSettings.getState().board);
  return { diagonal: start.board.lattice === 'diagonal', reverse: direction === 'reverse' };
}

/** The usual start of each board that can be played by these rules. */
function gamesOn(ids: readonly string[], { diagonal, reverse }: Rules): Game[] {
  const boards = diagonal
    ? ids.filter((id) => getBoard(id).lattice === 'square').map((id) => `${id}-diagonal`)
    : ids;
  return boards.map((board) => createGame({ board, direction: reverse ? 'reverse' : 'forward' }));
}

function Boards({ games }: { games: Game[] }): ReactElement {
  const { boards, site, table } = useWords();
  // They are true only of the classic game.
  const notes: Record<string, string | undefined> = boards.notes;
  return (
    <ul className="cards">
      {games.map((game) => {
        const { board } = game.start;
        const href = hrefOfBoard(game);
        const [holes, note] = [board.holes.length, notes[boardArgumentOf(game)]];
        const plain = game.direction ? table.reverseBoard({ holes }) : site.holes({ count: holes });
        return (
          <GameCard
            key={href}
            href={href}
            game={game}
            title={boardName(board)}
            detail={note ? boards.card({ holes, note }) : plain}
          >
            <Standing href={href} fresh={game} />
          </GameCard>
        );
      })}
    </ul>
  );
}

export default function BoardsPage(): ReactElement {
  const { boards, library } = useWords();
  const [rules, setRules] = useState(rulesLastPlayed);
  const [usual, more] = [gamesOn(USUAL_BOARDS, rules), gamesOn(MORE_BOARDS, rules)];
  return (
    <Page title={boards.title} lead={boards.lead}>
      <BackAfterQuit />
      <div className="card rule-choices">
        {(['diagonal', 'reverse'] as const).map((rule) => (
          <Check
            key={rule}
            checked={rules[rule]}
            onChange={(on) => setRules({ ...rules, [rule]: on })}
          >
            <strong>{library[`${rule}Switch`]}</strong>{' '}
            <span className="quiet">{boards[`${rule}Note`]}</span>
          </Check>
        ))}
      </div>
      <Boards games={usual} />
      <section>
        <h2>{boards.more}</h2>
        <p className="quiet">
          <span>{`${boards.moreLead} `}</span>
          <a href={hrefOf('editor')}>{boards.toEditor}</a>
        </p>
        <Boards games={more} />
      </section>
      <OtherGames except={[...usual, ...more].map(hrefOfBoard)} />
    </Page>
  );
}
