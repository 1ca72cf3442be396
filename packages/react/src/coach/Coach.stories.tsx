import { createGame, seek } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { expect } from 'storybook/test';
import { afterTheMistake, lostGame } from '../../test/coach/games.js';
import { BesideBoard } from '../../test/examples/BesideBoard.js';
import { OnMount } from '../../test/examples/OnMount.js';
import { wonGame } from '../../test/games.js';
import { check, see, steps } from '../../test/storySteps.js';
import { PegProvider } from '../index.js';
import { Part, type PartProps } from '../ui/Part.js';
import { AdviceCard, type Mood } from './advice/AdviceCard.js';
import { Coach } from './Coach.js';

/** Says whether the game can still be won. It goes inside a `<PegProvider>`, and spoils the puzzle. */
const meta = {
  title: 'Coach',
  component: Coach,
  render: (args) => (
    <BesideBoard>
      <Coach {...args} />
    </BesideBoard>
  ),
} satisfies Meta<typeof Coach>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Winnable: Story = { play: steps(see('You can still win')) };

/** A tick on a disc is a safe landing, and a cross on a square is a losing one. */
export const SafeAndLosingJumps: Story = {
  render: (args) => (
    <BesideBoard game={seek(wonGame(), 7)}>
      <OnMount run={({ select }) => select('b2')} />
      <Coach {...args} />
    </BesideBoard>
  ),
  play: steps(
    check(({ canvas }) => expect(canvas.getByRole('button', { name: /^d4.*safe/ })).toBeVisible()),
    check(({ canvas }) => expect(canvas.getByRole('button', { name: /^b4.*los/ })).toBeVisible()),
  ),
};

export const Lost: Story = {
  render: (args) => (
    <BesideBoard game={afterTheMistake()}>
      <Coach {...args} />
    </BesideBoard>
  ),
  play: steps(see('finish with three pegs')),
};

export const NeverWinnable: Story = {
  render: (args) => (
    <BesideBoard game={createGame({ board: 'triangle-4', empty: ['a1'] })}>
      <Coach {...args} />
    </BesideBoard>
  ),
  play: steps(see('could never be won')),
};

export const Stuck: Story = {
  render: (args) => (
    <BesideBoard game={lostGame()}>
      <Coach {...args} />
    </BesideBoard>
  ),
  play: steps(see('last winnable position')),
};

export const Won: Story = {
  render: (args) => (
    <BesideBoard game={wonGame()}>
      <Coach {...args} />
    </BesideBoard>
  ),
  play: steps(see('Well played')),
};

export const Resting: Story = {
  render: (args) => (
    <BesideBoard>
      <OnMount run={({ chooseStart }) => chooseStart()} />
      <Coach {...args} />
    </BesideBoard>
  ),
  play: steps(see('waiting for you')),
};

export const HugeBoard: Story = {
  render: (args) => (
    <BesideBoard game={createGame({ board: 'triangle-20' })}>
      <Coach {...args} />
    </BesideBoard>
  ),
  play: steps(see('too large')),
};

/** These depend on the clock, so the card is held in its mood. */
const Held = ({ mood, ...host }: PartProps & { mood: Mood }): ReactElement => (
  <BesideBoard>
    <Part component="Coach" host={host}>
      <AdviceCard mood={mood} />
    </Part>
  </BesideBoard>
);

export const Thinking: Story = {
  tags: ['held'],
  render: (args) => <Held mood="thinking" {...args} />,
  play: steps(see('Thinking')),
};

/** With a time limit of 0, the search gives up at once. */
export const Unknown: Story = {
  render: (args) => (
    <PegProvider defaultGame={createGame({ board: 'wiegleb' })} searchLimits={{ timeLimitMs: 0 }}>
      <Coach {...args} />
    </PegProvider>
  ),
  play: steps(see('Too hard to tell')),
};

export const SolverDidNotLoad: Story = {
  tags: ['held'],
  render: (args) => <Held mood="failed" {...args} />,
  play: steps(see('could not run')),
};
