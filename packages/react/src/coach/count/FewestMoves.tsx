import type { Game } from '@peg/core';
import type { ReactElement } from 'react';
import { runTask } from '../../search/runTask.js';
import { fewestMovesMessages, type FewestMovesMessages } from '../../messages/fewestMoves.js';
import { useMessages } from '../../messages/useMessages.js';
import { useSearch, type Search } from '../../search/useSearch.js';

interface Shortest {
  readonly moves: number;
  readonly proven: boolean;
}

const PATIENCE_MS = 4000;
/** With more pegs than this, a few seconds find nothing worth saying. */
const MOST_PEGS = 48;

const findShortest: Search<Game, Shortest> = async ({ start, goal }, signal, report) => {
  const options = { goal, signal, timeLimitMs: PATIENCE_MS };
  const result = await runTask('shortestSolution', start, options);
  if (result.status === 'solved') report(result);
};

function compare(moves: number, shortest: Shortest, messages: FewestMovesMessages): string {
  const fewest = shortest.moves;
  if (fewest >= moves) return shortest.proven ? messages.fewestMovesMatched : '';
  return messages[shortest.proven ? 'fewestMovesProven' : 'fewestMovesFound']({ moves, fewest });
}

/** How a won game compares with the shortest one from the same start to the same goal. */
export function FewestMoves({ game, moves }: { game: Game; moves: number }): ReactElement {
  const messages = useMessages(fewestMovesMessages);
  const { answer } = useSearch(game.start.pegs.length > MOST_PEGS ? undefined : game, findShortest);
  return (
    <div className="peg-detail" aria-live="polite">
      {answer && compare(moves, answer, messages)}
    </div>
  );
}
