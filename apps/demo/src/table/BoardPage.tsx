import { createGame, triangleSide, type Game } from '@peg/core';
import { useEffect, type ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { hrefOf, type PageProps } from '../routing/routes.ts';
import { boardName } from '../site/names.ts';
import { Problem } from '../site/Problem.tsx';
import { changeSettings, useSettings } from '../storage/settings.ts';
import { Table } from './Table.tsx';

/** The player's game on one board of the catalogue. */
export function BoardPage({ argument = '' }: PageProps): ReactElement {
  const { boards } = useWords();
  let fresh: Game;
  try {
    fresh = createGame({ board: argument });
  } catch {
    return <Problem title={boards.unknownTitle} reason={boards.unknownReason} detail={argument} />;
  }
  return <BoardTable fresh={fresh} />;
}

function BoardTable({ fresh }: { fresh: Game }): ReactElement {
  const { site } = useWords();
  const { board } = fresh.start;

  useEffect(() => {
    const { id } = board;
    if (useSettings.getState().board === id) return;
    changeSettings({ board: id, ...(triangleSide(id) && { triangle: id }) });
  }, [board]);

  return (
    <Table
      place={{ href: hrefOf('board', board.id), fresh, isBoard: true }}
      title={boardName(board)}
      subtitle={site.holes({ count: board.holes.length })}
    />
  );
}
