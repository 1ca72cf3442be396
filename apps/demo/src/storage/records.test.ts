import {
  authorsOf,
  createGame,
  creditOf,
  hasSeenHelp,
  linesOf,
  play,
  positionOf,
  statusOf,
} from '@peg/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import games from '../../test/fixtures/games-v1.json';
import others from '../../test/fixtures/others-v1.json';
import records2 from '../../test/fixtures/records-v2.json';
import variants from '../../test/fixtures/variants-v2.json';
import results from '../../test/fixtures/results-v1.json';
import withLanguage from '../../test/fixtures/settings-language-v1.json';
import settings from '../../test/fixtures/settings-v1.json';
import { openTab } from '../../test/tabs.ts';

const SETTINGS = 'peg-demo:settings';
const GAME = 'peg-demo:game:board/english';
const finished = play(createGame({ pegs: ['a2', 'a3'] }), { from: 'a3', to: 'a1' });
const kept = { game: createGame(), earlier: [] };

const refuse = (method) =>
  vi.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new DOMException('Refused');
  });

beforeEach(() => localStorage.clear());
afterEach(() => vi.restoreAllMocks());

describe('the version 1 fixtures, which must be readable for good', () => {
  it('reads a chosen language', async () => {
    expect((await openTab(withLanguage)).useSettings.getState().language).toBe('ar');
  });

  it('reads settings', async () => {
    const tab = await openTab(settings);
    expect(tab.useSettings.getState()).toEqual({
      theme: 'marble',
      scheme: 'dark',
      coach: true,
      holeNames: true,
      sound: false,
      vibration: false,
      jumpRuns: false,
      timer: false,
      board: 'english',
      triangle: 'triangle-5',
    });
  });

  it('reads games', async () => {
    const tab = await openTab(games);
    const english = tab.readKept('#/board/english').game;
    expect([english.cursor, english.authorship]).toEqual([2, undefined]);
    expect(english.jumps.map(({ from }) => from)).toEqual(['d2', 'f3', 'e1']);
    const cross = tab.readKept('#/patterns/cross').game;
    expect(authorsOf(cross)).toEqual(['helped', 'helped', 'solver', 'solver', 'solver']);
    expect(positionOf(cross).pegs).toEqual(['d4']);
    expect({ ...localStorage }).toEqual(games);
  });

  it('reads a link’s game, a daily puzzle’s help, the editor’s drawing and text set aside', async () => {
    const tab = await openTab(others);
    const [daily, linked] = tab.everyKept().map(({ game }) => game);
    expect([daily.jumps, hasSeenHelp(daily)]).toEqual([[], true]);
    expect([linked.cursor, authorsOf(linked)]).toEqual([2, ['link', 'link', 'link']]);
    expect(tab.readDraft().versions.map(({ start }) => start.pegs.length)).toEqual([6]);
    expect(tab.setAsideRecords()).toEqual([{ key: 'game:board/english', text: 'torn' }]);
    expect(await tab.notices()).toEqual([]);
  });

  it('reads results', async () => {
    const read = (await openTab(results)).useResults.getState();
    expect(
      read.map(({ game, finishedAt, daily }) => [
        statusOf(game),
        creditOf(game),
        finishedAt,
        daily,
      ]),
    ).toEqual([
      ['won', 'player', '2026-12-20T09:30:00.000Z', null],
      ['won', 'helped', '2026-12-21T18:05:00.000Z', '2026-12-21'],
    ]);
  });
});

it('reads the version 2 fixtures, which must be readable for good', async () => {
  const tab = await openTab(records2);
  const { game, earlier } = tab.readKept('#/board/triangle-5');
  expect(linesOf(game).map((_, line) => authorsOf(game, line))).toEqual([
    ['solver'],
    ['player', 'player'],
  ]);
  expect(earlier.map(({ start, cursor }) => [start.pegs.includes('a1'), cursor])).toEqual([
    [false, 2],
    [true, 1],
  ]);
  expect(tab.readDraft()).toMatchObject({ versions: { length: 2 }, index: 1 });
  const [{ game: won, ...result }] = tab.readResults();
  expect([creditOf(won), result]).toEqual([
    'helped',
    { finishedAt: '2026-12-21T23:30:00.000Z', finishedOn: '2026-12-22', daily: '2026-12-21' },
  ]);
});

it('reads the fixture of a diagonal game in reverse, and opens on it', async () => {
  const tab = await openTab(variants);
  const { game } = tab.readKept(`#/board/${tab.useSettings.getState().board}`);
  expect(game).toMatchObject({
    start: { board: { id: 'english-diagonal' }, pegs: ['d4'] },
    direction: 'reverse',
    jumps: [{ to: 'd2' }, { to: 'b4' }],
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
    ['record', '{"version":3}'],
    ['game', '{"version":1,"game":"v9-english-0","borrowedFrom":null,"helped":false}'],
  ])('leaves a newer %s in place, even one that arrives later', async (_, text) => {
    const tab = await openTab();
    tab.saveKept('#/board/english', kept);
    localStorage.setItem(GAME, text);
    tab.saveKept('#/board/english', kept);
    expect(localStorage.getItem(GAME)).toBe(text);
    expect(tab.readKept('#/board/english').game).toBe(kept.game);
    expect(await tab.notices()).toEqual([expect.stringContaining('newer version')]);
  });

  it('leaves damage in place when there is no room for a copy', async () => {
    const tab = await openTab({ [GAME]: 'torn' });
    refuse('setItem');
    tab.saveKept('#/board/english', kept);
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
    tab.saveKept('#/board/english', kept);
    tab.recordResult(finished, null);
    expect(tab.readKept('#/board/english').game).toBe(kept.game);
    expect(tab.useResults.getState()).toHaveLength(1);
    expect(await tab.notices()).toEqual([expect.stringContaining('full or blocked')]);
  },
);

it('loses neither results nor settings between two tabs that hear nothing of each other', async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.recordResult(finished, null);
  second.recordResult(finished, '2026-12-25');
  first.changeSettings({ theme: 'plain' });
  second.changeSettings({ coach: true });
  const third = await openTab();
  expect(third.useResults.getState()).toHaveLength(2);
  expect(third.useSettings.getState()).toMatchObject({ theme: 'plain', coach: true });
});
