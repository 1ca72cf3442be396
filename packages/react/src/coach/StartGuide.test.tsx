import { createGame, legalJumps, type GameSetup } from '@peg/core';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { gameAfter } from '../../test/games.js';
import { createPegStore, PegProvider } from '../index.js';
import { StartGuide } from './StartGuide.js';
import { mount } from '../../test/coach/mount.js';

function choose(setup?: GameSetup) {
  const mounted = mount(<StartGuide />, createGame(setup));
  act(() => mounted.state().chooseStart());
  return mounted;
}

const holesThat = (note: string) =>
  [...document.querySelectorAll(`[aria-label$="${note}"]`)]
    .map((hole) => hole.getAttribute('data-hole'))
    .join(' ');

const picture = () => screen.queryByRole('img', { name: /three colours/ });

test('it marks the 16 vacancies that solve the European board', async () => {
  choose({ board: 'european' });
  await waitFor(() =>
    expect(holesThat('can be won')).toBe('c1 e1 d2 a3 d3 g3 b4 c4 e4 f4 a5 d5 g5 d6 c7 e7'),
  );
  expect(holesThat('cannot be won').split(' ')).toHaveLength(21);
});

test('it shows only the finishes that can be reached, not all that the colours allow', async () => {
  const { hole } = choose();
  fireEvent.pointerOver(hole('b3'));
  expect(await screen.findByText('With b3 empty, the last peg can end in c5.')).toBeVisible();
});

test('one click begins the game, and a goal can be picked until the first jump', async () => {
  const { state, hole } = choose();
  fireEvent.keyDown(hole('a1'), { key: 'Enter' });
  expect(state().mode).toBe('playing');
  fireEvent.click(await screen.findByRole('button', { name: 'c5' }));
  expect(state().game).toEqual(createGame({ empty: ['a1'], goal: ['c5'] }));
  expect(screen.getByRole('button', { name: 'c5', pressed: true })).toBeVisible();
  fireEvent.click(screen.getByRole('button', { name: 'Anywhere' }));
  expect(state().game).toEqual(createGame({ empty: ['a1'] }));
  act(() => state().play({ from: 'a3', to: 'a1' }));
  expect(screen.queryByRole('button', { name: 'Anywhere' })).toBeNull();
});

test('an impossible start is pictured, also after it is chosen, as on a touch screen', async () => {
  const { hole } = choose({ board: 'european' });
  fireEvent.keyDown(hole('d4'), { key: 'Enter' });
  await screen.findByText(/12, 12 and 12 pegs: all even/);
  expect(picture()).toBeVisible();
});

test('a start that only the solver rules out gets no picture', async () => {
  const { hole } = choose({ board: 'triangle-3' });
  fireEvent.pointerOver(hole('a1'));
  await screen.findByText(/The three-colour test allows it/);
  expect(picture()).toBeNull();
});

test('it explains a goal that Solve refuses', async () => {
  const { state } = mount(<StartGuide />, createGame({ goal: ['a2'] }));
  await act(() => state().solve());
  expect(await screen.findByText(/4, 5 and 5 pegs, and the goal needs 0, 1 and 0/)).toBeVisible();
});

test('a tap on a finishing hole makes it the goal, and another takes that back', async () => {
  const { state, hole } = choose();
  const tap = (...holes: string[]) => holes.forEach((id) => fireEvent.click(hole(id)));
  tap('a1');
  await screen.findByRole('button', { name: 'a1' });
  await screen.findByRole('button', { name: 'c5' });
  tap('c5', 'b5');
  expect(state().game.goal).toEqual(['c5']);
  tap('c5');
  expect(state().game).toEqual(createGame());
  // A jump into a finishing hole is still a jump.
  tap('a3', 'a1', 'c5');
  expect(state().game).toEqual(gameAfter('a3-a1'));
});

test.each<[string, GameSetup, RegExp]>([
  ['the goal picker', { empty: ['b3'] }, /Where should the last peg end/],
  [
    'the reason that a start is impossible',
    { board: 'triangle-4', empty: ['a1'], goal: ['b2'] },
    /no game ends/,
  ],
])('%s comes back after Undo and after a reload', async (_, setup, words) => {
  localStorage.clear();
  const page = () => {
    const store = createPegStore();
    const view = render(
      <PegProvider store={store} storageKey="guide">
        <StartGuide />
      </PegProvider>,
    );
    return { ...view, state: store.getState };
  };
  const { state, unmount } = page();
  act(() => state().load(createGame(setup)));
  await screen.findByText(words);
  act(() => state().play(legalJumps(state().game.start)[0]));
  expect(screen.queryByText(words)).toBeNull();
  act(() => state().undo());
  await screen.findByText(words);
  await waitFor(() => expect(localStorage.length).toBeGreaterThan(0));
  unmount();
  page();
  expect(await screen.findByText(words)).toBeVisible();
});

test('a host’s own puzzle is offered no other goal', async () => {
  const { container } = render(
    <PegProvider game={createGame({ empty: ['b3'], goal: ['c5'] })}>
      <StartGuide />
    </PegProvider>,
  );
  await act(() => vi.dynamicImportSettled());
  expect(container).toHaveTextContent(/^$/);
});
