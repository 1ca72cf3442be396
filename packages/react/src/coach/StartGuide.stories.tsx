import { createGame } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement, ReactNode } from 'react';
import { expect } from 'storybook/test';
import { BesideBoard } from '../../test/examples/BesideBoard.js';
import { OnMount } from '../../test/examples/OnMount.js';
import {
  check,
  choose,
  pointAt,
  press,
  see,
  steps,
  tap,
  type Step,
} from '../../test/storySteps.js';
import { StartGuide } from './StartGuide.js';

/** Goes inside a `<PegProvider>`. It is empty until the player chooses a start. */
const meta = {
  title: 'StartGuide',
  component: StartGuide,
} satisfies Meta<typeof StartGuide>;

export default meta;
type Story = StoryObj<typeof meta>;

function ChoosingAStart({ board, children }: { board: string; children: ReactNode }): ReactElement {
  return (
    <BesideBoard game={createGame({ board })}>
      <OnMount run={({ chooseStart }) => chooseStart()} />
      {children}
    </BesideBoard>
  );
}

const seeHole = (name: RegExp): Step =>
  check(({ canvas }) => expect(canvas.getByRole('button', { name })).toBeVisible());

export const SolvableHoles: Story = {
  render: (args) => (
    <ChoosingAStart board="european">
      <StartGuide {...args} />
    </ChoosingAStart>
  ),
  play: steps(see('cannot be won')),
};

export const FinishingHoles: Story = {
  render: (args) => (
    <ChoosingAStart board="english">
      <StartGuide {...args} />
    </ChoosingAStart>
  ),
  play: steps(pointAt('d4'), see('d1, a4, d4, g4 or d7')),
};

export const LargeTriangle: Story = {
  render: (args) => (
    <ChoosingAStart board="triangle-13">
      <StartGuide {...args} />
    </ChoosingAStart>
  ),
  play: steps(pointAt('a2'), see('marked holes')),
};

export const RuledOutOnSquares: Story = {
  render: (args) => (
    <ChoosingAStart board="european">
      <StartGuide {...args} />
    </ChoosingAStart>
  ),
  play: steps(pointAt('d4'), see('12, 12 and 12')),
};

export const RuledOutOnTriangles: Story = {
  render: (args) => (
    <ChoosingAStart board="triangle-7">
      <StartGuide {...args} />
    </ChoosingAStart>
  ),
  play: steps(pointAt('a1'), see('9, 9 and 9')),
};

export const RuledOutBySearch: Story = {
  render: (args) => (
    <ChoosingAStart board="triangle-3">
      <StartGuide {...args} />
    </ChoosingAStart>
  ),
  play: steps(pointAt('a1'), see('three-colour test allows it')),
};

export const GoalRuledOut: Story = {
  render: (args) => (
    <BesideBoard game={createGame({ goal: ['a2'] })}>
      <OnMount run={({ solve }) => solve()} />
      <StartGuide {...args} />
    </BesideBoard>
  ),
  play: steps(see('the goal needs')),
};

/** One click begins the game. The goal can be picked until the first jump. */
export const PickingAGoal: Story = {
  render: (args) => (
    <ChoosingAStart board="triangle-5">
      <StartGuide {...args} />
    </ChoosingAStart>
  ),
  play: steps(seeHole(/^a1,.*can be won/), tap('a1'), press('c5'), seeHole(/^c5,.*goal/)),
};

export const PickingAmongManyGoals: Story = {
  render: (args) => (
    <ChoosingAStart board="triangle-9">
      <StartGuide {...args} />
    </ChoosingAStart>
  ),
  play: steps(seeHole(/^a1,.*can be won/), tap('a1'), choose('b3'), seeHole(/^b3,.*goal/)),
};

export const GoalByATap: Story = {
  render: (args) => (
    <ChoosingAStart board="triangle-5">
      <StartGuide {...args} />
    </ChoosingAStart>
  ),
  play: steps(tap('b3'), see('Anywherec5'), tap('c5'), seeHole(/^c5, .*goal/)),
};
