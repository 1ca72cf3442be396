import { createPatternGame, play, solve } from '@peg/core';
import { beforeEach, expect, it, vi } from 'vitest';
import { after, namesOf, openTab } from '../../test/tabs.ts';

const CROSS = { id: 'a', step: 0, game: createPatternGame('cross'), rating: 800, missed: false };
const WINS = [
  ['d3-b3', 'd5-d3', 'e3-c3', 'b3-d3', 'd2-d4'],
  ['d3-f3', 'd5-d3', 'c3-e3', 'f3-d3', 'd2-d4'],
];

async function openTrainer(mode, puzzle) {
  const tab = { ...(await openTab()), ...(await import('./modes.ts')) };
  if (puzzle) tab.addProgress({ open: { [mode]: puzzle } });
  const open = () => tab.readProgress().open[mode];
  const jump = (name) =>
    tab.saveJump(mode, open(), after(open().game, [name], { keepLine: false }));
  return { ...tab, open, jump, check: () => tab.judge(mode, open()) };
}

beforeEach(() => localStorage.clear());

it.each(WINS)('takes any winning line as right: %s', async (...line) => {
  const tab = await openTrainer('rated', CROSS);
  for (const name of line) {
    tab.jump(name);
    expect(await tab.check()).toBeUndefined();
  }
  expect(tab.turnsOf(tab.readProgress().attempts)).toEqual([
    { id: 'a', rating: 800, solved: true, before: 800, after: 920 },
  ]);
});

it('takes a wrong jump back, shows a better one, and counts only the first try', async () => {
  const tab = await openTrainer('rated', CROSS);
  tab.jump('d3-d1');
  const { wrong, better } = await tab.check();
  expect(namesOf([wrong, better])).toEqual(['d3-d1', 'd3-b3']);
  expect(tab.open().game).toEqual(CROSS.game);
  WINS[0].forEach(tab.jump);
  expect(tab.readProgress().attempts).toEqual({ a: { rating: 800, solved: false } });
});

it('finds a wrong jump after a reload, and behind a later jump', async () => {
  const before = await openTrainer('rated', CROSS);
  ['d3-d1', 'd5-d3'].forEach(before.jump);
  const tab = await openTrainer('rated');
  expect(namesOf([(await tab.check()).wrong])).toEqual(['d3-d1']);
  expect(tab.ratingOf(tab.readProgress().attempts)).toBe(680);
});

it('gives no second try in a tab that is behind, and no way to skip', async () => {
  const [first, second] = [await openTrainer('rated', CROSS), await openTrainer('rated')];
  const seen = second.open();
  first.jump('d3-d1');
  second.saveJump('rated', seen, after(seen.game, ['d3-b3']));
  await second.openNext('rated');
  expect(namesOf(second.open().game.jumps)).toEqual(['d3-d1']);
});

it('counts help as a miss', async () => {
  const tab = await openTrainer('rated', CROSS);
  const { better } = await tab.showJump('rated', tab.open());
  expect(['d3-b3', 'd3-f3']).toContain(namesOf([better])[0]);
  expect(tab.readProgress().attempts.a.solved).toBe(false);
});

it('orders a rated puzzle ahead for either ending', async () => {
  const tab = await openTrainer('rated', CROSS);
  expect(tab.nextOrders('rated', CROSS)).toEqual([{ rating: 800 }, { rating: 600 }]);
});

it('runs a streak until the first mistake, and keeps the best', async () => {
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => words.fill(6));
  const tab = await openTrainer('streak');
  for (const step of [0, 1]) {
    // A double tap opens one puzzle.
    await Promise.all([tab.openNext('streak'), tab.openNext('streak')]);
    expect(tab.open().step).toBe(step);
    expect(tab.nextOrders('streak', tab.open())[0]).toEqual({ rating: 600 + 100 * step });
    const { jumps } = await solve(tab.open().game.start);
    for (const jump of jumps) tab.saveJump('streak', tab.open(), play(tab.open().game, jump));
  }
  await tab.openNext('streak');
  const { id } = tab.open();
  await tab.showJump('streak', tab.open());
  await tab.openNext('streak');
  expect(tab.open()).toMatchObject({ step: 0, missed: false });
  expect(tab.open().id).not.toBe(id);
  expect(tab.readProgress()).toMatchObject({ streaks: { [id]: 2 }, attempts: {} });
  vi.restoreAllMocks();
});
