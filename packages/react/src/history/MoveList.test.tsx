import { createGame, linesOf, seek, solve, play, type Game } from '@peg/core';
import { act, fireEvent, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { lostGame } from '../../test/coach/games.js';
import { mount } from '../../test/coach/mount.js';
import { wonGame } from '../../test/games.js';
import { gameWithSideLines, gameWithSolversLine } from '../../test/lines.js';
import { MoveList } from '../index.js';

const press = (name: string | RegExp) => fireEvent.click(screen.getByRole('button', { name }));
const marked = () => screen.getByRole('button', { current: 'step' });
const sideLine = (number: number) =>
  screen.getByRole('list', { name: `Side line from jump ${number}` });
const lastJump = ({ jumps, cursor }: Game) => `${jumps[cursor - 1].from}-${jumps[cursor - 1].to}`;
/** A line's own buttons come after those of the lines inside it. */
const tool = (line: HTMLElement, name: string) =>
  within(line).getAllByRole('button', { name }).at(-1)!;

async function open(game: Game, list = <MoveList />) {
  const mounted = mount(list, game);
  return { ...mounted, list: await screen.findByRole('list', { name: 'Moves' }) };
}

test('it follows the game, and writes a run of jumps by one peg as one move', async () => {
  const { state, container } = mount(<MoveList />);
  await screen.findByText('Your jumps will be listed here.');
  act(() => state().load(wonGame()));
  const list = container.querySelector('[data-part="move-list"]');
  expect(list).toHaveTextContent(/^1 a3–a12 c3–a3.*10 e5–c3–c511 d5–b512 a5–c5Won$/);
  expect(marked()).toHaveAccessibleName('Move 12, a5–c5');
  press('Move 10, c3–c5');
  expect(state().game).toEqual(seek(wonGame(), 11));
  press('Opening position');
  expect(state().game).toEqual(seek(wonGame(), 0));
  expect(marked()).toHaveAccessibleName('Opening position');
});

test('side lines nest where they branch, and hold still while they are browsed', async () => {
  const { state, list } = await open(gameWithSideLines());
  expect(sideLine(5).parentElement?.previousElementSibling).toHaveTextContent('5 c4–a4');
  expect(sideLine(5)).toContainElement(sideLine(6));
  expect(sideLine(6)).toContainElement(marked());
  const text = list.textContent;
  for (const entry of screen.getAllByRole('button', { name: /^Move/ })) {
    fireEvent.click(entry);
    expect(marked()).toBe(entry);
    expect(entry.getAttribute('aria-label')).toContain(lastJump(state().game).replace('-', '–'));
    expect(list.textContent).toBe(text);
  }
  expect(linesOf(state().game)).toHaveLength(3);
});

test('arrow keys go along a line and between lines, and take the focus with them', async () => {
  const { state } = await open(gameWithSideLines());
  const after = (key: string) => {
    fireEvent.keyDown(marked(), { key });
    expect(marked()).toHaveFocus();
    return `${state().game.cursor} ${lastJump(state().game)}`;
  };
  expect(after('ArrowUp')).toBe('6 b5-b3');
  expect(after('ArrowLeft')).toBe('5 d4-b2');
  expect(after('ArrowUp')).toBe('5 c4-a4');
  expect(after('End')).toBe('11 e5-c5');
  expect(after('ArrowDown')).toBe('7 c5-c3');
  fireEvent.keyDown(marked(), { key: 'Home' });
  expect(after('ArrowRight')).toBe('1 a3-a1');
  expect(document.querySelectorAll('.peg-moves [tabindex="0"]')).toHaveLength(3);
});

test('it names who played each line, and how it ended', async () => {
  const { list } = await open(gameWithSolversLine());
  expect(list).toHaveTextContent(/^You1 a3–a1.*3 pegs left$/);
  expect(sideLine(5)).toHaveTextContent(/^Solver5 d4–b2.*Won$/);
});

test('a deleted line can be brought back', async () => {
  const { state } = await open(gameWithSolversLine());
  fireEvent.click(tool(sideLine(5), 'Delete this line'));
  expect(linesOf(state().game)).toEqual([lostGame().jumps]);
  expect(marked()).toHaveFocus();
  expect(state().earlierGames).toHaveLength(1);
  press('Bring it back');
  expect(state().game).toEqual(gameWithSolversLine());
  expect(state().earlierGames).toEqual([]);
  expect(screen.queryByText('Line deleted.')).toBeNull();
});

test('a line is copied from the start, or shown when the clipboard is blocked', async () => {
  userEvent.setup();
  await open(gameWithSideLines(), <MoveList readOnly />);
  expect(screen.queryByRole('button', { name: 'Delete this line' })).toBeNull();
  const text = 'a3-a1, c3-a3, a1-c3, a4-a2, d4-b2, c4-a4';
  fireEvent.click(tool(sideLine(6), 'Copy this line'));
  await screen.findByText('Line copied.');
  expect(await navigator.clipboard.readText()).toBe(text);
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('denied'));
  fireEvent.click(tool(sideLine(6), 'Copy this line'));
  expect(await screen.findByRole('textbox', { name: /blocked/ })).toHaveValue(text);
});

test('a very long line lists the jumps round the cursor, and leads to the rest', async () => {
  const start = createGame({ board: 'triangle-24' });
  const solution = await solve(start.start);
  if (solution.status !== 'solved') throw new Error('The triangle has a solution.');
  const { state, list } = await open(solution.jumps.reduce(play, start));
  expect(list.querySelectorAll('[aria-label^="Move "]')).toHaveLength(200);
  fireEvent.click(screen.getByText('… 98 more jumps'));
  expect(state().game.cursor).toBe(98);
  expect(list.querySelector('[aria-current]')).not.toBeNull();
});
