import { createGame, parseJumps, play, type GameSetup } from '@peg/core';
import { PegReplay, type PegReplayProps } from '@peg/react';

type Props = Omit<PegReplayProps, 'game'> & { setup?: GameSetup; jumps: string };

export default function Replay({ setup, jumps, ...props }: Props) {
  const game = createGame(setup);
  return <PegReplay game={parseJumps(jumps, game.start).reduce(play, game)} {...props} />;
}
