import { render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode } from 'react';
import { expect, it } from 'vitest';
import { holeIn, holesThatAre } from '../../test/games.js';
import { usePegStore } from '../index.js';
import { PegSolitaire } from './PegSolitaire.js';

function Settings({ close }) {
  const board = usePegStore((state) => state.game.start.board.id);
  return <button onClick={close}>{`Done with ${board}`}</button>;
}

const sheets = [
  { title: 'Rules', content: <p>Jump.</p> },
  { title: 'Settings', content: ({ close }) => <Settings close={close} /> },
];

const setUp = () => render(<PegSolitaire sheets={sheets} />, { wrapper: StrictMode }).container;
const button = (name) => screen.getByRole('button', { name });
const press = (name) => userEvent.click(button(name));
const openSheets = () => screen.queryAllByRole('dialog').map((it) => it.getAttribute('aria-label'));

it('opens one sheet at a time, with the focus, and gives the focus back', async () => {
  setUp();
  expect(screen.queryByText('Jump.')).toBeNull();
  await press('Rules');
  expect(screen.getByRole('dialog', { name: 'Rules' })).toHaveFocus();
  await press('Settings');
  expect(openSheets()).toEqual(['Settings']);
  await userEvent.keyboard('{Escape}');
  expect(openSheets()).toEqual([]);
  expect(button('Settings')).toHaveFocus();
});

it("lets a host's sheet read the game, and close itself", async () => {
  setUp();
  await press('Settings');
  await press('Done with triangle-5');
  expect(openSheets()).toEqual([]);
  expect(button('Settings')).toHaveFocus();
});

it('closes the choice of board once a board is chosen, but not before a size can be', async () => {
  setUp();
  await press('Boards');
  await press('Larger');
  expect(openSheets()).toEqual(['Boards']);
  await press('English');
  expect(openSheets()).toEqual([]);
});

it('keeps the moves open during play, and closes them when the game needs their room', async () => {
  const container = setUp();
  await press('Moves');
  for (const hole of ['a3', 'a1']) await userEvent.click(holeIn(container, hole));
  expect(holesThatAre(container, 'filled')).toHaveLength(13);
  await within(screen.getByRole('dialog', { name: 'Moves' })).findByText('a3–a1');
  await press('Start');
  expect(openSheets()).toEqual([]);
  expect(document.activeElement).toHaveAttribute('data-hole');
});
