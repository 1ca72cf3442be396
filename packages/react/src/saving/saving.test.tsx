import { createGame, legalJumps, parseGame, positionOf, serializeGame, type Game } from '@peg/core';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode, useState, type ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import fixture from '../../test/fixtures/storage-v1.json';
import { gameAfter, holeIn, holesThatAre, midGame } from '../../test/games.js';
import { PegBoard } from '../board/PegBoard.js';
import { GameMessage } from '../controls/GameMessage.js';
import { createPegStore } from '../store/createPegStore.js';
import { PegProvider, type PegProviderProps } from '../provider/PegProvider.js';

const FIRST_JUMP = { from: 'a3', to: 'a1' };
const english = createGame({ board: 'english' });

beforeEach(() => localStorage.clear());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const loaded = () => act(() => vi.dynamicImportSettled());
const save = (game: Game, key = 'game') => localStorage.setItem(key, serializeGame(game));
const saved = (key = 'game') => parseGame(localStorage.getItem(key)!);
const pegs = () => holesThatAre(document.body, 'filled');
const message = () => screen.getByRole('status').textContent;

function jump(from = 'a3', to = 'a1') {
  for (const hole of [from, to]) fireEvent.keyDown(holeIn(document.body, hole), { key: 'Enter' });
}

const game = (props: PegProviderProps = {}) => (
  <PegProvider storageKey="game" {...props}>
    <PegBoard />
    <GameMessage />
  </PegProvider>
);

async function mount(element: ReactElement) {
  const view = render(element, { wrapper: StrictMode });
  await loaded();
  return {
    ...view,
    async update(next: ReactElement) {
      view.rerender(next);
      await loaded();
    },
  };
}

/** Makes writes fail for the keys that match, until the result is restored. */
function fillStorage(keys = /./) {
  const { setItem } = Storage.prototype;
  return vi.spyOn(Storage.prototype, 'setItem').mockImplementation((key, text) => {
    if (keys.test(key)) throw new DOMException('Full', 'QuotaExceededError');
    setItem.call(localStorage, key, text);
  });
}

describe('restoring', () => {
  test('a lone board saves nothing until it changes, then comes back as it was', async () => {
    const { unmount } = await mount(<PegBoard storageKey="game" />);
    expect(localStorage).toHaveLength(0);
    jump();
    expect({ ...localStorage }).toEqual({ game: serializeGame(gameAfter('a3-a1')) });
    unmount();
    await mount(<PegBoard storageKey="game" defaultGame={english} />);
    expect(pegs()).toEqual(positionOf(gameAfter('a3-a1')).pegs);
  });

  test('reads what version 1 stored', async () => {
    for (const [key, text] of Object.entries(fixture.storage)) localStorage.setItem(key, text);
    const store = createPegStore();
    await mount(game({ store }));
    expect(store.getState().game).toEqual(gameAfter(fixture.expected.jumps, fixture.expected));
    expect({ ...localStorage }).toEqual(fixture.storage);
  });

  test('a controlling host is asked once, and may refuse', async () => {
    save(midGame());
    const onGameChange = vi.fn();
    const { update } = await mount(game({ game: english, onGameChange }));
    await update(game({ game: english, onGameChange: (change) => onGameChange(change) }));
    expect(onGameChange.mock.calls).toEqual([
      [{ game: midGame(), cause: 'load', status: 'playing' }],
    ]);
    expect([pegs().length, saved()]).toEqual([32, midGame()]);
  });

  test('a host that agrees gets the save, and its later games are saved', async () => {
    save(gameAfter('a3-a1'));
    function Host() {
      const [current, setCurrent] = useState(english);
      return game({ game: current, onGameChange: (change) => setCurrent(change.game) });
    }
    await mount(<Host />);
    jump('c3', 'a3');
    expect(saved()).toEqual(gameAfter('a3-a1 c3-a3'));
  });

  test('a jump before the restore loses neither game', async () => {
    save(midGame());
    render(game());
    jump();
    await loaded();
    expect([saved(), pegs()]).toEqual([midGame(), positionOf(midGame()).pegs]);
    expect(message()).toBe('Your saved game is back.');
    fireEvent.click(screen.getByRole('button', { name: /game just begun/ }));
    expect(saved()).toEqual(gameAfter('a3-a1'));
  });

  test('a jump before the restore is kept when nothing was saved', async () => {
    render(game());
    jump();
    await loaded();
    expect(saved()).toEqual(gameAfter('a3-a1'));
  });

  test('a store that moved on while unmounted is not rolled back', async () => {
    const store = createPegStore();
    const { unmount } = await mount(game({ store }));
    jump();
    unmount();
    store.getState().load(english);
    await mount(game({ store }));
    expect([store.getState().game, saved()]).toEqual([english, english]);
  });

  test.each([{ storageKey: '' }, { storageKey: 7 }, { onStorageProblem: 'log' }])(
    'refuses %j',
    (props) => {
      expect(() => renderToString(game(props as object))).toThrow(/must be a/);
    },
  );
});

describe('tabs', () => {
  const hear = (key: string | null = 'game') =>
    fireEvent(window, new StorageEvent('storage', { key }));

  test('follow each other, and write nothing back', async () => {
    await mount(game());
    jump();
    save(midGame());
    const writes = vi.spyOn(Storage.prototype, 'setItem');
    hear('other');
    expect(pegs()).toHaveLength(13);
    hear();
    expect(pegs()).toEqual(positionOf(midGame()).pegs);
    expect(writes).not.toHaveBeenCalled();
  });

  test('catch up on coming back from the cache, and play on when storage is cleared', async () => {
    await mount(game());
    save(midGame());
    fireEvent(window, new Event('pageshow'));
    localStorage.clear();
    hear(null);
    expect(pegs()).toEqual(positionOf(midGame()).pegs);
  });

  test('ask a controlling host, and stop following on unmount', async () => {
    const onGameChange = vi.fn();
    const { unmount } = await mount(game({ game: english, onGameChange }));
    save(midGame());
    hear();
    unmount();
    save(gameAfter('a3-a1'));
    hear();
    expect(onGameChange.mock.calls).toMatchObject([[{ game: midGame(), cause: 'load' }]]);
  });
});

describe('changing the key', () => {
  test('switches saves, and starts a new key from the default game', async () => {
    save(english, 'other');
    const { update } = await mount(game());
    jump();
    await update(game({ storageKey: 'other' }));
    expect(pegs()).toHaveLength(32);
    await update(game({ storageKey: 'new', defaultGame: midGame() }));
    expect(pegs()).toEqual(positionOf(midGame()).pegs);
    await update(game());
    expect(pegs()).toHaveLength(13);
    expect([saved(), saved('other'), localStorage.length]).toEqual([
      gameAfter('a3-a1'),
      english,
      2,
    ]);
  });

  test('a controlled game that changes with its key stays out of the old save', async () => {
    save(midGame());
    const onGameChange = vi.fn();
    const { update } = await mount(game({ game: midGame(), onGameChange }));
    await update(game({ game: english, onGameChange, storageKey: 'other' }));
    expect([saved(), pegs().length]).toEqual([midGame(), 32]);
    expect(onGameChange).not.toHaveBeenCalled();
  });
});

describe.each([
  ['damaged', 'v1-english-cut', /could not be read/],
  ['newer', 'v9-something-new', /newer version/],
])('%s data', (problem, text, words) => {
  test('is set aside beside earlier data, with a message that outlasts a jump', async () => {
    localStorage.setItem('game', text);
    localStorage.setItem('game:set-aside:1', 'earlier');
    const onStorageProblem = vi.fn();
    await mount(game({ onStorageProblem }));
    jump();
    expect(message()).toMatch(words);
    expect(onStorageProblem.mock.calls).toEqual([
      [{ problem, text, storageKey: 'game', setAsideKey: 'game:set-aside:2' }],
    ]);
    expect({ ...localStorage }).toEqual({
      game: serializeGame(gameAfter('a3-a1')),
      'game:set-aside:1': 'earlier',
      'game:set-aside:2': text,
    });
    fireEvent.click(screen.getByRole('button', { name: 'OK' }));
    expect(message()).toBe('');
  });

  test('stays where it is until there is room to copy it', async () => {
    localStorage.setItem('game', text);
    const full = fillStorage(/set-aside/);
    const onStorageProblem = vi.fn();
    await mount(game({ onStorageProblem }));
    jump();
    expect({ ...localStorage }).toEqual({ game: text });
    expect(message()).toMatch(/not being saved/);
    expect(onStorageProblem.mock.calls).toEqual([[{ problem, text, storageKey: 'game' }]]);
    full.mockRestore();
    jump('c3', 'a3');
    expect([localStorage.getItem('game:set-aside:1'), saved().cursor]).toEqual([text, 2]);
  });

  test('is set aside when another tab writes it later', async () => {
    await mount(game());
    jump();
    localStorage.setItem('game', text);
    jump('c3', 'a3');
    expect([localStorage.getItem('game:set-aside:1'), saved().cursor]).toEqual([text, 2]);
    expect(message()).toMatch(words);
  });
});

describe('storage that fails', () => {
  test('full storage is told once, and saving resumes when there is room', async () => {
    const full = fillStorage();
    const onStorageProblem = vi.fn();
    await mount(game({ onStorageProblem, messages: { saveUnavailable: 'Plein' } }));
    jump();
    jump('c3', 'a3');
    expect([pegs().length, message()]).toEqual([12, 'Plein']);
    expect(onStorageProblem.mock.calls).toMatchObject([[{ problem: 'unavailable' }]]);
    full.mockRestore();
    jump('a1', 'c3');
    expect([saved().cursor, message()]).toEqual([3, '']);
  });

  test('blocked storage does not stop play', async () => {
    vi.spyOn(globalThis, 'localStorage', 'get').mockImplementation(() => {
      throw new DOMException('Blocked', 'SecurityError');
    });
    await mount(game());
    jump();
    expect(pegs()).toHaveLength(13);
    expect(message()).toMatch(/cannot be saved/);
  });
});

describe('a large board', () => {
  async function mountLarge() {
    const store = createPegStore({ defaultGame: createGame({ board: 'triangle-30' }) });
    const view = await mount(<PegProvider store={store} storageKey="game" />);
    vi.useFakeTimers();
    return { store, ...view };
  }

  test('is saved now and then during a run of jumps, and at its end', async () => {
    const { store } = await mountLarge();
    const writes = vi.spyOn(Storage.prototype, 'setItem');
    for (let count = 0; count < 60; count++) {
      store.getState().play(legalJumps(positionOf(store.getState().game)).at(-1)!);
      vi.advanceTimersByTime(50);
    }
    vi.runAllTimers();
    expect([writes.mock.calls.length, saved().cursor]).toEqual([5, 60]);
  });

  test.each(['pagehide', 'visibilitychange', 'unmount'])(
    'keeps its last jump on %s',
    async (end) => {
      const { store, unmount } = await mountLarge();
      store.getState().play(FIRST_JUMP);
      expect(localStorage).toHaveLength(0);
      if (end === 'unmount') unmount();
      else (end === 'pagehide' ? window : document).dispatchEvent(new Event(end));
      expect(saved().cursor).toBe(1);
    },
  );
});
