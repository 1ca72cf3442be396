import type { Game } from '@peg/core';
import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { notify } from '../storage/notices.ts';

async function openPuzzleLike({ start: { board }, direction }: Game): Promise<void> {
  const { openNewPuzzle, useFreePlay } = await import('./freePlay.ts');
  await openNewPuzzle({ level: useFreePlay.getState().level, board, direction, isRandom: false });
}

/** Leads from any game to a puzzle on its board. The generator loads at the press. */
export function NewPuzzleHere({ game }: { game: Game }): ReactElement {
  const { trainer } = useWords();
  const sayFailed = (): void => notify({ text: (words) => words.trainer.failed });
  return (
    <button type="button" className="button" onClick={() => openPuzzleLike(game).catch(sayFailed)}>
      {trainer.newPuzzleHere}
    </button>
  );
}
