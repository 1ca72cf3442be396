import { createGame, defineBoard, positionOf, seek, serializeGame, statusOf } from '@peg/core';
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { holeIn, holesThatAre } from '../../test/games.js';
import { PegEditor } from './PegEditor.js';

/** Holes by their names, and buttons by their text. */
function press(...names) {
  for (const name of names) {
    fireEvent.click(/^[a-z]\d$/.test(name) ? holeIn(document.body, name) : screen.getByText(name));
  }
}

const pegs = () => holesThatAre(document.body, 'filled');
const says = (words) => waitFor(() => expect(screen.getByRole('status')).toHaveTextContent(words));

/** Returns the games that the editor goes through. */
function setUp(setup, props = {}) {
  const changes = [];
  const onChange = ({ game }) => changes.push(game);
  render(<PegEditor defaultGame={createGame(setup)} onChange={onChange} {...props} />);
  return changes;
}

function paste(text) {
  press('Paste or copy text');
  fireEvent.change(screen.getByRole('textbox'), { target: { value: text } });
  press('Read text');
}

describe('diagonal jumps', () => {
  test('the switch keeps the drawing, changes the verdict, and can be undone', async () => {
    const drawn = { pegs: ['c3', 'd4'], goal: ['e5'] };
    const changes = setUp({ board: 'english', ...drawn });
    await says('Not solvable.');
    press('Diagonal jumps');
    await says('Solvable in 1 jump.');
    expect(screen.getByText('2 pegs in 33 holes · diagonal · goal e5')).toBeVisible();
    press('Undo');
    expect(changes).toEqual(
      ['english-diagonal', 'english'].map((board) => createGame({ board, ...drawn })),
    );
  });

  test('they outlast a change of shape, and a board of one’s own can have them', () => {
    const holes = ['a1', 'b1', 'b2', 'c3'];
    const changes = setUp({ board: defineBoard({ lattice: 'square', holes }), pegs: ['a1'] });
    press('Diagonal jumps', 'Holes', 'Squares', 'b1');
    expect(changes.map(({ start }) => [start.board.lattice, start.pegs])).toEqual([
      ['diagonal', ['a1']],
      ['diagonal', ['a1']],
    ]);
  });

  test('a pasted diagonal jump is followed', async () => {
    setUp({ board: 'english-diagonal', pegs: ['c3', 'd4'] });
    paste('c3-e5');
    press('Show next jump');
    await says('Jump from c3 to e5.');
  });
});

test.each([
  ['english', 'd2-d4, b4-d2, f5-d3, a3-c3', /^4 jumps.*, with diagonals, beginning/, 28],
  ['triangle-5', 'a1-a3, a3-c3, c3-a1, b3-b5', /^4 jumps, in reverse, beginning/, 5],
])('on %s, jumps that need other rules are offered with them', (board, text, words, pegsAtEnd) => {
  const changes = setUp({ board });
  paste(text);
  expect(screen.getByText(/meant for other rules/)).toBeVisible();
  expect(changes).toEqual([]);
  press(words);
  expect(positionOf(seek(changes[0], 4)).pegs).toHaveLength(pegsAtEnd);
});

describe('reverse play', () => {
  const reverse = { direction: 'reverse' };

  test('the switch is one edit, and other edits and boards keep the direction', () => {
    const changes = setUp({});
    press('Reverse play', 'a2', 'English', 'Undo', 'Undo', 'Undo');
    expect(changes.slice(0, 3)).toEqual([
      createGame(reverse),
      createGame({ ...reverse, pegs: ['a1', 'a2'] }),
      createGame({ ...reverse, board: 'english' }),
    ]);
    expect(changes.at(-1)).toEqual(createGame());
  });

  test('leads to a figure, says where each new peg goes, and prints it', async () => {
    setUp({ ...reverse, pegs: ['a1'], goal: ['a2', 'a3'] });
    await says('Solvable in 1 jump.');
    press('Show next jump');
    await says('Jump from a1 to a3. Then put a peg in a2.');
    press('Make this jump');
    await says('Solved, with 13 holes empty.');
    fireEvent(window, new Event('beforeprint'));
    const sheet = document.querySelector('[data-part="solution-sheet"]');
    expect(sheet).toHaveTextContent(/1 jump to win.*Reverse play.*a1 to a3.*13 holes empty/);
    const diagrams = [...sheet.querySelectorAll('figure')].slice(1);
    expect(diagrams.map((one) => holesThatAre(one, 'filled').join())).toEqual(['a1', 'a2,a3']);
  });

  test('the same pegs get a verdict for each direction', async () => {
    setUp({ empty: ['a2', 'a3', 'e5'] });
    await says(/solvable/i);
    press('Reverse play');
    await says('Not solvable. The best finish leaves 2 holes empty.');
    press('Fill');
    await says('Take some pegs away.');
  });

  test('Search longer goes on in reverse', async () => {
    setUp({ ...reverse, board: 'triangle-6' }, { searchLimits: { timeLimitMs: 0 } });
    await says('reached its limit');
    press('Search longer');
    await says('Solvable in 19 jumps.');
  });

  test('Mark all and one tap choose the hole to leave empty', async () => {
    const changes = setUp(reverse);
    press('Goal', 'Mark all', 'a1');
    expect(changes.at(-1).goal).toHaveLength(14);
    await says('Solvable in 13 jumps.');
  });

  test('pasted jumps are read in reverse, and a fault is told in its terms', () => {
    const onPlay = vi.fn();
    setUp(reverse, { onPlay });
    paste('a1-a3, a3-a1');
    expect(screen.getByText(/There is a peg in a2, and a reverse jump/)).toBeVisible();
    fireEvent.change(screen.getByRole('textbox'), { target: { value: 'a1-a3, a3-c3' } });
    press('Read text', 'Play');
    const { game } = onPlay.mock.lastCall[0];
    expect([game.direction, statusOf(seek(game, 2))]).toEqual(['reverse', 'playing']);
  });

  test('a saved game brings its direction, and Pegs, which has no reverse, gets no ID', () => {
    const changes = setUp({ board: 'english' });
    const saved = createGame({ ...reverse, board: 'english', pegs: ['d4', 'd5'] });
    paste(serializeGame(saved));
    expect(changes).toEqual([saved]);
    expect(screen.queryByText('Copy Pegs ID')).toBeNull();
  });

  test('each reading of a doubtful diagram is in reverse', () => {
    const changes = setUp(reverse);
    paste('o\n* o\n* o o\no o o o\no o o o o');
    press(/2 pegs drawn as \*, in reverse/);
    expect(changes).toEqual([createGame({ ...reverse, pegs: ['a2', 'a3'] })]);
  });

  test('it is tried out in place', () => {
    setUp(reverse);
    press('Play', 'a1', 'a3');
    expect(pegs()).toEqual(['a2', 'a3']);
  });
});
