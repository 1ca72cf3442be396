import { createGame } from '@peg/core';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { holesThatAre, midGame, wonGame } from '../../test/games.js';
import { PegReplay } from '../index.js';

const press = (name: string) => fireEvent.click(screen.getByLabelText(name));
const played = () => Number(screen.getByLabelText<HTMLInputElement>('Jumps played').value);
const wait = (ms: number) => act(() => void vi.advanceTimersByTime(ms));

afterEach(() => vi.useRealTimers());

test('the scrubber, the buttons and the list all move the board', () => {
  const { container } = render(<PegReplay game={wonGame()} />);
  expect(holesThatAre(container, 'filled')).toHaveLength(14);
  fireEvent.change(screen.getByRole('slider'), { target: { value: 13 } });
  expect(holesThatAre(container, 'filled')).toEqual(['c5']);
  press('Next jump');
  press('Previous jump');
  expect(played()).toBe(12);
  press('Move 2, c3–a3');
  expect(holesThatAre(container, 'filled')).toHaveLength(12);
  expect(screen.queryByLabelText('Delete this line')).toBeNull();
});

test('it plays to the end, yields to the reader, and begins again from the end', () => {
  vi.useFakeTimers();
  render(<PegReplay game={wonGame()} speed={2} />, { wrapper: StrictMode });
  press('Play');
  wait(1000);
  expect(played()).toBe(3);
  press('Pause');
  wait(1000);
  press('Play');
  press('Previous jump');
  wait(1000);
  expect(played()).toBe(3);
  press('Play');
  wait(9000);
  expect(played()).toBe(13);
  press('Play');
  wait(500);
  expect(played()).toBe(1);
});

test('an equal game keeps the reader’s place, and another game replaces it', () => {
  const { rerender } = render(<PegReplay game={wonGame()} startAt={4} />);
  press('Next jump');
  rerender(<PegReplay game={structuredClone(wonGame())} startAt={4} />);
  expect(played()).toBe(5);
  rerender(<PegReplay game={midGame()} />);
  expect(screen.getByRole('slider')).toHaveAttribute('aria-valuetext', '0 of 5');
});

test('the server draws the board and every move', () => {
  const html = renderToString(<PegReplay game={wonGame()} />);
  expect(html.match(/data-filled/g)).toHaveLength(14);
  expect(html.match(/aria-label="Move \d+/g)).toHaveLength(13);
});

test.each([
  [{ game: undefined }, 'needs a "game"'],
  [{ game: 'english' }, '"game" is not a playable game'],
  [{ startAt: 1 }, 'from 0 to 0'],
  [{ speed: 0 }, '"speed" is jumps a second'],
  [{ autoplay: true }, 'has no prop "autoplay"'],
])('%o gets a clear error', (props, message) => {
  expect(() => renderToString(<PegReplay game={createGame()} {...(props as object)} />)).toThrow(
    message,
  );
});
