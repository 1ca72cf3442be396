import { createGame, triangleSide, type Game } from '@peg/core';
import { useEffect, type ReactElement } from 'react';
import { hrefOf, type PageProps } from '../routing/routes.ts';
import { Problem } from '../site/Problem.tsx';
import { boardName, counted } from '../site/words.ts';
import { changeSettings, useSettings } from '../storage/settings.ts';
import { Table } from './Table.tsx';

/** The player's game on one board of the catalogue. */
export function BoardPage({ argument = '' }: PageProps): ReactElement {
  let fresh: Game;
  try {
    fresh = createGame({ board: argument });
  } catch {
    return (
      <Problem
        title="There is no such board"
        reason="The link may be damaged. Triangles have a side from 3 to 200, and the other boards are all on the Boards page."
        detail={argument}
      />
    );
  }
  return <BoardTable fresh={fresh} />;
}

function BoardTable({ fresh }: { fresh: Game }): ReactElement {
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
      subtitle={counted(board.holes.length, 'hole')}
    />
  );
}
