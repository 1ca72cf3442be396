// Games and gestures that stories and tests share.
import { createGame, play, withDirection, type Game, type GameSetup } from '@peg/core';

/** A game after jumps written as `a3-a1 c3-a3`. */
export function gameAfter(jumps: string, setup?: GameSetup): Game {
  return jumps
    .split(' ')
    .map((jump) => jump.split('-'))
    .reduce((game, [from, to]) => play(game, { from, to }), createGame(setup));
}

export const WINNING_LINE =
  'a3-a1 c3-a3 a1-c3 a4-a2 d4-b2 b5-b3 c5-c3 a2-c4 b2-d4 e5-c3 c3-c5 d5-b5 a5-c5';

export const midGame = (): Game => gameAfter('a3-a1 c3-a3 a1-c3 a4-a2 d4-b2');
export const wonGame = (): Game => gameAfter(WINNING_LINE);

/** Winnable at the start, and lost by its fourth jump. */
export const lostEnglishGame = (): Game =>
  gameAfter('d2-d4 d5-d3 b4-d4 d3-d5', { board: 'english' });

/** A finished game with this many pegs left, from 2 to 5. */
export function stuckGame(pegsLeft: number): Game {
  const bystanders = ['a5', 'e5', 'c5', 'c3'].slice(0, pegsLeft - 1);
  return gameAfter('a3-a1', { pegs: ['a2', 'a3', ...bystanders] });
}

/** The same game in reverse play, where each jump runs the other way. */
export function inReverse(game: Game): Game {
  return game.jumps.reduce(
    (played, { from, to }) => play(played, { from: to, to: from }),
    withDirection(game, 'reverse'),
  );
}

export function holeIn(root: Element, hole: string): Element {
  return root.querySelector(`[data-hole="${hole}"]`) as Element;
}

/** The holes that carry `data-<state>`, in reading order. */
export function holesThatAre(root: Element, state: string): string[] {
  return [...root.querySelectorAll(`[data-part="hole"][data-${state}]`)].map(
    (hole) => hole.getAttribute('data-hole') as string,
  );
}
