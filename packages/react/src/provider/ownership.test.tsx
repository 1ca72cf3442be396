import { createGame } from '@peg/core';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { createRef, StrictMode, useState, version } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { holeIn, holesThatAre, midGame } from '../../test/games.js';
import {
  ControlPanel,
  createPegStore,
  GameMessage,
  PegBoard,
  PegCup,
  PegProvider,
  PegSolitaire,
  usePegStore,
} from '../index.js';

const click = (root, ...holes) => holes.forEach((hole) => fireEvent.click(holeIn(root, hole)));
const pegCount = (root) => holesThatAre(root, 'filled').length;
const strict = { wrapper: StrictMode };

it('runs on the React that its project names', () => {
  expect(version.split('.')[0]).toBe(process.env.REACT_MAJOR ?? '19');
});

describe('who owns the game', () => {
  it('a lone board keeps its own, and reports each change once', () => {
    const onGameChange = vi.fn();
    const first = render(<PegBoard onGameChange={onGameChange} />, strict).container;
    const second = render(<PegBoard />).container;
    click(first, 'a3', 'a1');
    expect([pegCount(first), pegCount(second)]).toEqual([13, 14]);
    expect(onGameChange).toHaveBeenCalledExactlyOnceWith({
      game: expect.objectContaining({ cursor: 1 }),
      cause: 'play',
      status: 'playing',
      jump: { from: 'a3', over: 'a2', to: 'a1' },
    });
  });

  it('a controlled board moves only when its host agrees', () => {
    const onGameChange = vi.fn();
    const board = (game) => <PegBoard game={game} onGameChange={onGameChange} />;
    const { container, rerender } = render(board(createGame()), strict);
    click(container, 'a3', 'a1');
    expect(pegCount(container)).toBe(14);
    rerender(board(onGameChange.mock.calls[0][0].game));
    expect(pegCount(container)).toBe(13);
    expect(onGameChange).toHaveBeenCalledOnce();
  });

  it('a render with an equal game and inline props keeps the selection', () => {
    const board = () => <PegBoard game={createGame()} onGameChange={() => {}} messages={{}} />;
    const { container, rerender } = render(board());
    click(container, 'a3');
    rerender(board());
    expect(holesThatAre(container, 'selected')).toEqual(['a3']);
  });

  it('Solve plays through a host that copies each game and answers late', async () => {
    const seen = vi.fn();
    const Spy = () => void seen(usePegStore());
    function Host() {
      const [game, setGame] = useState(midGame);
      const later = (change) => setTimeout(() => setGame(structuredClone(change.game)), 20);
      return (
        <PegProvider game={game} onGameChange={later}>
          <PegBoard />
          <Spy />
        </PegProvider>
      );
    }
    const { container } = render(<Host />, strict);
    act(() => {
      const [state] = seen.mock.lastCall;
      state.setSpeed(64);
      state.solve();
    });
    await waitFor(() => expect(pegCount(container)).toBe(1));
  });

  it("Reset overrules a solver's jump that the host has yet to accept", async () => {
    const [onGameChange, seen] = [vi.fn(), vi.fn()];
    const Spy = () => void seen(usePegStore());
    render(
      <PegProvider game={createGame()} onGameChange={onGameChange}>
        <Spy />
      </PegProvider>,
    );
    const [state] = seen.mock.lastCall;
    await act(async () => {
      await state.solve();
      state.step();
      state.reset();
    });
    expect(onGameChange.mock.calls.map(([{ game }]) => game.cursor)).toEqual([1, 0]);
  });

  function jumpThenPress(name) {
    const onGameChange = vi.fn();
    const game = (shown) => <PegSolitaire game={shown} onGameChange={onGameChange} />;
    const { container, rerender } = render(game(createGame()), strict);
    click(container, 'a3', 'a1');
    fireEvent.click(screen.getByRole('button', { name }));
    for (const [change] of onGameChange.mock.calls) rerender(game(change.game));
    return container;
  }

  it("Reset overrules the player's jump that the host has yet to accept", () => {
    expect(pegCount(jumpThenPress('Reset'))).toBe(14);
  });

  it('Quit holds when the host accepts an earlier jump', () => {
    const container = jumpThenPress('Quit');
    expect(pegCount(container)).toBe(13);
    expect(holesThatAre(container, 'movable')).toEqual([]);
  });

  it("a host's store drives the board, and outlives it", () => {
    const store = createPegStore({ defaultGame: midGame() });
    const onGameChange = vi.fn();
    const { container, unmount } = render(
      <PegBoard store={store} onGameChange={onGameChange} />,
      strict,
    );
    act(() => store.getState().undo());
    expect(pegCount(container)).toBe(10);
    unmount();
    store.getState().undo();
    expect(store.getState().game.cursor).toBe(3);
    expect(onGameChange).toHaveBeenCalledOnce();
  });
});

it.each([PegSolitaire, PegBoard, PegCup, ControlPanel, GameMessage])(
  'component %# takes className, style and ref',
  (Component) => {
    const ref = createRef();
    render(<Component ref={ref} className="mine" style={{ order: 2 }} data-testid="part" />, {
      wrapper: PegProvider,
    });
    expect(ref.current).toBe(screen.getByTestId('part'));
    expect(ref.current).toHaveClass('mine');
    expect(ref.current.style.order).toBe('2');
  },
);

it('renders the whole game on the server, and hydrates with no warning', async () => {
  const game = <PegSolitaire defaultGame={midGame()} />;
  const container = document.body.appendChild(document.createElement('div'));
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => error.mockRestore());
  container.innerHTML = renderToString(game);
  expect(pegCount(container)).toBe(9);
  // This "server" has a document, which React 18 remarks on. server.test.tsx checks a real one.
  error.mockClear();
  await act(async () => render(game, { container, hydrate: true }));
  expect(error).not.toHaveBeenCalled();
});
