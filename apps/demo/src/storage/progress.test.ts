import { createGame, serializeGame } from '@peg/core';
import { beforeEach, expect, it } from 'vitest';
import stored from '../../test/fixtures/progress-v1.json';
import { fileOf, openTab } from '../../test/tabs.ts';

const KEY = 'peg-demo:progress';
const fields = JSON.parse(stored[KEY]);

beforeEach(() => localStorage.clear());

it('opens version 1 whole, and writes it back as it was', async () => {
  const tab = await openTab(stored);
  const { open, ...rest } = tab.readProgress();
  expect({ version: 1, ...rest, open: fields.open }).toEqual(fields);
  expect({ ...open.streak, game: serializeGame(open.streak.game) }).toEqual(fields.open.streak);
  tab.finishLesson('english-six');
  expect(localStorage.getItem(KEY)).toBe(stored[KEY]);
});

it('keeps the most stars and the fewest moves', async () => {
  const tab = await openTab();
  tab.recordProblem('a', { stars: 2, moves: 9 });
  tab.recordProblem('a', { stars: 1, moves: 7 });
  expect(tab.useProgress.getState().problems).toEqual({ a: { stars: 2, moves: 7 } });
});

it('keeps what each of two tabs adds', async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.finishLesson('b');
  second.finishLesson('a');
  first.recordProblem('p', { stars: 3, moves: 4 });
  expect(second.readProgress()).toMatchObject({
    lessons: ['a', 'b'],
    problems: { p: { stars: 3 } },
  });
});

it('joins an imported file with what is here, once', async () => {
  const file = fileOf((await openTab(stored)).exportBackup());
  localStorage.clear();
  const tab = await openTab();
  tab.addProgress({
    lessons: ['triangle'],
    problems: { '0a1b2c3d': { stars: 1, moves: 6 } },
    attempts: {
      z: { rating: 800, solved: true },
      'mwg0d9k1-1x4b6n0e': { rating: 905, solved: true },
    },
    streaks: { z: 9 },
  });
  expect(await tab.importBackup(file)).toMatchObject({ others: 1 });
  expect(tab.readProgress()).toMatchObject({
    lessons: [...fields.lessons, 'triangle'],
    problems: { '0a1b2c3d': { stars: 2, moves: 6 } },
    attempts: { ...fields.attempts, z: { rating: 800, solved: true } },
    streaks: { ...fields.streaks, z: 9 },
    open: { streak: { step: 4 } },
  });
  expect(await tab.importBackup(file)).toMatchObject({ others: 0 });
});

it.each([
  ['has only been opened', { step: 0 }, {}, fields.open.streak.id],
  ['has ended', { step: 2, missed: true }, { z: 2 }, fields.open.streak.id],
  ['is running', { step: 2 }, { z: 2 }, 'z'],
  ['came after the one in the file', { step: 0 }, fields.streaks, 'z'],
])('chooses the streak to go on with, when the one here %s', async (_, state, streaks, id) => {
  const file = fileOf((await openTab(stored)).exportBackup());
  localStorage.clear();
  const tab = await openTab();
  const streak = { id: 'z', game: createGame(), rating: 500, missed: false, ...state };
  tab.addProgress({ streaks, open: { streak } });
  await tab.importBackup(file);
  expect(tab.readProgress().open.streak.id).toBe(id);
});

it.each([
  { lessons: [1] },
  { problems: { a: { stars: 4, moves: 1 } } },
  { attempts: [] },
  { streaks: { a: -1 } },
  { open: { rated: { ...fields.open.streak, game: 'v1-' } } },
])('sets a damaged record aside: %j', async (damage) => {
  const text = JSON.stringify({ ...fields, ...damage });
  const tab = await openTab({ [KEY]: text });
  tab.finishLesson('a');
  expect(tab.setAsideRecords()).toEqual([{ key: 'progress', text }]);
  expect(await tab.notices()).toEqual([expect.stringContaining('your progress')]);
});
