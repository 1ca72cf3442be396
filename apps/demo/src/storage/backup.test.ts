import { createGame, linesOf } from '@peg/core';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import backup from '../../test/fixtures/backup-v1.json';
import games from '../../test/fixtures/games-v1.json';
import results from '../../test/fixtures/results-v1.json';
import settings from '../../test/fixtures/settings-v1.json';
import { after, fileOf, namesOf, openTab, WIN } from '../../test/tabs.ts';

const english = { href: '#/board/english', fresh: createGame({ board: 'english' }) };
const text = JSON.stringify(backup);
const changed = (change) => JSON.stringify({ ...backup, ...change });
const withRecord = (key, fields) => changed({ records: { ...backup.records, [key]: fields } });

beforeEach(() => localStorage.clear());
afterEach(() => vi.restoreAllMocks());

it('moves everything to another browser, unreadable text included', async () => {
  const unreadable = { 'peg-demo:result:x': 'torn', 'peg-demo:game:board/x': '{"version":9}' };
  const first = await openTab({ ...games, ...results, ...settings, ...unreadable });
  first.saveDraft({ versions: [createGame(), english.fresh], index: 1 });
  const file = first.exportBackup();
  localStorage.clear();
  const second = await openTab();
  const imported = await second.importBackup(fileOf(file));
  expect(imported).toEqual({ games: 2, results: 2, others: 2, stored: true });
  expect(second.useSettings.getState().theme).toBe('marble');
  expect((await openTab()).exportBackup()).toBe(file);
});

it('moves diagonal and reverse games, and the way back to the last one', async () => {
  const first = await openTab();
  const board = 'english-diagonal';
  const games = {
    '#/board/english-diagonal': after(createGame({ board }), ['d2-d4', 'b4-d2']),
    '#/board/english-diagonal/reverse': after(createGame({ board, direction: 'reverse' }), [
      'd4-d2',
    ]),
  };
  for (const [href, game] of Object.entries(games)) first.saveKept(href, { game, earlier: [] });
  first.changeSettings({ board: 'english-diagonal/reverse' });
  const file = first.exportBackup();
  localStorage.clear();
  await (await openTab()).importBackup(fileOf(file));
  const second = await openTab();
  for (const [href, game] of Object.entries(games))
    expect(second.readKept(href).game).toEqual(game);
  expect(second.useSettings.getState().board).toBe('english-diagonal/reverse');
});

it('reads the version 1 file, and adds it to what is here', async () => {
  const tab = await openTab();
  const own = after(english.fresh, ['b4-d4']);
  tab.saveKept(english.href, { game: own, earlier: [] });
  tab.recordResult(after(createGame(), WIN), null);
  tab.changeSettings({ theme: 'plain' });
  await tab.importBackup(fileOf(text));

  const { game } = tab.readKept(english.href);
  expect([game.cursor, linesOf(game).map((line) => namesOf(line)[0])]).toEqual([
    1,
    ['b4-d4', 'd2-d4'],
  ]);
  expect(tab.useResults.getState()).toHaveLength(3);
  expect(tab.useSettings.getState()).toMatchObject({ theme: 'plain', scheme: 'dark' });
});

it('changes nothing the second time', async () => {
  const tab = await openTab();
  await tab.importBackup(fileOf(text));
  const before = { ...localStorage };
  expect(await tab.importBackup(fileOf(text))).toMatchObject({ games: 0, results: 0, others: 0 });
  expect({ ...localStorage }).toEqual(before);
});

it.each([
  ['', /empty/],
  ['hello', /not a file that Export made/],
  ['null', /not a file that Export made/],
  ['{"theme":"wood"}', /not a file that Export made/],
  [[...text].join('\0'), /UTF-8/],
  [text.slice(0, -40), /cut short/],
  [changed({ version: 2 }), /newer version/],
  [changed({ records: [] }), /damaged at “records”/],
  [changed({ unreadable: [7] }), /damaged at “unreadable”/],
  [withRecord('result:z', { version: 9 }), /newer version/],
  [withRecord('result:z', { version: 2, game: 'v1-cut' }), /damaged at “result:z”/],
  [text.replace(/(?<="finishedAt":")[^"]+/, '01/02/2027'), /damaged at “result:/],
  [withRecord('result:z', null), /damaged at “result:z”/],
  [withRecord('other', { version: 1 }), /damaged at “other”/],
])('refuses bad file %#, and changes nothing', async (bad, reason) => {
  const tab = await openTab(games);
  await expect(tab.importBackup(fileOf(bad))).rejects.toThrow(reason);
  expect({ ...localStorage }).toEqual(games);
  expect(tab.useResults.getState()).toEqual([]);
});

it('refuses a huge file without reading it', async () => {
  const file = { size: 2 ** 30, text: vi.fn() };
  await expect((await openTab()).importBackup(file)).rejects.toThrow(/larger than 20 MB/);
  expect(file.text).not.toHaveBeenCalled();
});

it('says when storage has no room, and can still export what is only in memory', async () => {
  const tab = await openTab();
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect(await tab.importBackup(fileOf(text))).toMatchObject({ stored: false });
  expect(JSON.parse(tab.exportBackup()).records).toEqual(backup.records);
});
