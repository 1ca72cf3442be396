import { applyJump, createGame, legalJumps, positionOf, seek, solve } from '@peg/core';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { gameAfter, WINNING_LINE, wonGame } from '../../test/games.js';
import { coachMessages } from '../messages/coach.js';
import { remember } from '../search/findings.js';
import { findStanding } from './advice/standing.js';
import { Coach } from './Coach.js';
import { afterTheMistake, beforeTheMistake, lostGame } from '../../test/coach/games.js';
import { mount } from '../../test/coach/mount.js';

test('each landing of the selected peg says what the solver proves about it', async () => {
  const game = beforeTheMistake();
  const { state, hole, container } = mount(<Coach />, game);
  const seen = new Set();
  for (const jump of legalJumps(positionOf(game))) {
    const safe = (await solve(applyJump(positionOf(game), jump))).status === 'solved';
    seen.add(safe);
    act(() => state().select(jump.from));
    await waitFor(() =>
      expect(hole(jump.to)).toHaveAccessibleName(safe ? /safe$/ : /loses the game$/),
    );
    expect(container.querySelector(safe ? '.peg-tick' : '.peg-cross')).not.toBeNull();
  }
  expect(seen.size).toBe(2);
  act(() => state().select(null));
  expect(container.querySelector('.peg-badge')).toBeNull();
});

test('a lost game says what is left, and goes back to the last winnable position', async () => {
  const { state, hole } = mount(<Coach />, afterTheMistake());
  await screen.findByText('You can still finish with three pegs.');
  fireEvent.click(await screen.findByRole('button', { name: /last winnable/ }));
  expect(state().game.cursor).toBe(4);
  expect(screen.getByText('You can still win.')).toBeVisible();
  expect(hole('a1')).toHaveFocus();
});

test('a goal that is missed is told apart from one peg anywhere', async () => {
  mount(<Coach />, seek(gameAfter(WINNING_LINE, { goal: ['a1'] }), 12));
  expect(await screen.findByText(/one peg, though not on the goal/)).toBeVisible();
});

test('a start that was never winnable offers no way back', async () => {
  mount(<Coach />, createGame({ board: 'triangle-4', empty: ['a1'] }));
  await screen.findByText(/could never be won/);
  expect(screen.queryByRole('button', { name: /last winnable/ })).toBeNull();
});

test('won and stuck are spoken differently', async () => {
  const { state } = mount(<Coach />, wonGame());
  expect((await screen.findByText(/Well played/)).closest('[aria-live]')).not.toBeNull();
  act(() => state().load(lostGame()));
  expect(screen.getByText(/Stuck/).closest('[aria-live]')).not.toBeNull();
});

test('a lost game is never said to allow fewer than two pegs', async () => {
  // Two pegs can be left, and the search for fewer is cut short.
  const game = createGame({ pegs: ['a3', 'a2', 'e5'] });
  const tools = {
    run: async () => ({ pegsLeft: 2, proven: false }),
    solve: async () => remember(game.start, undefined, { winnable: false }),
    tries: () => [],
    report: vi.fn(),
  };
  await findStanding(game, tools as never);
  expect(tools.report.mock.lastCall?.[0].finish).toEqual({ pegsLeft: 2, proven: true });
  expect(coachMessages.coachStillPossible({ pegsLeft: 2, proven: false, hasGoal: true })).toMatch(
    /perhaps fewer, though not on the goal/,
  );
});
