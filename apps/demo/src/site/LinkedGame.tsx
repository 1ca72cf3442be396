import { parseGame, PegError, type Game } from '@peg/core';
import { useMemo, type ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { Problem } from './Problem.tsx';

interface Props {
  text: string;
  children: (game: Game) => ReactElement;
}

function read(text: string): Game | PegError {
  try {
    return parseGame(text);
  } catch (error) {
    if (error instanceof PegError) return error;
    throw error;
  }
}

/** Gives its child the game in a link, or says why there is none. */
export function LinkedGame({ text, children }: Props): ReactElement {
  const { site } = useWords();
  const game = useMemo(() => read(text), [text]);
  if (!(game instanceof PegError)) return children(game);
  return game.code === 'newer-version' ? (
    <Problem title={site.newerLinkTitle} reason={site.newerLinkReason} detail={text} />
  ) : (
    <Problem title={site.damagedLinkTitle} reason={site.damagedLinkReason} detail={text} />
  );
}
