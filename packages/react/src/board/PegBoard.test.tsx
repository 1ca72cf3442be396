import { createGame, defineBoard, getBoard } from '@peg/core';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, vi } from 'vitest';
import { holeIn, holesThatAre, midGame } from '../../test/games.js';
import { createPegStore, PegBoard, PegProvider, useMarks, usePegStore } from '../index.js';
import { holeAfterKey, nextAmong } from './navigation.js';

function mount(props = {}, defaultGame = createGame()) {
  const store = createPegStore({ defaultGame });
  const { container, rerender } = render(<PegBoard store={store} {...props} />);
  return {
    container,
    state: store.getState,
    update: (more) => rerender(<PegBoard store={store} {...more} />),
    press: (...holes) => holes.forEach((hole) => fireEvent.click(holeIn(container, hole))),
    kinds: () =>
      [...container.querySelectorAll('[data-part="mark"]')].map(({ dataset }) => dataset.kind),
  };
}

describe('input', () => {
  it('selects a peg, shows its landings, and jumps', () => {
    const onGameChange = vi.fn();
    const { container, press, state } = mount({ onGameChange });
    press('a3');
    expect(holesThatAre(container, 'target')).toEqual(['a1']);
    press('a1');
    expect(container.querySelector('[data-at="a1"]')).toHaveAttribute('data-origin', 'a3');
    const jump = { from: 'a3', over: 'a2', to: 'a1' };
    expect(onGameChange.mock.calls).toEqual([
      [{ game: state().game, cause: 'play', status: 'playing', jump }],
    ]);
    act(() => state().undo());
    expect(onGameChange).toHaveBeenLastCalledWith(expect.objectContaining({ cause: 'undo', jump }));
  });

  it('reports each press, and each refused jump with its reason', () => {
    const [onHolePress, onJumpRefused] = [vi.fn(), vi.fn()];
    const { press } = mount({ onHolePress, onJumpRefused });
    press('e5', 'a3', 'c3', 'c3', 'a3', 'a5', 'a3', 'e5');
    expect(onHolePress.mock.calls.map(([{ hole }]) => hole).join(' ')).toBe(
      'e5 a3 c3 c3 a3 a5 a3 e5',
    );
    expect(onJumpRefused.mock.calls.flat()).toMatchObject([
      { from: 'a3', to: 'a5', reason: 'landing-filled' },
      { from: 'a3', to: 'e5', reason: 'not-in-line' },
    ]);
  });

  it('takes none when read-only', () => {
    const { container, press, state } = mount({ readOnly: true });
    press('a3', 'a1');
    expect(state().game.cursor).toBe(0);
    expect(container.querySelector('[tabindex]')).toBeNull();
  });

  it('moves by arrow key to the edge, and leaps only between islands', () => {
    const english = getBoard('english');
    const after = (hole, key) => holeAfterKey(english, hole, key, false);
    expect([
      after('d4', 'ArrowUp'),
      after('a3', 'ArrowUp'),
      after('e1', 'ArrowRight'),
      after('d4', 'End'),
      after('d4', 'x'),
    ]).toEqual(['d3', 'a3', 'e1', 'e7', undefined]);
    expect(
      holeAfterKey(
        defineBoard({ lattice: 'square', holes: ['a1', 'e4'] }),
        'a1',
        'ArrowDown',
        true,
      ),
    ).toBe('e4');
    expect(nextAmong(english, 'd6', ['d2', 'b4', 'd6'], false)).toBe('d2');
  });
});

describe('marks', () => {
  const marks = [
    { kind: 'arrow', from: 'a3', to: 'a1' },
    { kind: 'ring', hole: 'c3', tone: 'bad', description: 'a trap' },
    { kind: 'label', hole: 'a5', text: '<b>1</b>' },
    { kind: 'region', holes: ['d4', 'd5', 'e5'] },
  ];

  it('are drawn, on the server too, and spoken with their holes', () => {
    const { container, kinds, update } = mount({ marks });
    expect(kinds()).toEqual(['arrow', 'ring', 'label', 'region']);
    expect(holeIn(container, 'a3')).toHaveAccessibleName(/arrow from a3 to a1$/);
    expect(holeIn(container, 'c3')).toHaveAccessibleName(/a trap$/);
    expect(container.querySelector('[data-kind="label"]')).toHaveTextContent('<b>1</b>');
    update({});
    expect(holeIn(container, 'c3')).toHaveAccessibleName('c3, peg, can jump to a1');
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(renderToString(<PegBoard marks={marks} />).match(/data-part="mark"/g)).toHaveLength(4);
    vi.restoreAllMocks();
  });

  it.each([
    [[{ kind: 'arrow', from: 'a3', to: 'z9' }], 'no hole "z9" on triangle-5'],
    [[{ kind: 'region', holes: ['b1'] }], 'no hole "b1"'],
    [[{ kind: 'region' }], 'needs a list of "holes"'],
    [[{ kind: 'star', hole: 'a1' }], '"kind" cannot take "star"'],
    [[{ kind: 'ring', hole: 'a1', tone: 'red' }], '"tone" cannot take "red"'],
    [{ kind: 'ring', hole: 'a1' }, 'must be an array'],
  ])('refuse %j', (bad, cause) => {
    expect(() => renderToString(<PegBoard marks={bad} />)).toThrow(cause);
  });

  it('show a hint on a board with no other part', async () => {
    const { state, kinds } = mount();
    await act(() => state().hint());
    expect(kinds()).toEqual(['ring']);
    await act(() => state().hint());
    expect(kinds()).toEqual(['ring', 'arrow']);
    act(() => state().stop());
    expect(kinds()).toEqual([]);
  });

  it('come from any part through useMarks, and follow a change of board', () => {
    function RingOnLastHole() {
      const { game } = usePegStore();
      useMarks([{ kind: 'ring', hole: game.start.board.holes.at(-1).id }]);
      return null;
    }
    const store = createPegStore({ defaultGame: createGame({ board: 'english' }) });
    const page = (part) => (
      <PegProvider store={store}>
        <PegBoard />
        {part}
      </PegProvider>
    );
    const { rerender } = render(page(<RingOnLastHole />));
    act(() => store.getState().load(createGame()));
    expect(screen.getByRole('img', { name: 'ring on e5' })).toBeVisible();
    rerender(page());
    expect(screen.queryByRole('img')).toBeNull();
  });
});

describe("a host's own look", () => {
  const renderPeg = ({ origin, hole, movable, selected }) => (
    <text data-own={origin}>{`${hole} ${movable} ${selected}`}</text>
  );

  it('tells each peg its hole and whether it can move, and keeps a taken one to fade', () => {
    const { container, press } = mount({ renderPeg });
    const own = (origin) => container.querySelector(`[data-own="${origin}"]`);
    press('a3');
    expect([own('a3').textContent, own('a5').textContent]).toEqual([
      'a3 true true',
      'a5 false false',
    ]);
    press('a1');
    expect([own('a3').textContent, own('a5').textContent]).toEqual([
      'a1 false false',
      'a5 true false',
    ]);
    expect(own('a2').closest('.peg-taken')).not.toBeNull();
  });

  it('draws its holes and its own SVG, with no slab', () => {
    const { container } = mount(
      {
        surface: false,
        renderHole: ({ hole, filled }) => <rect data-own={hole} data-on={filled} />,
        children: <circle data-testid="own" r="0.3" />,
      },
      midGame(),
    );
    expect(container.querySelectorAll('rect[data-on="true"]')).toHaveLength(9);
    expect(container.querySelector('.peg-surface, .peg-hole-socket')).toBeNull();
    expect(screen.getByTestId('own').parentElement).toHaveAttribute('transform', 'scale(100)');
  });
});
