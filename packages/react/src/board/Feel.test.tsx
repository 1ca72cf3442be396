import { createGame } from '@peg/core';
import { act, fireEvent, render } from '@testing-library/react';
import { useState } from 'react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { holeIn, holesThatAre } from '../../test/games.js';
import { createPegStore, PegBoard, PegSolitaire, PurgeLesson } from '../index.js';
import { playSound } from './sounds.js';

vi.mock('./sounds.js');

const vibrate = vi.fn();
beforeEach(() => void Object.assign(navigator, { vibrate }));
afterEach(() => void vi.clearAllMocks());

/** The peg in c5 can take all the others, by way of c3, e3 and e5. */
const defaultGame = createGame({ board: 'english', pegs: ['c5', 'c4', 'd3', 'e4'] });

async function mount(element) {
  const { container } = render(element);
  await act(() => vi.dynamicImportSettled());
  return {
    tap: (...holes) => holes.forEach((hole) => fireEvent.click(holeIn(container, hole))),
    holes: (state) => holesThatAre(container, state),
  };
}

const heard = () => vi.mocked(playSound).mock.calls.map(([name]) => name);

it('is silent and still by default, and puts a peg down after its jump', async () => {
  const { tap, holes } = await mount(<PegSolitaire defaultGame={defaultGame} />);
  tap('c5', 'c3');
  expect(holes('selected')).toEqual([]);
  expect(heard()).toEqual([]);
  expect(vibrate).not.toHaveBeenCalled();
});

describe('sound and vibration', () => {
  it('sounds a lift, a landing, the cup, an undo and a win, but no new game', async () => {
    const store = createPegStore({ defaultGame });
    const { tap } = await mount(<PegSolitaire store={store} sound />);
    tap('c5', 'c3', 'c3', 'e3', 'e3', 'e5');
    act(() => store.getState().undo());
    act(() => store.getState().load(createGame()));
    expect(heard().join(' ')).toBe('lift land cup lift land cup lift land win undo');
    expect(vibrate).not.toHaveBeenCalled();
  });

  it("vibrates for the player's own jumps, and longer for a win", async () => {
    const store = createPegStore({ defaultGame });
    const { tap } = await mount(<PegBoard store={store} vibration />);
    tap('c5', 'c3');
    act(() => store.getState().playLine([{ from: 'c3', to: 'e3' }]));
    act(() => store.getState().step());
    tap('e3', 'e5');
    expect(vibrate.mock.calls.map(([pulses]) => pulses.length)).toEqual([1, 5]);
    expect(heard()).toEqual([]);
  });

  it('sounds in a lesson', async () => {
    const { tap, holes } = await mount(<PurgeLesson lesson="three" sound />);
    tap(holes('movable')[0]);
    expect(heard()).toEqual(['lift']);
  });
});

describe('jumpRuns', () => {
  function Controlled() {
    const [game, setGame] = useState(defaultGame);
    return <PegBoard game={game} onGameChange={({ game }) => setGame(game)} jumpRuns />;
  }

  it.each([
    ['its own game', <PegBoard key="own" defaultGame={defaultGame} jumpRuns />],
    ["a host's game", <Controlled key="host" />],
  ])('takes one tap a hole in %s', async (_, board) => {
    const { tap, holes } = await mount(board);
    tap('c5', 'c3');
    expect(holes('target')).toEqual(['e3']);
    tap('e3', 'e5');
    expect(holes('filled')).toEqual(['e5']);
    expect(holes('selected')).toEqual([]);
  });

  it('keeps the peg when it is tapped again, and puts it down for a tap elsewhere', async () => {
    const { tap, holes } = await mount(<PegBoard defaultGame={defaultGame} jumpRuns />);
    tap('c5', 'c3', 'c3');
    expect(holes('selected')).toEqual(['c3']);
    tap('a4');
    expect(holes('selected')).toEqual([]);
  });

  it('picks up no peg that the host, Undo or Redo moves', async () => {
    const store = createPegStore({ defaultGame });
    const { holes } = await mount(<PegBoard store={store} jumpRuns />);
    const { play, undo, redo } = store.getState();
    for (const change of [() => play({ from: 'c5', to: 'c3' }), undo, redo]) {
      act(change);
      expect(holes('selected')).toEqual([]);
    }
  });
});
