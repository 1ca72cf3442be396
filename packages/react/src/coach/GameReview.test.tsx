import { createGame, seek, type Game } from '@peg/core';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { midGame, wonGame } from '../../test/games.js';
import { Coach, GameReview, PegProvider } from '../index.js';
import { carelessGame, lostGame } from '../../test/coach/games.js';
import { mount } from '../../test/coach/mount.js';

const press = (name: string | RegExp) => fireEvent.click(screen.getByRole('button', { name }));
const panel = () => screen.queryByRole('group', { name: 'Review' });

async function openReview(parts = <GameReview />) {
  const mounted = mount(parts, lostGame());
  press('Review game');
  await screen.findByRole('button', { name: 'Try again from here' });
  await waitFor(() => expect(mounted.state().game.cursor).toBe(4));
  return mounted;
}

test('it offers nothing until the game ends', () => {
  mount(<GameReview />, midGame());
  expect(screen.queryByRole('button', { name: 'Review game' })).toBeNull();
});

test('it goes to the losing jump, marks it, and shows the better ones', async () => {
  const { hole, container } = await openReview();
  expect(panel()).toHaveFocus();
  expect(screen.getByRole('button', { current: 'step' })).toHaveAccessibleName(
    'Jump 5, c4–a4, lost the game',
  );
  expect(
    await screen.findByText('d4–b2, b5–b3, c5–a3 or d5–b3 would have kept the win.'),
  ).toBeVisible();
  expect(hole('d4')).toHaveAccessibleName(/better to jump to b2/);
  expect(container.querySelectorAll('.peg-overlay .peg-mark')).toHaveLength(5);
  await screen.findByRole('img', { name: 'Best finish: 1 peg at first, 3 pegs after jump 5.' });
});

test('it stays open while the player moves through the game, or tries another jump', async () => {
  const { state } = await openReview();
  press(/^Jump 2,/);
  expect(state().game.cursor).toBe(1);
  press(/^Jump 1,/);
  act(() => state().play({ from: 'c3', to: 'a1' }));
  expect(screen.queryByRole('button', { current: 'step' })).toBeNull();
  press('End');
  expect(state().game).toEqual(lostGame());
  expect(panel()).not.toBeNull();
});

test.each<[string, Game]>([
  ['another start', createGame({ empty: ['a2'] })],
  ['a new game', createGame()],
  ['another ending', wonGame()],
])('it closes for %s', async (_, game) => {
  const { state } = await openReview();
  act(() => state().load(game));
  expect(panel()).toBeNull();
});

test('trying again hides the answer and the coach’s marks until a jump is made', async () => {
  const { state, hole, container } = await openReview(
    <>
      <GameReview />
      <Coach />
    </>,
  );
  press('Try again from here');
  act(() => state().select('d4'));
  await screen.findByText(/marks are hidden/);
  expect(container.querySelector('.peg-overlay path')).toBeNull();
  expect(hole('b2')).toHaveAccessibleName('b2, empty, land here');
  expect(hole('d4')).not.toHaveAccessibleName(/better/);
  expect(panel()).not.toHaveTextContent('d4');

  act(() => state().play({ from: 'c4', to: 'a4' }));
  await screen.findByText('That jump loses the game.');
  press('Try once more');
  act(() => state().play({ from: 'd4', to: 'b2' }));
  await screen.findByText(/that jump keeps the win/);
  expect(screen.queryByText(/marks are hidden/)).toBeNull();

  press('Back to the review');
  expect(hole('d4')).toHaveAccessibleName(/better/);
});

test('it blames no jump when the start was lost already', async () => {
  mount(<GameReview />, carelessGame({ board: 'triangle-4', empty: ['a1'] }));
  press('Review game');
  await screen.findByText(/No jump is to blame/);
  expect(screen.queryByRole('button', { name: /lost the game/ })).toBeNull();
  await screen.findByRole('img', { name: /^Best finish/ });
  expect(screen.queryByRole('button', { name: /^Try again/ })).toBeNull();
});

test('Reset closes it, even at the start', async () => {
  const { state } = await openReview();
  press(/^Jump 1,/);
  act(() => state().reset());
  expect(panel()).toBeNull();
});

test('praise for a jump does not outlast the next one', async () => {
  const { state } = await openReview();
  press('Try again from here');
  act(() => state().play({ from: 'd4', to: 'b2' }));
  await screen.findByText(/that jump keeps the win/);
  act(() => state().play({ from: 'c4', to: 'a4' }));
  expect(panel()).not.toHaveTextContent('keeps the win');
});

test('without keepLines, a second try is set aside and not lost', async () => {
  const { state } = await openReview();
  press('Try again from here');
  act(() => state().play({ from: 'd4', to: 'b2' }));
  const tried = state().game;
  press('Back to the review');
  expect(state().game).toEqual(seek(lostGame(), 4));
  act(() => state().backToMyGame());
  expect(state().game).toEqual(tried);
});

test('it works for a host that keeps its own copy of the game', async () => {
  function Host() {
    const [game, setGame] = useState(lostGame);
    return (
      <PegProvider game={structuredClone(game)} onGameChange={(change) => setGame(change.game)}>
        <GameReview />
      </PegProvider>
    );
  }
  render(<Host />);
  press('Review game');
  expect(
    await screen.findByRole('button', { name: /lost the game/, current: 'step' }),
  ).toBeVisible();
});
