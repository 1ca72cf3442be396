import {
  createGame,
  defineBoard,
  parseGame,
  play,
  positionOf,
  traditionalBoardIds,
  withFinish,
} from '@peg/core';
import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, it, vi } from 'vitest';
import { mount } from '../../test/coach/mount.js';
import {
  gameAfter,
  holeIn,
  holesThatAre,
  inReverse,
  midGame,
  stuckGame,
  wonGame,
} from '../../test/games.js';
import * as ui from '../index.js';
import { recall, remember } from '../search/findings.js';
import { diagramSvg } from '../svg/index.js';

const ALL = ['families', 'diagonal', 'reverse'];
const reverseGame = (setup) => createGame({ ...setup, direction: 'reverse' });
const press = (words) => fireEvent.click(screen.getByText(words));
const tap = (...holes) => holes.forEach((id) => fireEvent.click(holeIn(document.body, id)));
const part = (name) => document.querySelector(`[data-part="${name}"]`);
const see = (words) => waitFor(() => expect(document.body).toHaveTextContent(words));
const pegsIn = (name) => part(name).querySelectorAll('[data-part="peg"]').length;

describe('diagonal play', () => {
  it('offers, speaks and plays a diagonal jump', async () => {
    const game = createGame({ board: 'english-diagonal', empty: ['c3'] });
    const { hole } = mount(null, game);
    expect(part('board')).toHaveAccessibleName(/also jump diagonally/);
    expect(hole('e5')).toHaveAccessibleName('e5, peg, can jump to c3');
    tap('e5', 'c3');
    await see('e5 jumped over d4 to c3. 31 pegs left.');
  });

  it('keeps a peg in hand through a run of diagonal and straight jumps', async () => {
    const game = createGame({ board: 'english-diagonal', pegs: ['c3', 'd4', 'e4', 'd2'] });
    render(<ui.PegBoard defaultGame={game} jumpRuns />);
    await act(() => vi.dynamicImportSettled());
    tap('c3', 'e5', 'e3', 'c1');
    expect(holesThatAre(document.body, 'filled')).toEqual(['c1']);
  });

  it('engraves diagonal lines only on a diagonal board', () => {
    const lines = (board) =>
      /lines"[^>]* d="(.*?)"/.exec(diagramSvg({ position: createGame({ board }).start }))[1];
    expect(lines('square-3-diagonal')).toContain('M0 0L200 200');
    expect(lines('square-3-diagonal')).toContain('M200 0L0 200');
    expect(lines('square-3')).not.toMatch(/M0 0L200 200|M200 0L0 200/);
  });

  it('explains a lost start with no word of colours', async () => {
    const game = createGame({ board: 'square-4-diagonal', pegs: ['a1', 'b2', 'a4', 'd1'] });
    const { state } = mount(<ui.StartGuide />, game);
    await act(() => state().solve());
    await see(/The proof|finer count/);
    expect(document.body).not.toHaveTextContent('three-colour test');
  });
});

describe('reverse play', () => {
  it('takes pegs from a full cup, and puts them back on Undo', async () => {
    const { state, container } = mount(<ui.PegCup />, reverseGame());
    expect(part('board')).toHaveAttribute('data-direction', 'reverse');
    expect(part('board')).toHaveAccessibleName(/Reverse play/);
    expect([pegsIn('board'), pegsIn('cup')]).toEqual([1, 13]);
    tap('a1', 'a3');
    expect(holesThatAre(container, 'filled')).toEqual(['a2', 'a3']);
    expect([pegsIn('board'), pegsIn('cup')]).toEqual([2, 12]);
    expect(part('cup')).toHaveAccessibleName('Cup, holding 12 pegs');
    expect(container.querySelector('.peg-taken')).toBeNull();
    await see('a1 jumped to a3, and left a peg in a2. 13 empty holes left.');
    act(() => state().undo());
    expect([pegsIn('board'), pegsIn('cup')]).toEqual([1, 13]);
    expect(container.querySelector('.peg-taken')).not.toBeNull();
    await see('14 empty holes left.');
  });

  it('refuses a jump over a peg, and says why', () => {
    const onJumpRefused = vi.fn();
    const game = reverseGame({ pegs: ['a1', 'a2'] });
    render(<ui.PegBoard defaultGame={game} onJumpRefused={onJumpRefused} />);
    tap('a1', 'a3');
    expect(onJumpRefused).toHaveBeenCalledWith({
      from: 'a1',
      to: 'a3',
      reason: 'peg-between',
      game,
    });
  });

  it.each([
    [inReverse(wonGame()), 'Every hole filled but one'],
    [inReverse(stuckGame(3)), '3 empty holes left'],
    [withFinish(inReverse(wonGame()), ['a1']), 'Every hole filled but c5, which was not the goal'],
    [withFinish(inReverse(wonGame()), ['c5']), 'Every hole filled but one'],
  ])('says how a game ended: %#', async (game, words) => {
    mount(<ui.GameMessage />, game);
    await see(words);
  });

  it("uses a host's reverse strings, and not its classic ones", async () => {
    const messages = { endOnePeg: 'Ein Stift!', reverseWon: 'Ein Loch!' };
    render(
      <ui.PegProvider defaultGame={inReverse(wonGame())} messages={messages}>
        <ui.GameMessage />
      </ui.PegProvider>,
    );
    expect(document.body).not.toHaveTextContent('Ein Stift!');
    await see('Ein Loch!');
  });

  it('is hinted and solved', async () => {
    const { state } = mount(<ui.GameMessage />, inReverse(midGame()));
    await act(() => state().hintJump());
    act(() => state().play(state().hinted));
    act(() => state().setSpeed(256));
    await act(() => state().solve());
    await see('Every hole filled but one');
    expect(positionOf(state().game).pegs).toHaveLength(14);
  });

  it('hints at the jump at once when there is only one peg', async () => {
    const { state } = mount(<ui.GameMessage />, reverseGame());
    await act(() => state().hint());
    await see('Jump from a1 to');
    act(() => state().play(state().hinted));
    await act(() => state().hint());
    await see('Try the peg in');
  });

  it('keeps its findings apart from those of the same pegs played forwards', () => {
    const game = reverseGame({ board: 'triangle-9' });
    remember(game.start, undefined, { winnable: true, line: [] });
    expect(recall(game.start, { direction: 'forward' })).toBeDefined();
    expect(recall(game.start, game)).toBeUndefined();
  });

  it('is coached', async () => {
    const { state, hole } = mount(<ui.Coach />, reverseGame());
    await see('You can still win.');
    tap('a1');
    await waitFor(() => expect(hole('a3')).toHaveAccessibleName(/, safe$/));
    act(() => state().load(reverseGame({ board: 'triangle-4', pegs: ['a1'] })));
    await see('No win from here.');
    await see('You can still finish with 3 empty holes.');
  });

  it('is reviewed by its empty holes', async () => {
    const { state } = mount(<ui.GameReview />, reverseGame());
    // The first jump on offer each time soon loses.
    for (let hole; (hole = holesThatAre(document.body, 'movable')[0]);) {
      tap(hole);
      tap(holesThatAre(document.body, 'target')[0]);
    }
    const left = 15 - positionOf(state().game).pegs.length;
    press('Review game');
    await see('lost the game.');
    await see('Fewest empty holes still possible');
    await see(`${left} empty holes left`);
    await screen.findByLabelText(/^Best finish: 1 empty hole at first/);
  });

  it('begins from a chosen peg, and aims to leave a chosen hole empty', async () => {
    const parts = (
      <>
        <ui.GameMessage />
        <ui.StartGuide />
      </>
    );
    const { state, container, hole } = mount(parts, reverseGame());
    act(() => state().chooseStart());
    await see('Choose the hole for the first peg.');
    expect(holesThatAre(container, 'filled')).toEqual([]);
    fireEvent.pointerOver(hole('b3'));
    await see('From a peg in b3, the last empty hole can be c5.');
    tap('b3');
    await see('Where should the last gap be?');
    await screen.findByText('c5', { selector: 'button *' });
    tap('c5');
    expect(state().game).toEqual(withFinish(reverseGame({ pegs: ['b3'] }), ['c5']));
    expect(container.querySelectorAll('.peg-hole-goal')).toHaveLength(1);
    expect(hole('c5').querySelector('.peg-hole-goal')).toHaveAttribute('stroke-dasharray');
    press('Anywhere');
    expect(state().game.goal).toBeUndefined();
  });

  it('explains an impossible start by its empty holes, and offers another', async () => {
    const parts = (
      <>
        <ui.GameMessage />
        <ui.StartGuide />
      </>
    );
    const { state } = mount(parts, reverseGame({ board: 'triangle-4', pegs: ['a1'] }));
    await act(() => state().solve());
    await see('From a peg in a1, no game fills every hole but one.');
    await see('3, 3 and 3 empty holes');
    press('Try a new game from a2');
    expect(state().game).toEqual(reverseGame({ board: 'triangle-4' }));
  });

  it('is saved with its board and its direction', async () => {
    const game = reverseGame({ board: 'english-diagonal', pegs: ['c3'] });
    render(<ui.PegBoard defaultGame={game} storageKey="variant" />);
    tap('c3', 'e5');
    await waitFor(() =>
      expect(parseGame(localStorage.getItem('variant'))).toEqual(
        play(game, { from: 'c3', to: 'e5' }),
      ),
    );
  });

  it('is named in a diagram, which refuses any other direction', () => {
    const { start } = reverseGame();
    const diagram = (direction) =>
      renderToStaticMarkup(<ui.PegDiagram position={start} direction={direction} />);
    expect(diagram('reverse')).toContain('Reverse play');
    expect(diagram('forward')).not.toContain('Reverse play');
    expect(diagramSvg({ position: start, direction: 'reverse' })).toContain('Reverse play');
    expect(() => diagram('backwards')).toThrow('"direction" cannot take "backwards"');
  });
});

describe('the chooser', () => {
  const boardId = (state) => state().game.start.board.id;
  const labels = () =>
    [...document.querySelectorAll('.peg-boards button')].map((it) => it.textContent);
  const step = (scope, name) => fireEvent.click(within(scope).getByLabelText(name));

  it('names every traditional board differently, in any language', () => {
    expect(new Set(traditionalBoardIds.map((id) => ui.boardTitle(id))).size).toBe(
      traditionalBoardIds.length,
    );
    const custom = defineBoard({ lattice: 'diagonal', holes: ['a1', 'b2', 'c3'] });
    expect(
      ['triangle-5', 'rectangle-6x4', 'cross-2-diagonal', custom].map((it) => ui.boardTitle(it)),
    ).toEqual(['Triangle 5', 'Rectangle 6×4', 'English, diagonal', 'Custom, diagonal']);
    expect(ui.boardTitle('star-37', { boardName: () => 'Stern' })).toBe('Stern 37');
  });

  it('offers nothing new unless it is asked to', () => {
    mount(<ui.ControlPanel />, createGame({ board: 'square-6' }));
    expect(labels().join()).toBe(
      'Triangle,English,European,Wiegleb,Diamond,Asymmetric,Square,Hexagon',
    );
    expect(document.querySelector('[role="switch"], input')).toBeNull();
  });

  it('tells listed boards of one family apart', () => {
    mount(<ui.ControlPanel boards={['square-6', 'square-8', 'english-diagonal', 'star-37']} />);
    expect(labels()).toEqual(['Square 6', 'Square 8', 'English, diagonal', 'Star']);
  });

  it('opens a family at the size that the host lists', () => {
    const panel = <ui.ControlPanel boards={['english', 'square-8']} variants={ALL} />;
    const { state } = mount(panel);
    expect(labels().slice(0, 3)).toEqual(['English', 'Triangle', 'Square']);
    press('Square');
    expect(boardId(state)).toBe('square-8');
  });

  it('opens a different board from each button, and marks that button', () => {
    const { state } = mount(<ui.ControlPanel controls={['boards']} variants={ALL} />);
    const opened = labels().map((label) => {
      press(label);
      expect(document.querySelector('.peg-boards [aria-pressed="true"]').textContent).toBe(label);
      return boardId(state);
    });
    expect(new Set(opened).size).toBe(14);
  });

  it('steps a rectangle through a square, and a star by its holes', () => {
    const { state } = mount(
      <ui.ControlPanel variants={ALL} />,
      createGame({ board: 'rectangle-4x3' }),
    );
    const height = () => document.querySelector('[role="group"][aria-label="Height"]');
    step(height(), 'Larger');
    expect(boardId(state)).toBe('square-4');
    step(height(), 'Larger');
    expect(boardId(state)).toBe('rectangle-4x5');
    press('Star');
    step(document.body, 'Smaller');
    expect(boardId(state)).toBe('star-13');
  });

  it('keeps both rules through a change of board or size', () => {
    const { state } = mount(<ui.ControlPanel variants={ALL} />);
    expect(screen.getByText('Diagonal jumps').parentElement).toHaveAttribute('aria-disabled');
    for (const words of ['Reverse play', 'English', 'Diagonal jumps', 'Square']) press(words);
    step(document.body, 'Smaller');
    expect(state().game).toEqual(reverseGame({ board: 'square-5-diagonal' }));
  });

  it.each([
    ['Reverse play', false],
    ['Diagonal jumps', false],
    ['Rhombus', false],
    ['Reverse play', true],
  ])('takes back a press of %s, with keepLines %s', (words, keepLines) => {
    const game = gameAfter('c1-c3', { board: 'square-4', empty: ['c3'] });
    const parts = (
      <ui.ControlPanel controls={['boards']} variants={ALL}>
        <ui.BackToMyGame />
      </ui.ControlPanel>
    );
    const { state } = mount(parts, game, keepLines);
    press(words);
    expect(state().game.jumps).toEqual([]);
    press(keepLines ? words : 'Back to my game');
    expect(state().game).toEqual(game);
  });

  it('refuses a variant that it does not know', () => {
    expect(() => renderToStaticMarkup(<ui.PegSolitaire variants={['backwards']} />)).toThrow(
      '"variants" cannot take "backwards"',
    );
  });
});

it('writes no digit and no separator outside a message', async () => {
  const messages = {
    number: ({ value }) => '٠١٢٣٤٥٦٧٨٩'[value],
    movesJump: ({ jump }) => `→${jump.to}`,
    timerTime: () => 'now',
    markedHoleLabel: ({ label, marks }) => [label, ...marks].join('、'),
  };
  const marks = [{ kind: 'ring', hole: 'b2' }];
  render(<ui.PegSolitaire defaultGame={gameAfter('a3-a1')} showTimer {...{ messages, marks }} />);
  await see('١ →a1');
  await waitFor(() => expect(document.querySelector('[role="timer"]')).toHaveTextContent('now'));
  expect(screen.getByPlaceholderText('٥')).toHaveValue(null);
  expect(holeIn(document.body, 'b2')).toHaveAccessibleName(/、ring on b2$/);
});
