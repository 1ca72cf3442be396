// With keepLines, no feature loses a line, and each result says truly whose it is.
import {
  createGame,
  creditOf,
  hasSeenHelp,
  lineResults,
  linesOf,
  parseGame,
  statusOf,
  type Game,
} from '@peg/core';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import type { ReactNode } from 'react';
import { expect, test } from 'vitest';
import { carelessGame, lostGame } from '../../test/coach/games.js';
import { mount } from '../../test/coach/mount.js';
import { gameAfter, midGame, WINNING_LINE, wonGame } from '../../test/games.js';
import {
  BackToMyGame,
  Coach,
  createPegStore,
  GameMessage,
  GameReview,
  MoveList,
  PegProvider,
  PegSolitaire,
  type PegState,
} from '../index.js';

const press = async (name: string | RegExp) =>
  fireEvent.click(await screen.findByRole('button', { name }));
const message = () => document.querySelector('[data-part="message"]');
const credits = (game: Game) => lineResults(game).map(({ credit }) => credit);

function table(game: Game, parts?: ReactNode) {
  const all = (
    <>
      <GameMessage />
      <GameReview />
      {parts}
    </>
  );
  const { state } = mount(all, game, true);
  const play = (jumps: Game['jumps']) => act(() => jumps.forEach((jump) => state().play(jump)));
  return { state, play };
}

function finishPlayback(state: () => PegState) {
  act(() => {
    while (state().playback) state().step();
  });
}

test('a second try is kept beside the reviewed game, and only it counts as helped', async () => {
  const { state, play } = table(lostGame(), <MoveList />);
  await press('Review game');
  await press('Try again from here');
  play(wonGame().jumps.slice(4, 9));
  await press('Back to the review');
  expect(linesOf(state().game)).toEqual([lostGame().jumps, wonGame().jumps.slice(0, 9)]);
  expect(credits(state().game)).toEqual(['player', 'helped']);

  await press('Jump 9, b2–d4');
  expect(state().game.jumps).toHaveLength(9);
  play(wonGame().jumps.slice(8));
  expect(screen.queryByRole('group', { name: 'Review' })).toBeNull();
  expect(message()).toHaveTextContent(/perfect game.*With help/);
  expect(screen.getByRole('button', { name: 'Move 5, c4–a4, lost the game' })).toBeVisible();
});

test('the review of a win is no help, offers no retry, and leaves the game won', async () => {
  const { state } = table(wonGame());
  await press('Review game');
  await screen.findByRole('img', { name: /^Best finish/ });
  await press(/^Jump 3,/);
  expect(screen.queryByRole('button', { name: /^Try again/ })).toBeNull();
  await press('Close the review');
  expect(state().game).toEqual(wonGame());
});

test('a reload in the middle of a review finds the game won', async () => {
  localStorage.clear();
  const store = createPegStore({ keepLines: true });
  render(
    <PegProvider store={store} storageKey="won">
      <GameReview />
    </PegProvider>,
  );
  act(() => store.getState().load(wonGame()));
  await waitFor(() => expect(localStorage.getItem('won')).not.toBeNull());
  await press('Review game');
  await press(/^Jump 3,/);
  expect(store.getState().game.cursor).toBe(2);
  expect(statusOf(parseGame(localStorage.getItem('won')!))).toBe('won');
});

test('the solver’s win stays the solver’s, whichever of its jumps are played again', async () => {
  const { state, play } = table(createGame());
  await act(() => state().solve());
  finishPlayback(state);
  const { jumps } = state().game;
  await press('Review game');
  await press(/^Jump 1,/);
  play(jumps.slice(0, 1));
  await press(/^Jump 13,/);
  play(jumps.slice(12));
  expect(message()).toHaveTextContent(/perfect game.*Played by the solver/);
});

test('Solve keeps the player’s line and its credit, and one button returns to it', async () => {
  const { state } = table(lostGame(), <BackToMyGame />);
  await act(() => state().solve());
  finishPlayback(state);
  await press('Back to my game');
  expect(state().game).toMatchObject({ jumps: lostGame().jumps, cursor: lostGame().cursor });
  expect(credits(state().game)).toEqual(['player', 'solver']);
});

test('Hint says that it is help, and warns before the press that gives the game away', async () => {
  const { state } = table(midGame());
  await act(() => state().hint());
  expect(message()).toHaveTextContent('Counts as help');
  await act(() => state().hint());
  expect(message()).toHaveTextContent('will not count as your win');
  expect(creditOf(state().game)).toBe('player');
  await act(() => state().hint());
  finishPlayback(state);
  expect(creditOf(state().game)).toBe('solver');
});

test('a coach left on says that it is help, and counts only once the player acts', async () => {
  const { state, play } = table(createGame({ board: 'triangle-4' }), <Coach />);
  await screen.findByText(/counts as help/);
  act(() => state().load(midGame()));
  await screen.findByText('You can still win.');
  expect(hasSeenHelp(state().game)).toBe(false);
  play(wonGame().jumps.slice(5));
  expect(creditOf(state().game)).toBe('helped');
});

test('switching the coach on in the middle of a restored game is help', async () => {
  const store = createPegStore({ defaultGame: midGame(), keepLines: true });
  render(<PegSolitaire store={store} controls={['coach']} />);
  fireEvent.click(screen.getByRole('switch'));
  await waitFor(() => expect(hasSeenHelp(store.getState().game)).toBe(true));
  expect(creditOf(store.getState().game)).toBe('player');
});

test('one peg in the wrong hole is no win', () => {
  table(gameAfter(WINNING_LINE, { goal: ['a1'] }));
  expect(message()).toHaveTextContent('One peg left, but in c5, and the goal was a1.');
});

test('a finish that no game from its start can beat is called the best', async () => {
  table(gameAfter('a3-a1', { pegs: ['a2', 'a3', 'c5', 'e5'] }));
  await waitFor(() => expect(message()).toHaveTextContent('No game from this start does better'));
});

test('a finish that can be beaten is not', async () => {
  table(carelessGame());
  await press('Review game');
  await screen.findByText(/would have kept the win/);
  await press('End');
  expect(message()).toHaveTextContent('Three pegs left. A good game!');
});
