import { createGame, play, positionOf, statusOf } from '@peg/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import games from '../../test/fixtures/games-v1.json';
import results from '../../test/fixtures/results-v1.json';
import settings from '../../test/fixtures/settings-v1.json';

const SETTINGS = 'peg-demo:settings';
const GAME = 'peg-demo:game:board/english';
const finished = play(createGame({ pegs: ['a2', 'a3'] }), { from: 'a3', to: 'a1' });
const sitting = { game: createGame(), borrowedFrom: null, helped: false };

/** The storage modules as a newly opened tab has them. */
async function openTab(stored = {}) {
  for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
  vi.resetModules();
  const { useNotices } = await import('./notices.ts');
  return {
    ...(await import('./records.ts')),
    ...(await import('./settings.ts')),
    ...(await import('./sittings.ts')),
    ...(await import('./results.ts')),
    async notices() {
      await Promise.resolve();
      return useNotices.getState().notices.map(({ text }) => text);
    },
  };
}

const refuse = (method) =>
  vi.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new DOMException('Refused');
  });

beforeEach(() => localStorage.clear());
afterEach(() => vi.restoreAllMocks());

describe('the version 1 fixtures, which must be readable for good', () => {
  it('reads settings', async () => {
    const tab = await openTab(settings);
    expect(tab.useSettings.getState()).toEqual({
      theme: 'marble',
      scheme: 'dark',
      coach: true,
      holeNames: true,
      board: 'english',
    });
  });

  it('reads games', async () => {
    const tab = await openTab(games);
    const english = tab.readSitting('#/board/english');
    expect(english).toMatchObject({ game: { cursor: 2 }, borrowedFrom: null, helped: false });
    expect(english.game.jumps.map(({ from }) => from)).toEqual(['d2', 'f3', 'e1']);
    const cross = tab.readSitting('#/patterns/cross');
    expect(cross).toMatchObject({ borrowedFrom: 2, helped: true });
    expect(positionOf(cross.game).pegs).toEqual(['d4']);
  });

  it('reads results', async () => {
    const read = (await openTab(results)).useResults.getState();
    expect(read.map(({ game, finishedAt, daily }) => [statusOf(game), finishedAt, daily])).toEqual([
      ['won', '2026-12-20T09:30:00.000Z', null],
      ['won', '2026-12-21T18:05:00.000Z', { date: '2026-12-21', helped: true }],
    ]);
  });
});

describe('unreadable records', () => {
  it.each(['', '{', 'null', '7', '[]', '{"version":1}', settings[SETTINGS].replace('marble', 'x')])(
    'sets the damaged settings %j aside, and saves again',
    async (text) => {
      const tab = await openTab({ [SETTINGS]: text });
      tab.changeSettings({ theme: 'plain' });
      expect(tab.setAsideRecords()).toEqual([{ key: 'settings', text }]);
      expect(await tab.notices()).toEqual([expect.stringContaining('damage')]);
      expect((await openTab()).useSettings.getState().theme).toBe('plain');
    },
  );

  it.each([
    ['record', '{"version":2}'],
    ['game', '{"version":1,"game":"v9-english-0","borrowedFrom":null,"helped":false}'],
  ])('leaves a newer %s in place, even one that arrives later', async (_, text) => {
    const tab = await openTab();
    tab.saveSitting('#/board/english', sitting);
    localStorage.setItem(GAME, text);
    tab.saveSitting('#/board/english', sitting);
    expect(localStorage.getItem(GAME)).toBe(text);
    expect(tab.readSitting('#/board/english')).toBe(sitting);
    expect(await tab.notices()).toEqual([expect.stringContaining('newer version')]);
  });

  it('leaves damage in place when there is no room for a copy', async () => {
    const tab = await openTab({ [GAME]: 'torn' });
    refuse('setItem');
    tab.saveSitting('#/board/english', sitting);
    expect(localStorage.getItem(GAME)).toBe('torn');
  });

  it('keeps the other results when one is damaged', async () => {
    const tab = await openTab({ ...results, 'peg-demo:result:x': 'torn' });
    expect(tab.useResults.getState()).toHaveLength(2);
  });
});

it.each([[['setItem']], [['setItem', 'getItem']]])(
  'keeps everything in memory when storage refuses %j',
  async (methods) => {
    methods.forEach(refuse);
    const tab = await openTab();
    tab.saveSitting('#/editor', sitting);
    tab.addResult(finished, null);
    expect(tab.readSitting('#/editor')).toBe(sitting);
    expect(tab.useResults.getState()).toHaveLength(1);
    expect(await tab.notices()).toEqual([expect.stringContaining('full or blocked')]);
  },
);

it('loses neither results nor settings between two tabs that hear nothing of each other', async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.addResult(finished, null);
  second.addResult(finished, null);
  first.changeSettings({ theme: 'plain' });
  second.changeSettings({ coach: true });
  const third = await openTab();
  expect(third.useResults.getState()).toHaveLength(2);
  expect(third.useSettings.getState()).toMatchObject({ theme: 'plain', coach: true });
});
