import { createGame, play, withGoal } from '@peg/core';
import { expect, it } from 'vitest';
import { isDate } from './calendar.ts';
import { describeTries, shareText, streakOn, triesOn } from './progress.ts';
import { recipeFor } from './schedule.ts';

function result(date, spare = [], helped = false) {
  const start = createGame({ pegs: ['a2', 'a3', ...spare] });
  const game = play(start, { from: 'a3', to: 'a1' }, { by: helped ? 'helped' : 'player' });
  return { game, finishedAt: `${date}T12:00:00.000Z`, finishedOn: date, daily: date };
}

it('knows a real date', () => {
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1', ''].filter(isDate)).toEqual([
    '2028-02-29',
  ]);
});

it('never changes the recipe of a date', () => {
  const week = [20, 21, 22, 23, 24, 25, 26].map((day) => recipeFor(`2026-12-${day}`));
  expect(week.map((recipe) => Object.values(recipe).join(' '))).toEqual([
    'english hard 20261220',
    'english easy 20261221',
    'triangle-6 easy 20261222',
    'european medium 20261223',
    'hexagon-37 medium 20261224',
    'english medium 20261225',
    'european hard 20261226',
  ]);
});

it('counts a streak of wins across a new year, until a day is missed', () => {
  const results = [result('2026-12-30', ['e5']), result('2026-12-31'), result('2027-01-01')];
  const days = ['2027-01-01', '2027-01-02', '2027-01-03'];
  expect(days.map((day) => streakOn(results, day))).toEqual([2, 2, 0]);
});

it('shares the tries up to the first win', () => {
  const date = '2026-12-25';
  const results = [result(date, ['a5', 'e5']), result(date, [], true), result(date, ['e5'])];
  expect(shareText(triesOn(results, date), date).split('\n')).toEqual([
    'Peg solitaire, 25 December 2026 (medium)',
    '●●● → ★',
    'Solved on try 2, with help',
    `${location.origin}/#/daily/2026-12-25`,
  ]);
  expect(shareText(results.slice(0, 1), date)).toContain('Down to 3 pegs, with no hints');
});

it('builds no streak from puzzles solved after their day', () => {
  const late = ['2026-12-23', '2026-12-24'].map((date) => ({
    ...result(date),
    finishedOn: '2026-12-25',
  }));
  expect(streakOn(late, '2026-12-25')).toBe(0);
  expect(streakOn([...late, result('2026-12-25')], '2026-12-25')).toBe(1);
});

it('tells of the best try’s own help, and of one peg in the wrong hole', () => {
  const date = '2026-12-25';
  const tries = [result(date, ['e5']), result(date, ['a5', 'e5'], true)];
  expect(describeTries(tries).outcome).toBe('Down to 2 pegs, with no hints');
  const offGoal = { ...result(date), game: withGoal(result(date).game, ['c5']) };
  expect(describeTries([offGoal]).outcome).toBe('One peg left, in the wrong hole, with no hints');
});
