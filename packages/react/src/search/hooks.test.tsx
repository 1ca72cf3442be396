import { applyJump, createGame, legalJumps, play, positionOf, seek, solve } from '@peg/core';
import { act, renderHook, waitFor } from '@testing-library/react';
import { expect, it, onTestFinished, vi } from 'vitest';
import { afterTheMistake, beforeTheMistake } from '../../test/coach/games.js';
import { createPegStore, PegProvider, useAnalysis, usePosition, useSearch } from '../index.js';
import { recall, recallLine, remember } from './findings.js';
import { raiseLimit } from './limits.js';

function inGame(hook, defaultGame, props) {
  const store = createPegStore({ defaultGame });
  const wrapper = ({ children }) => (
    <PegProvider store={store} {...props}>
      {children}
    </PegProvider>
  );
  return { state: store.getState, ...renderHook(hook, { wrapper }) };
}

it('useSearch refuses a misspelt goal, and does not answer another question', () => {
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  const useMisspelt = () => useSearch('solve', createGame().start, { goals: ['a1'] });
  expect(() => renderHook(useMisspelt)).toThrow('no option "goals"');
});

it('useSearch answers for its input, and does not start again for an equal one', async () => {
  const { result, rerender } = renderHook((empty) =>
    useSearch('countSolutions', empty && createGame({ empty }).start),
  );
  expect(result.current.status).toBe('idle');
  rerender(['a1']);
  await waitFor(() => expect(result.current.result?.solutions).toBe(29_760n));
  rerender(['a1']);
  expect(result.current.status).toBe('done');
  rerender(['b3']);
  expect(result.current).toEqual({ status: 'running' });
  await waitFor(() => expect(result.current.result?.solutions).toBe(1550n));
});

it('useSearch hands back an error', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const { result } = renderHook(() => useSearch('solve', createGame().start, { goal: ['z9'] }));
  await waitFor(() =>
    expect(result.current).toMatchObject({ status: 'failed', error: { code: 'unknown-hole' } }),
  );
});

it("useSearch keeps to the provider's limits", async () => {
  const game = createGame({ board: 'wiegleb', empty: ['e1'] });
  const useHard = () => useSearch('solve', usePosition(), { goal: ['e1'] });
  const { result } = inGame(useHard, game, { searchLimits: { timeLimitMs: 0 } });
  await waitFor(() => expect(result.current.result).toEqual({ status: 'unknown', limit: 'time' }));
});

it('useAnalysis judges every jump, and knows the next position before it is played', async () => {
  const game = beforeTheMistake();
  const { result, state } = inGame(useAnalysis, game);
  const expected = [];
  for (const jump of legalJumps(positionOf(game))) {
    const { status } = await solve(applyJump(positionOf(game), jump));
    expected.push({ jump, verdict: status === 'solved' ? 'winning' : 'losing' });
  }
  await waitFor(() =>
    expect(result.current).toMatchObject({ status: 'winnable', jumps: expected }),
  );

  const { jump } = expected.findLast(({ verdict }) => verdict === 'winning');
  const next = positionOf(play(game, jump));
  await waitFor(() => expect(recall(applyJump(next, legalJumps(next)[0]))).toBeDefined());
  act(() => state().play(jump));
  expect(result.current.jumps.map(({ verdict }) => verdict)).not.toContain('unknown');

  act(() => state().load(afterTheMistake()));
  await waitFor(() =>
    expect(result.current).toMatchObject({
      status: 'lost',
      lastWinnable: 4,
      finish: { pegsLeft: 3 },
    }),
  );
});

it('useAnalysis rests in a hidden tab', async () => {
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  onTestFinished(() => hidden.mockRestore());
  const game = createGame({ empty: ['b3'] });
  const { result } = inGame(useAnalysis, game);
  await act(() => solve(game.start).then(() => new Promise((resume) => setTimeout(resume, 300))));
  expect(result.current.status).toBe('thinking');
  hidden.mockReturnValue(false);
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
  await waitFor(() => expect(result.current.status).toBe('winnable'));
});

it('a line is recalled while the game follows it, and for its own goal only', async () => {
  const start = createGame({ board: 'triangle-7' });
  const { jumps } = await solve(start.start);
  remember(start.start, undefined, { winnable: true, line: jumps });
  const game = seek({ ...start, jumps }, 9);
  expect(recallLine(game).line).toEqual(jumps.slice(9));
  expect(recallLine({ ...game, goal: ['a1'] })).toBeUndefined();
  const other = legalJumps(positionOf(game)).find(({ from }) => from !== jumps[9].from);
  expect(recallLine(play(game, other))).toBeUndefined();
});

it('the oldest findings make way for new ones', () => {
  const { start } = createGame({ board: 'triangle-200' });
  for (const goal of start.pegs.slice(0, 9)) remember(start, { goal: [goal] }, { winnable: false });
  expect(recall(start, { goal: [start.pegs[0]] })).toBeUndefined();
  expect(recall(start, { goal: [start.pegs[8]] })).toBeDefined();
});

it('searching longer raises the limit that was met, until the device has no more', () => {
  expect(raiseLimit({}, 'time')).toEqual({ timeLimitMs: 60_000 });
  expect(raiseLimit({ timeLimitMs: 5 }, 'memory')).toEqual({ timeLimitMs: 5, memoryLimitMb: 1024 });
  expect(raiseLimit({ memoryLimitMb: 1024 }, 'memory')).toBeUndefined();
});
