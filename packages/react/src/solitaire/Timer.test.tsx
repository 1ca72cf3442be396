import { createGame } from '@peg/core';
import { act, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { mount } from '../../test/coach/mount.js';
import { gameAfter, midGame, wonGame } from '../../test/games.js';
import { Timer } from './Timer.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function shownAfter(seconds) {
  act(() => void vi.advanceTimersByTime(seconds * 1000));
  return screen.getByRole('timer', { name: 'Time played' }).textContent;
}

it('runs from the first jump, goes on after Undo, and begins again after Reset', () => {
  const { state } = mount(<Timer />, createGame());
  expect(shownAfter(5)).toBe('0:00');
  act(() => state().play({ from: 'a3', to: 'a1' }));
  expect(shownAfter(61)).toBe('1:01');
  act(() => state().undo());
  act(() => state().redo());
  expect(shownAfter(2)).toBe('1:03');
  act(() => state().reset());
  expect(shownAfter(2)).toBe('0:00');
});

it('stops at the end of the game', () => {
  const { state } = mount(<Timer />, { ...wonGame(), cursor: 12 });
  expect(shownAfter(3)).toBe('0:03');
  act(() => state().play({ from: 'a5', to: 'c5' }));
  expect(shownAfter(3)).toBe('0:03');
});

it('waits while the tab is hidden', () => {
  mount(<Timer />, midGame());
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  expect(shownAfter(3)).toBe('0:00');
});

it('begins again for a game from another start', () => {
  const { state } = mount(<Timer />, midGame());
  expect(shownAfter(3)).toBe('0:03');
  act(() => state().load(gameAfter('a3-a5', { empty: ['a5'] })));
  expect(shownAfter(1)).toBe('0:01');
});
