// The panels against a solver that answers only when, and what, the test says.
import { createGame, type SearchOptions } from '@peg/core';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { wonGame } from '../../test/games.js';
import { Coach, GameReview, MoveCount, StartGuide } from '../index.js';
import { lostGame } from '../../test/coach/games.js';
import { mount } from '../../test/coach/mount.js';

interface Call extends SearchOptions {
  name: string;
  resolve: (result: unknown) => void;
  reject: (error: Error) => void;
}

const calls = vi.hoisted((): Call[] => []);
vi.mock('../search/runTask.js', () => ({
  runTask: (name: string, _: unknown, options: SearchOptions) =>
    new Promise((resolve, reject) => calls.push({ name, ...options, resolve, reject })),
}));
beforeEach(() => void calls.splice(0));

/** Takes the next search that is still wanted. */
const asked = (name: string) =>
  waitFor(() => {
    const at = calls.findIndex((call) => call.name === name && !call.signal?.aborted);
    expect(at).toBeGreaterThan(-1);
    return calls.splice(at, 1)[0];
  });

async function answer(name: string, result: unknown) {
  const call = await asked(name);
  await act(async () => call.resolve(result));
}

test('play goes on while the coach thinks, and its late answer is dropped', async () => {
  const { state } = mount(<Coach />, createGame({ board: 'english' }));
  const first = await asked('solve');
  await screen.findByText('Thinking…');
  act(() => state().play({ from: 'd2', to: 'd4' }));
  expect(first.signal?.aborted).toBe(true);
  await act(async () => first.resolve({ status: 'unsolvable', reason: 'search' }));
  expect(screen.getByText('Thinking…')).toBeVisible();
});

test('a search that reaches its limit is called unknown, and so are the landings', async () => {
  const { state, hole } = mount(<Coach />, createGame({ board: 'wiegleb' }));
  await answer('solve', { status: 'unknown' });
  const jumps = [{ jump: { from: 'e3', over: 'e4', to: 'e5' }, verdict: 'unknown' }];
  for (let tries = 0; tries < 3; tries++) await answer('analyze', { jumps });
  expect(screen.getByText('Too hard to tell from here.')).toBeVisible();
  act(() => state().select('e3'));
  expect(hole('e5')).toHaveAccessibleName(/not known/);
});

test('a best finish that is not proven says so', async () => {
  mount(<Coach />, createGame({ board: 'european', empty: ['d4'] }));
  await answer('solve', { status: 'unsolvable', reason: 'class' });
  await answer('bestFinish', { pegsLeft: 3, jumps: [], proven: false });
  expect(screen.getByText(/three pegs, and perhaps fewer/)).toBeVisible();
});

test('a solver that fails is reported', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  mount(<Coach />, createGame({ board: 'asymmetric' }));
  (await asked('solve')).reject(new Error('offline'));
  expect(await screen.findByText(/could not run/)).toBeVisible();
  log.mockRestore();
});

test('the coach starts no search on a huge board, or during playback', async () => {
  const { state } = mount(<Coach />, createGame({ board: 'triangle-20' }));
  await screen.findByText(/too large/);
  expect(calls).toEqual([]);

  act(() => state().load(createGame()));
  act(() => void state().solve());
  await waitFor(() => expect(calls).toHaveLength(2));
  const solving = calls.find(({ onProgress }) => onProgress);
  await act(async () => solving?.resolve({ status: 'solved', jumps: wonGame().jumps }));
  await waitFor(() => expect(state().game.cursor).toBeGreaterThan(1));
  expect(screen.getByText(/waiting for you/)).toBeVisible();
  expect(calls.map(({ signal }) => signal?.aborted)).toEqual([true, true]);
  act(() => state().stop());
});

test('a long review shows progress, and keeps its findings when cancelled', async () => {
  const game = lostGame();
  mount(<GameReview />, game);
  fireEvent.click(screen.getByRole('button', { name: 'Review game' }));
  const bestFinishes = [...game.jumps, 'end'].map(() => ({ pegsLeft: 3, proven: false }));
  await answer('reviewGame', {
    status: 'unknown',
    losingJump: null,
    betterJumps: [],
    bestFinishes,
  });
  const longer = await asked('reviewGame');
  act(() => longer.onProgress?.({ positions: 1200, elapsedMs: 100 }));
  await screen.findByText('1,200 positions tried');

  fireEvent.click(screen.getByRole('button', { name: 'Cancel' }));
  expect(longer.signal?.aborted).toBe(true);
  expect(screen.getByText(/without a verdict/)).toBeVisible();
  expect(screen.getByRole('img', { name: /3 pegs or fewer/ })).toBeVisible();
  fireEvent.click(screen.getByRole('button', { name: 'Search again' }));
  await asked('reviewGame');
});

test('a start is marked as winnable only once the solver has won it', async () => {
  const { state, hole } = mount(<StartGuide />, createGame({ board: 'european' }));
  act(() => state().chooseStart());
  await waitFor(() => expect(hole('d4')).toHaveAccessibleName(/cannot be won/));
  expect(hole('c1')).toHaveAccessibleName('c1, peg');
  await answer('solve', { status: 'solved', jumps: [] });
  expect(hole('g5')).toHaveAccessibleName(/can be won/);
  for (let tries = 0; tries < 6; tries++) await answer('solve', { status: 'unknown' });
  expect(hole('d2')).toHaveAccessibleName(/not settled/);
});

test('a shorter solution that is not proven is not called the fewest', async () => {
  mount(<MoveCount />, wonGame());
  await answer('shortestSolution', { status: 'solved', jumps: [], moves: 10, proven: false });
  expect(screen.getByText(/10 moves, and perhaps fewer/)).toBeVisible();
});
