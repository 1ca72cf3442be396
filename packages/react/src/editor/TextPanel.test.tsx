import { createGame, formatJumps, solve, type Game } from '@peg/core';
import { fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { holesThatAre } from '../../test/games.js';
import { PegEditor } from './PegEditor.js';

const press = (name: string | RegExp) => fireEvent.click(screen.getByRole('button', { name }));
const choices = () =>
  within(screen.getByRole('group', { name: 'Ways to read the text' })).getAllByRole('button');
const pegsDrawn = () => choices().map((choice) => holesThatAre(choice, 'filled').length);
const passedOver = () =>
  [...document.querySelectorAll('[data-part="passed-over"] li')].map((part) => part.textContent);

/** Returns the games that the editor goes through. */
function paste(text: string, defaultGame = createGame({ board: 'english' })) {
  const changes: Game[] = [];
  render(<PegEditor defaultGame={defaultGame} onChange={({ game }) => changes.push(game)} />);
  fireEvent.click(screen.getByText('Paste or copy text'));
  fireEvent.change(screen.getByRole('textbox'), { target: { value: text } });
  press('Read text');
  return changes;
}

const TRIANGLE = '.\nx x\nx x x\nx x x x\nx x x x x';

test('each reading is a small board, and only a choice changes the game', () => {
  const changes = paste('o\n* o\n* o o\no o o o\no o o o o');
  expect(screen.getByText(/^Either symbol could be the peg/)).toBeVisible();
  expect([pegsDrawn(), changes]).toEqual([[2, 13], []]);
  press(/13 pegs drawn as o/);
  expect(changes).toEqual([createGame({ empty: ['a2', 'a3'] })]);
});

test('a certain diagram is read at once, and its pegs and holes can still be swapped', () => {
  const changes = paste(TRIANGLE);
  press('Swap pegs and holes');
  expect(screen.getByText('Triangle board, 1 peg')).toBeVisible();
  press('Swap pegs and holes');
  expect(changes).toEqual([createGame(), createGame({ pegs: ['a1'] }), createGame()]);
});

test('a solution that cannot be read is quoted as text, and nothing changes unasked', () => {
  const changes = paste(`${TRIANGLE}\nSolution: go <b>round</b> the edge`);
  expect([passedOver(), pegsDrawn()]).toEqual([['Solution: go <b>round</b> the edge'], [14]]);
  press('Swap pegs and holes');
  expect([pegsDrawn(), changes]).toEqual([[1], []]);
});

test('a title is named even when the reading is certain', () => {
  const changes = paste(`Lunchtime puzzle\n${TRIANGLE}`);
  expect([passedOver(), changes]).toEqual([['Lunchtime puzzle'], [createGame()]]);
});

test('jumps for another start are drawn as arrows', () => {
  paste('4-1, 6-4, 15-6, 3-10');
  expect(choices()[0].querySelectorAll('[data-kind="arrow"]')).toHaveLength(3);
});

test('a goal left over gives way to a whole solution, and the player is told', async () => {
  const { jumps } = await solve(createGame().start, { goal: ['c5'] });
  paste(formatJumps(jumps), createGame({ goal: ['a2'] }));
  expect(screen.getByText(/Read 13 jumps.*goal was removed/)).toBeVisible();
  expect(screen.getByRole('status')).toHaveTextContent('Solvable in 13 jumps.');
});

test('a goal left over is named when it makes the opening of a solution lose', async () => {
  paste('4-1, 6-4', createGame({ goal: ['a2'] }));
  await waitFor(() =>
    expect(screen.getByRole('status')).toHaveTextContent(/^Not solvable.*finish in a2/),
  );
});
