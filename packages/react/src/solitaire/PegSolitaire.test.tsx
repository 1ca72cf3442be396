import { createGame } from '@peg/core';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode } from 'react';
import { expect, it, vi } from 'vitest';
import {
  holeIn,
  holesThatAre,
  midGame,
  stuckGame,
  WINNING_LINE,
  wonGame,
} from '../../test/games.js';
import { createPegStore } from '../store/createPegStore.js';
import { PegSolitaire } from './PegSolitaire.js';

function setUp(props = {}) {
  const { container } = render(<PegSolitaire {...props} />, { wrapper: StrictMode });
  return {
    holes: (state) => holesThatAre(container, state),
    part: (name) => container.querySelector(`[data-part="${name}"]`),
    press: async (name) => userEvent.click(await screen.findByRole('button', { name })),
    async click(...holes) {
      for (const hole of holes) await userEvent.click(holeIn(container, hole));
    },
  };
}

it('selects only a peg that can jump, and deselects it on a second click', async () => {
  const { holes, click } = setUp();
  await click('a5');
  expect(holes('selected')).toEqual([]);
  await click('a3');
  expect([holes('selected'), holes('target')]).toEqual([['a3'], ['a1']]);
  await click('a3');
  expect([holes('selected'), holes('target')]).toEqual([[], []]);
});

it('plays a whole game into the cup, and resets it', async () => {
  const { holes, part, click, press } = setUp();
  await click(...WINNING_LINE.split(/[ -]/));
  expect(holes('filled')).toEqual(['c5']);
  expect(part('cup').querySelectorAll('[data-part="peg"]')).toHaveLength(13);
  expect(part('message')).toHaveTextContent('A perfect game');
  await press('Reset');
  expect(holes('filled')).toEqual(createGame().start.pegs);
  expect(part('cup')).toHaveAttribute('data-count', '0');
  expect(part('message')).toHaveTextContent(/^$/);
});

it('rates one, two, three and more pegs differently', () => {
  const ratings = [wonGame(), stuckGame(2), stuckGame(3), stuckGame(4)].map(
    (defaultGame) => setUp({ defaultGame }).part('message').textContent.split('.')[1],
  );
  expect(new Set(ratings).size).toBe(4);
});

it('starts from the hole that the player chooses', async () => {
  const { holes, click, press } = setUp({ defaultGame: midGame() });
  await press('Start');
  expect(holes('filled')).toHaveLength(15);
  await click('b3');
  expect(holes('filled')).toEqual(createGame({ empty: ['b3'] }).start.pegs);
});

it('keeps the game when the choice of start is cancelled', async () => {
  const { holes, press } = setUp({ defaultGame: midGame() });
  await press('Start');
  await press('Cancel');
  expect(holes('filled')).toHaveLength(9);
});

it('cancels the choice of start with Escape, straight from the button', async () => {
  const { holes, press } = setUp({ defaultGame: midGame() });
  await press('Start');
  expect(screen.getByText('0 jumps · 0 moves')).toBeVisible();
  await userEvent.keyboard('{Escape}');
  expect(holes('filled')).toHaveLength(9);
});

it.each(['{Control>}z{/Control}', '{Meta>}z{/Meta}'])(
  'gives the board the focus after Start, where %s cancels the choice alone',
  async (keys) => {
    const { holes, part, press } = setUp({ defaultGame: midGame() });
    await press('Start');
    expect(part('board')).toContainElement(document.activeElement);
    await userEvent.keyboard(keys);
    expect(holes('filled')).toHaveLength(9);
  },
);

it('points to Start when a start has no jump, if there is such a button', () => {
  const defaultGame = createGame({ empty: ['b3'], board: 'triangle-4' });
  expect(setUp({ defaultGame }).part('message')).toHaveTextContent('Press Start');
  expect(setUp({ defaultGame, controls: ['undo'] }).part('message')).toHaveTextContent(
    /^No peg can jump in this position\.$/,
  );
});

it.each([
  ['Escape', () => userEvent.keyboard('{Escape}')],
  ['a tap on a peg that cannot jump', (board) => userEvent.click(holeIn(board, 'a5'))],
  ['a tap between holes', (board) => userEvent.click(holeIn(board, 'a5').closest('svg'))],
])('stops Solve on %s', async (_, act) => {
  const store = createPegStore();
  const { part, press } = setUp({ store });
  for (const name of ['Solve', 'Pause']) await press(name);
  await act(part('board'));
  expect(store.getState().playback).toBeNull();
});

it("celebrates the player's winning jump, and not a win that is loaded or redone", async () => {
  const { click, press } = setUp({ defaultGame: wonGame() });
  const celebration = () => document.querySelector('.peg-celebration');
  expect(celebration()).toBeNull();
  for (const name of ['Undo', 'Redo']) await press(name);
  expect(celebration()).toBeNull();
  await press('Undo');
  await click('a5', 'c5');
  expect(celebration()).not.toBeNull();
});

it('stays closed when a choice of start is cancelled after Quit', async () => {
  const { holes, press } = setUp({ defaultGame: midGame() });
  for (const name of ['Quit', 'Start', 'Cancel']) await press(name);
  expect(holes('movable')).toEqual([]);
  expect(screen.getByRole('button', { name: 'New game' })).toBeVisible();
});

it("plays each solution at the host's speed, whatever the player chose for the last", async () => {
  const store = createPegStore();
  store.getState().setSpeed(0.5);
  const { press } = setUp({ store });
  for (const name of ['Solve', 'Speed 0.5×', 'Speed 1×']) await press(name);
  expect(store.getState().speed).toBe(2);
  await press('Solve');
  expect(await screen.findByRole('button', { name: 'Speed 0.5×' })).toBeVisible();
  await press('Stop');
});

it('closes on Quit, tells the host once, and can begin again', async () => {
  const onQuit = vi.fn();
  const { holes, press } = setUp({ defaultGame: midGame(), onQuit });
  await press('Quit');
  expect(onQuit).toHaveBeenCalledExactlyOnceWith({ game: midGame() });
  expect(holes('movable')).toEqual([]);
  await press('New game');
  expect(holes('movable')).toEqual(['a3', 'c3']);
});

it('keeps the game when its own board is chosen again', async () => {
  const { holes, press } = setUp({ defaultGame: midGame() });
  await press('Triangle');
  expect(holes('filled')).toHaveLength(9);
});

it('changes the board and the size', async () => {
  const { holes, press } = setUp();
  await press('Larger');
  expect(holes('filled')).toHaveLength(20);
  await userEvent.clear(screen.getByLabelText('Side'));
  await userEvent.type(screen.getByLabelText('Side'), '9{Enter}');
  expect(holes('filled')).toHaveLength(44);
  await press('English');
  expect(holes('filled')).toHaveLength(32);
});

it('refuses a size out of range, and forgets that on another board', async () => {
  const { holes, press } = setUp();
  await userEvent.type(screen.getByLabelText('Side'), '00{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('from 3 to 200');
  expect(holes('filled')).toHaveLength(14);
  await press('English');
  await press('Triangle');
  expect(screen.queryByRole('alert')).toBeNull();
});

it('offers a start with a solution in place of the European centre', async () => {
  const { holes, part, press } = setUp({
    defaultGame: createGame({ board: 'european', empty: ['d4'] }),
  });
  await press('Solve');
  await screen.findByText('Try a new game with c1 empty');
  expect(part('message')).toHaveTextContent('no solution');
  await press('Try a new game with c1 empty');
  expect(holes('filled')).toEqual(createGame({ board: 'european' }).start.pegs);
});

it("shows only the chosen controls, in the host's words", () => {
  const { part } = setUp({
    controls: ['undo'],
    messages: { undo: 'Zurück', reset: undefined, cupLabel: ({ count }) => `${count} Steine` },
  });
  expect([...document.querySelectorAll('button')].map((button) => button.textContent)).toEqual([
    'Zurück',
  ]);
  expect(part('cup')).toHaveAccessibleName('0 Steine');
});
