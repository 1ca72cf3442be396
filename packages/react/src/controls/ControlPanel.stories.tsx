import { createGame, undo } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { OnMount } from '../../test/examples/OnMount.js';
import { midGame } from '../../test/games.js';
import { check, paste, pressEnter, see, steps } from '../../test/storySteps.js';
import { PegProvider } from '../index.js';
import { CONTROL_NAMES } from './controlOptions.js';
import { ControlPanel } from './ControlPanel.js';

/** The game's buttons and the choice of board. It goes inside a `<PegProvider>`. */
const meta = {
  title: 'ControlPanel',
  component: ControlPanel,
  argTypes: { controls: { control: 'inline-check', options: CONTROL_NAMES } },
  parameters: { pageWidth: 260 },
  render: (args) => (
    <PegProvider>
      <ControlPanel {...args} />
    </PegProvider>
  ),
} satisfies Meta<typeof ControlPanel>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Fresh: Story = {};

/** With jumps behind and ahead, both Undo and Redo work. */
export const MidGame: Story = {
  render: (args) => (
    <PegProvider defaultGame={undo(midGame())}>
      <ControlPanel {...args} />
    </PegProvider>
  ),
};

export const ChoosingAStart: Story = {
  render: (args) => (
    <PegProvider>
      <OnMount run={({ chooseStart }) => chooseStart()} />
      <ControlPanel {...args} />
    </PegProvider>
  ),
};

/** While a solution plays, it can be paused, stepped, stopped and sped up. */
export const Solving: Story = {
  render: (args) => (
    <PegProvider>
      <OnMount run={({ solve, pause }) => solve().then(pause)} />
      <ControlPanel {...args} />
    </PegProvider>
  ),
  play: steps(see('Resume')),
};

/** Only a triangle has a size to choose. */
export const OnASquareLattice: Story = {
  render: (args) => (
    <PegProvider defaultGame={createGame({ board: 'english' })}>
      <ControlPanel {...args} />
    </PegProvider>
  ),
};

export const SizeOutOfRange: Story = {
  play: steps(
    paste('00', 'Side'),
    pressEnter,
    check(({ canvas }) => expect(canvas.getByRole('alert')).toHaveTextContent('from 3 to 200')),
  ),
};

export const ChosenControls: Story = { args: { controls: ['undo', 'reset'] } };

export const ChosenBoards: Story = {
  args: { controls: ['boards'], boards: ['triangle-5', 'triangle-6', 'english'] },
};
