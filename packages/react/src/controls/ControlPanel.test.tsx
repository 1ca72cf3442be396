import { createGame } from '@peg/core';
import { act, fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { mount } from '../../test/coach/mount.js';
import { midGame, stuckGame, wonGame } from '../../test/games.js';
import { ControlPanel } from './ControlPanel.js';
import { GameMessage } from './GameMessage.js';

const button = (name) => screen.getByRole('button', { name });
const press = (name) => fireEvent.click(button(name));

it('shows the buttons asked for, in order, each able to take the focus in Safari', () => {
  mount(<ControlPanel controls={['hint', 'undo']} />);
  const buttons = [
    ...screen.getByRole('group', { name: 'Game controls' }).querySelectorAll('button'),
  ];
  expect(buttons.map((each) => [each.textContent, each.getAttribute('tabindex')])).toEqual([
    ['Hint', '0'],
    ['Undo', '0'],
  ]);
});

it('offers Undo and Redo only when there is a jump for them', () => {
  const { state } = mount(<ControlPanel />, midGame());
  expect(button('Redo')).toHaveAttribute('aria-disabled');
  press('Reset');
  expect(button('Undo')).toHaveAttribute('aria-disabled');
  press('Redo');
  expect(state().game.cursor).toBe(1);
});

it('keeps the game when its own board is chosen again', () => {
  const { state } = mount(<ControlPanel />, midGame());
  press('Triangle');
  expect(state().game).toEqual(midGame());
  press('English');
  expect(state().game).toEqual(createGame({ board: 'english' }));
});

it('takes a typed side on Enter, and refuses one out of range', () => {
  const { state } = mount(<ControlPanel />);
  const type = (value) => {
    fireEvent.change(screen.getByLabelText('Side'), { target: { value } });
    fireEvent.keyDown(screen.getByLabelText('Side'), { key: 'Enter' });
  };
  type('7');
  type('201');
  expect(state().game.start.board.id).toBe('triangle-7');
  expect(screen.getByRole('alert')).toHaveTextContent('from 3 to 200');
});

it.each([
  [wonGame(), 'A perfect game'],
  [stuckGame(2), 'Two pegs left'],
  [{ ...wonGame(), goal: ['a1'] }, 'the goal was a1'],
])('says how a game ended: %#', (game, words) => {
  mount(<GameMessage />, game);
  expect(screen.getByRole('status')).toHaveTextContent(words);
});

it('offers a start that can be won in place of one that cannot', async () => {
  const { state } = mount(<GameMessage />, createGame({ board: 'triangle-4', empty: ['a1'] }));
  await act(() => state().solve());
  press('Try a new game with a2 empty');
  expect(state().game).toEqual(createGame({ board: 'triangle-4' }));
});
