import { createGame, PegError, positionOf, statusOf } from '@peg/core';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { gameAfter, lostEnglishGame, midGame, wonGame } from '../../test/games.js';
import { createPegStore } from './createPegStore.js';

afterEach(() => vi.useRealTimers());

/** A store whose solution has just begun to play, on a clock that the test winds. */
async function solving(defaultGame = midGame()) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const store = createPegStore({ defaultGame });
  await store.getState().solve();
  return store.getState;
}

describe('history', () => {
  it('undoes to the beginning, and redoes after a reset', () => {
    const { getState } = createPegStore({ defaultGame: midGame() });
    for (let count = 0; count < 9; count++) getState().undo();
    expect(getState().game.cursor).toBe(0);
    getState().seek(5);
    getState().reset();
    getState().redo();
    expect(getState().game).toEqual({ ...midGame(), cursor: 1 });
  });

  it('changes nothing on bad input', () => {
    const { getState } = createPegStore();
    getState().select('a3');
    const before = getState();
    expect(() => before.play({ from: 'a5', to: 'a3' })).toThrow('a3 is not empty');
    expect(() => before.select('z9')).toThrow('no hole "z9"');
    expect(() => before.load({ ...midGame(), cursor: 9 })).toThrow(PegError);
    expect(() => before.setSpeed(0)).toThrow(PegError);
    expect(getState()).toBe(before);
    expect(() => createPegStore(createGame())).toThrow('only { defaultGame');
  });

  it('drops the selection when a host writes the game with setState', () => {
    const store = createPegStore();
    store.getState().select('a3');
    store.setState({ game: wonGame() });
    expect(store.getState().selected).toBeNull();
  });
});

describe('solve', () => {
  it('resets, then plays one jump a second until the game is won', async () => {
    const state = await solving();
    vi.advanceTimersByTime(999);
    expect(state().game.cursor).toBe(0);
    vi.advanceTimersByTime(1001);
    expect(state().game.cursor).toBe(2);
    vi.advanceTimersByTime(11_000);
    expect(statusOf(state().game)).toBe('won');
    expect(state().playback).toBeNull();
    expect(vi.getTimerCount()).toBe(0);
  });

  it('pauses, steps, resumes and speeds up', async () => {
    const state = await solving();
    state().pause();
    state().step();
    vi.advanceTimersByTime(5000);
    expect(state().game.cursor).toBe(1);
    state().setSpeed(4);
    state().resume();
    vi.advanceTimersByTime(1000);
    expect(state().game.cursor).toBe(5);
  });

  it('reaches the goal', async () => {
    const state = await solving(createGame({ goal: ['a1'] }));
    vi.runAllTimers();
    expect(positionOf(state().game).pegs).toEqual(['a1']);
  });

  const interruptions = ['undo', 'redo', 'reset', 'quit', 'chooseStart', 'stop'];

  it.each(interruptions)('stops playing at %s', async (action) => {
    const state = await solving();
    vi.advanceTimersByTime(2500);
    state()[action]();
    const { game } = state();
    vi.advanceTimersByTime(20_000);
    expect(state()).toMatchObject({ game, playback: null });
  });

  it.each(interruptions)('discards its search at %s', async (action) => {
    const { getState } = createPegStore();
    const search = getState().solve();
    getState()[action]();
    await search;
    expect(getState()).toMatchObject({ search: null, playback: null, outcome: null });
  });

  it('offers another start where there is no solution', async () => {
    const state = await solving(createGame({ board: 'european', empty: ['d4'] }));
    expect(state().outcome).toEqual({
      status: 'unsolvable',
      offer: { kind: 'vacancy', hole: 'c1' },
    });
  });

  it('offers to drop a goal that alone is in the way', async () => {
    const state = await solving(createGame({ goal: ['a2'] }));
    expect(state().outcome.offer).toEqual({ kind: 'anyFinish' });
  });

  it('offers nothing on a board with no solution at all', async () => {
    const state = await solving(createGame({ board: 'triangle-3' }));
    expect(state().outcome).toEqual({ status: 'unsolvable', offer: null });
  });
});

describe('playLine', () => {
  it("plays a host's jumps from the position shown, one a second", () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { getState } = createPegStore({ defaultGame: midGame() });
    getState().playLine(
      wonGame()
        .jumps.slice(5)
        .map(({ from, to }) => ({ from, to })),
    );
    vi.advanceTimersByTime(2000);
    expect(getState().game.cursor).toBe(7);
    vi.runAllTimers();
    expect(getState()).toMatchObject({ game: wonGame(), playback: null });
  });

  it('names an illegal jump, and plays none', () => {
    const { getState } = createPegStore();
    const before = getState();
    const jump = { from: 'a3', to: 'a1' };
    expect(() => before.playLine([jump, jump])).toThrow(
      expect.objectContaining({ details: expect.objectContaining({ jumpIndex: 1 }) }),
    );
    expect(getState()).toBe(before);
  });
});

describe('hint', () => {
  it('reveals the peg, the jump, and then plays on from here', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { getState } = createPegStore({ defaultGame: midGame() });
    await getState().hint();
    const [{ from, to }] = getState().outcome.jumps;
    expect(getState().hinted).toStrictEqual({ from });
    await getState().hint();
    expect(getState().hinted).toStrictEqual({ from, to });
    await getState().hint();
    vi.runAllTimers();
    expect(statusOf(getState().game)).toBe('won');
    expect(getState().game.jumps.slice(0, 5)).toEqual(midGame().jumps);
  });

  it('goes only as far as the jump with hintJump', async () => {
    const { getState } = createPegStore({ defaultGame: midGame() });
    for (let count = 0; count < 3; count++) await getState().hintJump();
    const [{ from, to }] = getState().outcome.jumps;
    expect(getState()).toMatchObject({ hinted: { from, to }, playback: null, game: midGame() });
  });

  it('keeps to the limits that the host sets', async () => {
    const defaultGame = createGame({ board: 'wiegleb', empty: ['e1'], goal: ['e1'] });
    const { getState } = createPegStore({ defaultGame, searchLimits: { timeLimitMs: 0 } });
    await getState().hint();
    expect(getState().outcome).toEqual({ status: 'unknown', limit: 'time' });
    expect(() => createPegStore({ searchLimits: { time: 5 } })).toThrow('takes timeLimitMs');
  });

  it('never answers for a position that has gone', async () => {
    const { getState } = createPegStore();
    const search = getState().hint();
    getState().load(gameAfter('c3-a1'));
    await search;
    expect(getState().hinted).toBeNull();
  });

  it('follows a solution midway on a triangle too large to search', async () => {
    const state = await solving(createGame({ board: 'triangle-30' }));
    const { jumps } = state().playback;
    vi.advanceTimersByTime(100_000);
    await state().hint();
    expect(state().outcome.jumps).toEqual(jumps.slice(100));
  });

  it('finds the way back from a lost game', async () => {
    const defaultGame = { ...lostEnglishGame(), goal: ['d4'] };
    const { getState } = createPegStore({ defaultGame });
    await getState().hint();
    expect(getState().outcome).toEqual({ status: 'lost', lastWinnable: 3 });
  });
});
