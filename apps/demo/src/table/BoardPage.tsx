import { triangleSide, type Game } from '@peg/core';
import { useEffect, type ReactElement } from 'react';
import { ClassicPar } from '../book/ClassicPar.tsx';
import { useWords } from '../messages/words.ts';
import { boardArgumentOf, gameAtBoard, hrefOfBoard, type PageProps } from '../routing/routes.ts';
import { boardName } from '../site/names.ts';
import { Problem } from '../site/Problem.tsx';
import { changeSettings, useSettings } from '../storage/settings.ts';
import { Table } from './Table.tsx';

/** The player's game on one board of the catalogue, played forwards or in reverse. */
export function BoardPage({ argument = '' }: PageProps): ReactElement {
  const { boards } = useWords();
  let fresh: Game;
  try {
    fresh = gameAtBoard(argument);
  } catch {
    return <Problem title={boards.unknownTitle} reason={boards.unknownReason} detail={argument} />;
  }
  return <BoardTable fresh={fresh} />;
}

function BoardTable({ fresh }: { fresh: Game }): ReactElement {
  const { site, table } = useWords();
  const { board } = fresh.start;
  const argument = boardArgumentOf(fresh);
  const count = board.holes.length;

  useEffect(() => {
    if (useSettings.getState().board === argument) return;
    changeSettings({ board: argument, ...(triangleSide(board) && { triangle: board.id }) });
  }, [argument, board]);

  return (
    <Table
      place={{ href: hrefOfBoard(fresh), fresh, isBoard: true }}
      title={boardName(board)}
      subtitle={fresh.direction ? table.reverseBoard({ holes: count }) : site.holes({ count })}
    >
      <ClassicPar />
    </Table>
  );
}
