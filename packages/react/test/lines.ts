// Games with side lines, which stories and tests share.
import { play, seek, type Author, type Game } from '@peg/core';
import { lostGame } from './coach/games.js';

/** The game with a new line, written as `a3-a1 c3-a3`, that parts after `cursor` jumps. */
export function withLine(game: Game, cursor: number, jumps: string, by?: Author): Game {
  return jumps
    .split(' ')
    .map((jump) => jump.split('-'))
    .reduce(
      (now, [from, to]) => play(now, { from, to }, { keepLine: true, by }),
      seek(game, cursor),
    );
}

/** A lost game, a second try from its fifth jump, and a third that parts from the second. */
export function gameWithSideLines(): Game {
  return withLine(withLine(lostGame(), 4, 'd4-b2 b5-b3 c5-c3'), 5, 'c4-a4');
}

/** A lost game, and the solver's win from its fifth jump. */
export function gameWithSolversLine(): Game {
  return withLine(lostGame(), 4, 'd4-b2 b5-b3 c5-c3 a2-c4 b2-d4 e5-c3 c3-c5 d5-b5 a5-c5', 'solver');
}
