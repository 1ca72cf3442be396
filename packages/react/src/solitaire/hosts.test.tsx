// The components inside pages that translate, suspend, hydrate late and share themselves.
import { serializeGame } from '@peg/core';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import * as React from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, it, onTestFinished, vi } from 'vitest';
import { lostGame } from '../../test/coach/games.js';
import { holeIn, holesThatAre, midGame } from '../../test/games.js';
import { translate } from '../../test/translation.js';
import {
  createPegStore,
  GameMessage,
  PegBoard,
  PegCup,
  PegEditor,
  PegProvider,
  PegSolitaire,
} from '../index.js';

const { Suspense, Activity } = React;
const button = (name) => screen.getByRole('button', { name });

it('edits on a translated page', async () => {
  const { container } = render(<PegEditor />);
  for (const [hole, pegs] of [
    ['a2', 13],
    ['a3', 12],
  ]) {
    translate(container);
    fireEvent.click(holeIn(container, hole));
    expect(container).toHaveTextContent(`${pegs} pegs in 15 holes`);
  }
  translate(container);
  await screen.findByText(/Solvable in|Not solvable/);
});

it("keeps a button's label current on a translated page", async () => {
  const store = createPegStore();
  const { container } = render(<PegSolitaire store={store} />);
  await act(() => store.getState().solve());
  translate(container);
  fireEvent.click(button('PAUSE'));
  expect(button('Resume')).toBeVisible();
});

const never = new Promise(() => {});
function Waiting() {
  throw never;
}

const HIDERS = {
  Suspense: ({ hidden, children }) => (
    <Suspense>
      {children}
      {hidden && <Waiting />}
    </Suspense>
  ),
  ...(Activity && {
    Activity: ({ hidden, children }) => (
      <Activity mode={hidden ? 'hidden' : 'visible'}>{children}</Activity>
    ),
  }),
};

const USES = {
  'a jump': [
    <PegBoard key="board" />,
    (container) => {
      for (const hole of ['a3', 'a1']) {
        act(() => holeIn(container, hole).focus());
        fireEvent.click(holeIn(container, hole));
      }
    },
  ],
  'a review': [
    <PegSolitaire key="game" defaultGame={lostGame()} />,
    async () => {
      fireEvent.click(await screen.findByRole('button', { name: 'Review game' }));
      await screen.findByRole('button', { name: 'Try again from here' });
    },
  ],
  "the editor's Play": [<PegEditor key="editor" />, () => fireEvent.click(button('Play'))],
};

for (const [hider, Hider] of Object.entries(HIDERS)) {
  it.each(Object.keys(USES))(
    `after %s, leaves the focus alone when ${hider} shows it again`,
    async (name) => {
      const [part, use] = USES[name];
      const page = (hidden) => (
        <>
          <input aria-label="Search" />
          <Hider hidden={hidden}>{part}</Hider>
        </>
      );
      const { container, rerender } = render(page(false));
      await use(container);
      act(() => screen.getByLabelText('Search').focus());
      await act(async () => rerender(page(true)));
      await act(async () => rerender(page(false)));
      expect(screen.getByLabelText('Search')).toHaveFocus();
    },
  );
}

/** Serves a page, and returns its container and the way to hydrate it. */
function serve(page) {
  // React 18 warns of layout effects when a server render can see a document.
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(page);
  log.mockRestore();
  onTestFinished(() => container.remove());
  const onRecoverableError = vi.fn();
  async function hydrate() {
    const root = await act(async () => hydrateRoot(container, page, { onRecoverableError }));
    onTestFinished(() => act(() => root.unmount()));
  }
  return { container, hydrate, onRecoverableError };
}

it('hydrates late inside Suspense, after a save has been restored', async () => {
  let waiting;
  function Gate({ children }) {
    if (waiting) throw waiting;
    return children;
  }
  const { container, hydrate, onRecoverableError } = serve(
    <PegProvider storageKey="late">
      <PegCup />
      <Suspense>
        <Gate>
          <PegBoard />
          <GameMessage />
        </Gate>
      </Suspense>
    </PegProvider>,
  );
  const served = holeIn(container, 'a1');
  localStorage.setItem('late', serializeGame(midGame()));
  let open;
  waiting = new Promise((resolve) => (open = resolve));
  await hydrate();
  await waitFor(() => expect(screen.getByRole('img', { name: /holding 5 pegs/ })).toBeVisible());
  waiting = undefined;
  await act(async () => open());
  await waitFor(() => expect(holesThatAre(container, 'filled')).toHaveLength(9));
  expect(onRecoverableError).not.toHaveBeenCalled();
  expect(holeIn(container, 'a1')).toBe(served);
});

it('gives two server-rendered roots no id in common, before hydration or after', async () => {
  const roots = [serve(<PegSolitaire />), serve(<PegSolitaire />)];
  const ids = () => [...document.querySelectorAll('[id]')].map(({ id }) => id);
  expect(ids()).toEqual([]);
  for (const { hydrate } of roots) await hydrate();
  expect(ids().length).toBeGreaterThan(10);
  expect(ids()).toEqual([...new Set(ids())]);
});

it("passes ordinary attributes to the root, and calls the host's handlers beside its own", () => {
  const [store, onKeyDown, onClick] = [
    createPegStore({ defaultGame: midGame() }),
    vi.fn(),
    vi.fn(),
  ];
  const attributes = { dir: 'rtl', lang: 'ar', title: 'Game', role: 'region' };
  const { container } = render(
    <PegSolitaire
      store={store}
      {...attributes}
      tabIndex={-1}
      hidden
      inert
      onKeyDown={onKeyDown}
      onClick={onClick}
    />,
  );
  const root = container.firstElementChild;
  for (const [name, value] of Object.entries({
    ...attributes,
    tabindex: '-1',
    hidden: '',
    inert: '',
  })) {
    expect(root).toHaveAttribute(name, value);
  }
  fireEvent.click(root);
  fireEvent.keyDown(root, { key: 'z', ctrlKey: true });
  expect([onClick.mock.calls.length, onKeyDown.mock.calls.length]).toEqual([1, 1]);
  expect(store.getState().game.cursor).toBe(4);
});
