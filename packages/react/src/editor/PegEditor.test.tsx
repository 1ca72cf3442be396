import {
  createGame,
  defineBoard,
  formatJumps,
  formatPosition,
  play,
  positionOf,
  redo,
  restart,
  seek,
  solve,
  type Game,
} from '@peg/core';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef, StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { stopEventTimes } from '../../test/eventTimes.js';
import { gameAfter, holeIn, holesThatAre, midGame } from '../../test/games.js';
import { runTask } from '../search/runTask.js';
import { PegEditor, type PegEditorProps } from './PegEditor.js';

vi.mock('../search/runTask.js', { spy: true });
afterEach(() => void vi.mocked(runTask).mockReset());
stopEventTimes();

const button = (name: string | RegExp) => screen.getByRole('button', { name });
const hole = (id: string) => holeIn(document.body, id);
const pegs = () => holesThatAre(document.body, 'filled');
const says = (words: RegExp | string) =>
  waitFor(() => expect(screen.getByRole('status')).toHaveTextContent(words));

function setUp(props: PegEditorProps = {}) {
  const user = userEvent.setup();
  const changes: Game[] = [];
  const view = render(<PegEditor onChange={({ game }) => changes.push(game)} {...props} />, {
    wrapper: StrictMode,
  });
  async function press(...names: string[]) {
    for (const name of names) await user.click(/^[a-z]\d$/.test(name) ? hole(name) : button(name));
  }
  async function paste(text: string) {
    await user.click(screen.getByText('Paste or copy text'));
    await user.click(screen.getByRole('textbox'));
    await user.paste(text);
    await press('Read text');
  }
  return { user, changes, press, paste, ...view };
}

describe('editing', () => {
  test('each tap is one change, and undo and redo go through them', async () => {
    const { changes, press, user } = setUp();
    await press('a1', 'c5');
    expect(changes).toEqual([createGame({ empty: [] }), createGame({ empty: ['c5'] })]);
    await press('Undo', 'Undo', 'Undo');
    expect(changes.slice(2)).toEqual([changes[0], createGame()]);
    await user.keyboard('{Control>}y{/Control}');
    expect(pegs()).toHaveLength(15);
  });

  test('a history that the host keeps gives Undo back to a later editor', async () => {
    const onHistoryChange = vi.fn();
    const first = setUp({ onHistoryChange });
    await first.press('a1', 'English');
    first.unmount();
    const { press } = setUp({ defaultHistory: onHistoryChange.mock.lastCall![0].history });
    expect(pegs()).toHaveLength(32);
    await press('Undo');
    expect(pegs()).toHaveLength(15);
  });

  test.each([
    { defaultHistory: { versions: [createGame()], index: 1 } },
    { defaultHistory: { versions: [createGame()], index: 0 }, defaultGame: createGame() },
  ])('refuses a history that it cannot go on from %#', (props) => {
    expect(() => renderToString(<PegEditor {...props} />)).toThrow(/"defaultHistory"/);
  });

  test('a click with no press before it, as a screen reader sends, toggles too', () => {
    setUp();
    fireEvent.click(hole('a1'));
    expect(pegs()).toHaveLength(15);
  });

  test('chooses a board, then fills and clears it', async () => {
    const { press } = setUp();
    await press('English', 'Fill');
    expect(pegs()).toHaveLength(33);
    await press('Clear');
    await says('Add some pegs.');
    expect(button('Play')).toHaveAttribute('aria-disabled');
  });

  test.each(['english', 'triangle-4'])('the button of %s sets it out afresh', async (board) => {
    const drawn = createGame({ board, pegs: ['c3', 'c4'], goal: ['d4'] });
    const { changes, press } = setUp({ defaultGame: drawn });
    await press(board === 'english' ? 'English' : 'Triangle', 'Undo');
    expect(changes).toEqual([createGame({ board }), drawn]);
  });

  test('Undo brings back a drawn board that a board button replaced', async () => {
    const { changes, press } = setUp();
    await press('Holes', 'No hole, column 1, row 0', 'English', 'European', 'Undo', 'Undo');
    expect(changes[0].start.board.holes).toHaveLength(16);
    expect(changes.at(-1)).toEqual(changes[0]);
  });

  test('shows hole names while editing and while playing', async () => {
    const { press } = setUp({ showHoleNames: true });
    expect(screen.getByText('c5')).toBeInTheDocument();
    await press('Play');
    expect(screen.getByText('c5')).toBeInTheDocument();
  });

  test('sets and clears the goal', async () => {
    const { changes, press } = setUp();
    await press('Goal', 'a1');
    expect(hole('a1')).toHaveAccessibleName('a1, empty, goal');
    await press('Finish anywhere');
    expect(changes.map(({ goal }) => goal)).toEqual([['a1'], undefined]);
  });

  test('changes the lattice, and keeps the last hole', async () => {
    const board = defineBoard({ lattice: 'square', holes: ['a1', 'b1'] });
    const { changes, press } = setUp({ defaultGame: createGame({ board }) });
    await press('Holes', 'Triangles', 'b1', 'a1');
    expect(changes.at(-1)?.start.board).toMatchObject({
      lattice: 'triangular',
      holes: [{ id: 'a1' }],
    });
    expect(screen.getByText('A board needs at least one hole.')).toBeInTheDocument();
  });

  test('the grid is one tab stop, and the focus stays put while holes are renamed', async () => {
    const { user, press } = setUp({ defaultGame: createGame({ board: 'english' }) });
    await press('Holes');
    expect(screen.getByRole('application').querySelectorAll('[tabindex="0"]')).toHaveLength(1);
    act(() => (hole('c1') as SVGElement).focus());
    await user.keyboard('{ArrowUp}');
    expect(document.activeElement).toHaveAccessibleName('No hole, column 3, row 0');
    await user.keyboard('{Enter}');
    expect(document.activeElement).toHaveAccessibleName('c1, empty');
    expect(screen.getByText('Added 1 hole.').closest('[aria-live]')).toHaveTextContent(
      '32 pegs in 34 holes',
    );
    await user.keyboard(' ');
    expect(document.activeElement).toHaveAccessibleName('No hole, column 3, row 0');
    expect(button('English')).toHaveAttribute('aria-pressed', 'true');
  });
});

describe('the verdict', () => {
  test('leads jump by jump to a win, with one search', async () => {
    const { press } = setUp({ defaultGame: createGame({ pegs: ['a2', 'a3', 'b2'] }) });
    await says('Solvable in 2 jumps.');
    await press('Show next jump');
    await says('Jump from a3 to a1.');
    await press('Make this jump', 'Make this jump');
    await says('Solved, with 1 peg left.');
    await press('Done');
    await says('already won');
    expect(runTask).toHaveBeenCalledTimes(1);
  });

  test('gives the best finish of a lost position, and never calls its jump a win', async () => {
    const { press } = setUp({ defaultGame: createGame({ pegs: ['a2', 'a3', 'e5'] }) });
    await says('Not solvable. The best finish leaves 2 pegs.');
    await press('Show next jump');
    await says(/^Not solvable. Jump from/);
  });

  test('heeds the goal', async () => {
    const { press } = setUp();
    await says('Solvable in 13 jumps.');
    await press('Goal', 'a2');
    await says('Not solvable.');
  });

  // The page remembers verdicts, so each of these needs a position of its own.
  const setUpOn = (board: string) => setUp({ defaultGame: createGame({ board }) });

  test('shows progress, and drops an answer that comes after an edit', async () => {
    let answer = (_result: never): void => void _result;
    vi.mocked(runTask).mockImplementationOnce((_name, _input, options) => {
      options?.onProgress?.({ positions: 5000, elapsedMs: 400 });
      return new Promise((resolve) => (answer = resolve));
    });
    const { press } = setUpOn('triangle-6');
    await screen.findByText('5,000 positions tried');
    await press('a1');
    expect(vi.mocked(runTask).mock.calls[0][2]?.signal?.aborted).toBe(true);
    await says('Not solvable.');
    await act(async () => answer({ status: 'solved', jumps: [] } as never));
    expect(screen.getByRole('status')).toHaveTextContent('Not solvable.');
  });

  test.each([
    ['time', 'triangle-7', { timeLimitMs: 60_000, memoryLimitMb: undefined }],
    ['memory', 'triangle-9', { timeLimitMs: undefined, memoryLimitMb: 1024 }],
  ] as const)(
    'a longer search raises the limit on %s, if that was met',
    async (limit, board, raised) => {
      vi.mocked(runTask).mockResolvedValueOnce({ status: 'unknown', limit });
      const { press } = setUpOn(board);
      await says('reached its limit');
      await press('Search longer');
      await says('Solvable');
      expect(vi.mocked(runTask).mock.calls.map((call) => call[2])).toMatchObject([
        { timeLimitMs: undefined, memoryLimitMb: undefined },
        raised,
      ]);
    },
  );

  test('offers another try when the solver cannot load', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    vi.mocked(runTask).mockRejectedValueOnce(new Error('offline'));
    const { press } = setUpOn('triangle-8');
    await says('could not run');
    await press('Try again');
    await says('Solvable');
    logged.mockRestore();
  });
});

describe('following a solution', () => {
  const sheet = () => document.querySelector('body > [data-part="solution-sheet"]');
  const captions = () => [...sheet()!.querySelectorAll('figcaption')].map((one) => one.textContent);

  test('goes forward and back, and an edit ends it until it is undone', async () => {
    const { press, changes } = setUp();
    await says('Solvable');
    await press('Show next jump');
    expect(changes).toEqual([]);
    expect(button('Make this jump')).toHaveFocus();
    await press('Make this jump', 'Make this jump', 'Previous');
    expect(pegs()).toHaveLength(13);
    await screen.findByText('Jump 2 of 13');
    await press('e5');
    expect(screen.queryByRole('button', { name: 'Make this jump' })).toBeNull();
    await press('Undo');
    await screen.findByText('Jump 2 of 13');
  });

  test('the solver goes on from where pasted jumps stop', async () => {
    const { press } = setUp({ defaultGame: restart(gameAfter('c3-a1')) });
    await press('Show next jump');
    await says('Jump from c3 to a1.');
    await screen.findByText('Jump 1 of 13');
  });

  test('warns of pasted jumps that throw a win away', async () => {
    const lost = play(createGame({ pegs: ['a2', 'a3', 'b2'] }), { from: 'a2', to: 'a4' });
    const { press } = setUp({ defaultGame: restart(lost) });
    await press('Show next jump');
    await says('These jumps do not lead to a win. Jump from a2 to a4.');
  });

  test('prints every jump from the start, and leaves nothing in the page', async () => {
    let printed;
    vi.stubGlobal('print', () => (printed = captions()));
    const { press } = setUp({
      defaultGame: createGame({ pegs: ['a2', 'a3', 'b2'], goal: ['c3'] }),
    });
    await says('Solvable');
    await press('Show next jump', 'Make this jump');
    expect(sheet()).toBeNull();
    await press('Print');
    expect(printed).toEqual(['1 a3 to a1', '2 a1 to c3', 'Solved, with 1 peg left.']);
    const diagrams = [...sheet()!.querySelectorAll('figure')].slice(1);
    expect(diagrams.map((one) => holesThatAre(one, 'filled').join())).toEqual([
      'a2,b2,a3',
      'a1,b2',
      'c3',
    ]);
    expect(sheet()).not.toBeVisible();
    await press('Done');
    expect(sheet()).toBeNull();
    vi.unstubAllGlobals();
  });

  test('the browser’s own Print gets the sheet, which lists the jumps of a large board', async () => {
    const { press } = setUp({
      defaultGame: createGame({ board: 'triangle-17', pegs: ['a2', 'a3', 'b2'] }),
    });
    await says('Solvable');
    await press('Show next jump');
    fireEvent(window, new Event('beforeprint'));
    expect(captions()).toEqual(['Solved, with 1 peg left.']);
    expect(sheet()!.querySelectorAll('li')).toHaveLength(2);
  });
});

describe('text', () => {
  test('jumps from a book are handed on ready to redo', async () => {
    const onPlay = vi.fn();
    const { paste, press } = setUp({ onPlay });
    await paste('4 to 1, 6 to 4');
    await press('Play');
    expect(onPlay).toHaveBeenCalledOnce();
    expect(redo(redo(onPlay.mock.calls[0][0].game))).toEqual(gameAfter('a3-a1 c3-a3'));
  });

  test('Show next jump follows a pasted solution, and Make this jump keeps all of it', async () => {
    // The solver can begin with only one of these.
    for (const begun of [gameAfter('a3-a1'), gameAfter('c3-a1')]) {
      const { jumps } = await solve(positionOf(begun));
      const solution = jumps.reduce(play, begun);
      const { press, changes, unmount } = setUp({ defaultGame: restart(solution) });
      await press('Show next jump', 'Make this jump', 'Make this jump');
      expect(changes).toEqual([seek(solution, 1), seek(solution, 2)]);
      unmount();
    }
  });

  test('a solution pasted as text is the one that is followed and handed on', async () => {
    const begun = gameAfter('c3-a1');
    const solution = (await solve(positionOf(begun))).jumps.reduce(play, begun);
    const onPlay = vi.fn();
    const { paste, press } = setUp({ onPlay });
    await paste(formatJumps(solution.jumps));
    await press('Show next jump');
    await says('Jump from c3 to a1.');
    await press('Make this jump', 'Play');
    expect(onPlay.mock.calls[0][0].game).toEqual(seek(solution, 1));
  });

  test('pasted jumps that do not win are followed too', async () => {
    const begun = gameAfter('a3-a1 c3-a3 a4-a2');
    const { press, changes } = setUp({ defaultGame: restart(begun) });
    await press('Show next jump', ...Array(3).fill('Make this jump'));
    expect(changes).toEqual([1, 2, 3].map((cursor) => seek(begun, cursor)));
  });

  test('a goal that is out of reach is named', async () => {
    setUp({ defaultGame: createGame({ goal: ['a2'] }) });
    await says('Not solvable. The goal is to finish in a2.');
  });

  test('Play carries on with the game that was being tried', async () => {
    const { press } = setUp();
    await press('Play');
    for (const id of ['a3', 'a1']) fireEvent.click(hole(id));
    await press(/^Back to (the )?edit/, 'Play');
    expect(pegs()).toHaveLength(13);
    // Nor is it lost to a try at another position, or to the solver.
    await press('Back to the editor', 'e5', 'Play', 'Back to the editor', 'Undo', 'Play');
    expect(pegs()).toHaveLength(13);
    await press('c3', 'a3', 'Back to the editor', 'Solve');
    await screen.findByText(/of 13 jumps/);
    await press('Back to my game');
    expect(pegs()).toEqual(positionOf(gameAfter('a3-a1 c3-a3')).pegs);
  });

  test('an ambiguous diagram changes nothing until a reading is chosen', async () => {
    const { paste, press, changes } = setUp();
    await paste('a\na a\nb a b\na b a a\na a b b a');
    expect(changes).toEqual([]);
    await press('Triangle board, 5 pegs drawn as b');
    expect(pegs()).toEqual(['a3', 'c3', 'b4', 'c5', 'd5']);
  });

  test('jumps for another board are offered under its name', async () => {
    const { paste, press } = setUp({ defaultGame: createGame({ board: 'english' }) });
    await paste('4-1, 6-4, 15-6, 3-10');
    await press('4 jumps on the Triangle board, beginning a3-a1, c3-a3, e5-c3');
    expect(pegs()).toHaveLength(14);
  });

  test.each([
    ['.\nxx\nxxx\nxxx\nxxxxx', /where the Triangle board has 4.*Mend the row\.$/],
    ['d2-d4', /no hole "d2" on the Triangle board\. Jumps start from the position shown/],
  ])('the error for %j speaks to a player', async (text, words) => {
    await setUp().paste(text);
    expect(screen.getByText(words)).toBeVisible();
  });

  test('offers a Pegs ID only for a position that Pegs opens', async () => {
    const { press, user } = setUp({ defaultGame: createGame({ board: 'english' }) });
    await user.click(screen.getByText('Paste or copy text'));
    expect(button('Copy Pegs ID')).toBeVisible();
    await press('Fill');
    expect(screen.queryByRole('button', { name: 'Copy Pegs ID' })).toBeNull();
  });

  test('the text is still there after its sheet has been closed', async () => {
    const { paste, press } = setUp();
    await paste('not yet a diagram');
    await press('Close Paste or copy text', 'Paste or copy text');
    expect(screen.getByRole('textbox')).toHaveValue('not yet a diagram');
  });

  test('bad text loses nothing, and is shown only as text', async () => {
    const text = '<b>hello</b>';
    const { paste, changes, container } = setUp();
    await paste(text);
    expect(screen.getByRole('textbox')).toHaveValue(text);
    expect(screen.getByRole('textbox')).toBeInvalid();
    expect(container.querySelector('b')).toBeNull();
    expect(changes).toEqual([]);
  });

  test('copies to the clipboard, or shows the text when that is blocked', async () => {
    const { press, user } = setUp({ defaultGame: midGame() });
    const diagram = formatPosition(positionOf(midGame()));
    await user.click(screen.getByText('Paste or copy text'));
    await press('Copy diagram');
    expect(await navigator.clipboard.readText()).toBe(diagram);
    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('denied'));
    await press('Copy diagram');
    expect(screen.getByRole('textbox', { name: /clipboard is blocked/ })).toHaveValue(diagram);
  });
});

describe('hosting', () => {
  test('Solve hands on the position shown as a start', async () => {
    const onSolve = vi.fn();
    await setUp({ defaultGame: midGame(), onSolve }).press('Solve');
    expect(onSolve.mock.calls).toEqual([
      [{ game: createGame({ pegs: positionOf(midGame()).pegs }) }],
    ]);
  });

  test('with no handlers it plays in place, and comes back to the same draft', async () => {
    const { press, changes } = setUp();
    await press('Play', 'a3', 'a1');
    expect(pegs()).toHaveLength(13);
    await press('Back to the editor');
    expect([pegs().length, changes.length]).toEqual([14, 0]);
    expect(hole('a1')).toHaveFocus();
    await press('Solve');
    expect(await screen.findByText(/of 13 jumps/)).toBeInTheDocument();
  });

  test('takes messages, a class and a ref, and renders on the server', () => {
    const ref = createRef<HTMLDivElement>();
    render(<PegEditor ref={ref} className="mine" messages={{ editorPlay: 'Jouer' }} />);
    expect(ref.current).toHaveClass('mine');
    expect(ref.current).toContainElement(button('Jouer'));
    const markup = renderToString(<PegEditor />);
    expect(markup.match(/data-filled/g)).toHaveLength(14);
    expect(markup).not.toContain('style=');
  });

  test.each([
    [{ onPlay: 'go' }, /"onPlay" must be a function/],
    [{ defaultGame: {} }, /"defaultGame" is not a playable game/],
    [{ storageKey: 'draft' }, /no prop "storageKey"/],
  ])('refuses %j', (props, error) => {
    expect(() => renderToString(<PegEditor {...(props as object)} />)).toThrow(error);
  });
});
