import { createGame } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement, type ReactNode } from 'react';
import { afterTheMistake } from '../../test/coach/games.js';
import { OnMount } from '../../test/examples/OnMount.js';
import { gameAfter, stuckGame, WINNING_LINE, wonGame } from '../../test/games.js';
import { see, steps } from '../../test/storySteps.js';
import { createPegStore, PegProvider } from '../index.js';
import type { InternalState, InternalStore } from '../store/state.js';
import { GameMessage } from './GameMessage.js';

/** The line under the board. It goes inside a `<PegProvider>`, and is empty in ordinary play. */
const meta = {
  title: 'GameMessage',
  component: GameMessage,
} satisfies Meta<typeof GameMessage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const OnePeg: Story = {
  render: (args) => (
    <PegProvider defaultGame={wonGame()}>
      <GameMessage {...args} />
    </PegProvider>
  ),
  play: steps(see('perfect game')),
};

export const TwoPegs: Story = {
  render: (args) => (
    <PegProvider defaultGame={stuckGame(2)}>
      <GameMessage {...args} />
    </PegProvider>
  ),
  play: steps(see('Two pegs')),
};

export const ThreePegs: Story = {
  render: (args) => (
    <PegProvider defaultGame={stuckGame(3)}>
      <GameMessage {...args} />
    </PegProvider>
  ),
  play: steps(see('Three pegs')),
};

export const FourOrMorePegs: Story = {
  render: (args) => (
    <PegProvider defaultGame={stuckGame(4)}>
      <GameMessage {...args} />
    </PegProvider>
  ),
  play: steps(see('4 pegs')),
};

export const AwayFromTheGoal: Story = {
  render: (args) => (
    <PegProvider defaultGame={gameAfter(WINNING_LINE, { goal: ['a1'] })}>
      <GameMessage {...args} />
    </PegProvider>
  ),
  play: steps(see('the goal was a1')),
};

export const GoalOfSeveralPegs: Story = {
  render: (args) => (
    <PegProvider defaultGame={gameAfter('a3-a1', { pegs: ['a2', 'a3', 'e5'], goal: ['a1', 'e5'] })}>
      <GameMessage {...args} />
    </PegProvider>
  ),
  play: steps(see('Exactly the pegs')),
};

export const ChoosingAStart: Story = {
  render: (args) => (
    <PegProvider>
      <OnMount run={({ chooseStart }) => chooseStart()} />
      <GameMessage {...args} />
    </PegProvider>
  ),
  play: steps(see('Choose the hole')),
};

export const Closed: Story = {
  render: (args) => (
    <PegProvider>
      <OnMount run={({ quit }) => quit()} />
      <GameMessage {...args} />
    </PegProvider>
  ),
  play: steps(see('New game')),
};

export const Solving: Story = {
  render: (args) => (
    <PegProvider>
      <OnMount run={({ solve, pause }) => solve().then(pause)} />
      <GameMessage {...args} />
    </PegProvider>
  ),
  play: steps(see('0 of 13 jumps')),
};

export const HintedPeg: Story = {
  render: (args) => (
    <PegProvider>
      <OnMount run={({ hint }) => hint()} />
      <GameMessage {...args} />
    </PegProvider>
  ),
  play: steps(see('Try the peg')),
};

export const HintedJump: Story = {
  render: (args) => (
    <PegProvider>
      <OnMount run={({ hint }) => hint().then(hint)} />
      <GameMessage {...args} />
    </PegProvider>
  ),
  play: steps(see('Jump from')),
};

export const NoSolution: Story = {
  render: (args) => (
    <PegProvider defaultGame={createGame({ board: 'european', empty: ['d4'] })}>
      <OnMount run={({ solve }) => solve()} />
      <GameMessage {...args} />
    </PegProvider>
  ),
  play: steps(see('Try a new game with c1 empty')),
};

export const NoWinFromHere: Story = {
  render: (args) => (
    <PegProvider defaultGame={afterTheMistake()}>
      <OnMount run={({ hint }) => hint()} />
      <GameMessage {...args} />
    </PegProvider>
  ),
  play: steps(see('last winnable position')),
};

/** A provider in a state that takes a slow search or a fault to reach. */
function Held({
  state,
  children,
}: {
  state: Partial<InternalState>;
  children: ReactNode;
}): ReactElement {
  const [store] = useState(() => {
    const created = createPegStore();
    (created as InternalStore).setState(state);
    return created;
  });
  return <PegProvider store={store}>{children}</PegProvider>;
}

export const Searching: Story = {
  tags: ['held'],
  render: (args) => (
    <Held state={{ search: { positions: 1_250_000, elapsedMs: 900 } }}>
      <GameMessage {...args} />
    </Held>
  ),
  play: steps(see('positions tried')),
};

/** With a time limit of 0, the search gives up at once. */
export const SearchReachedItsLimit: Story = {
  render: (args) => (
    <PegProvider defaultGame={createGame({ board: 'wiegleb' })} searchLimits={{ timeLimitMs: 0 }}>
      <OnMount run={({ solve }) => solve()} />
      <GameMessage {...args} />
    </PegProvider>
  ),
  play: steps(see('limit')),
};

export const SolverDidNotLoad: Story = {
  tags: ['held'],
  render: (args) => (
    <Held state={{ outcome: { status: 'failed' } }}>
      <GameMessage {...args} />
    </Held>
  ),
  play: steps(see('could not run')),
};
