import { createGame } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { JumpSlider } from '../../test/examples/JumpSlider.js';
import { Layout } from '../../test/examples/Layout.js';
import { Scoreboard } from '../../test/examples/Scoreboard.js';
import { holesThatAre } from '../../test/games.js';
import { check, see, slideTo, steps, tap } from '../../test/storySteps.js';
import { PegProvider } from './PegProvider.js';

/**
 * Gives one game to the parts inside it, and draws nothing itself. Use it to lay out the board, the
 * cup, the controls and the coach your own way. Give at most one of `defaultGame`, `game` and `store`.
 */
const meta = {
  title: 'PegProvider',
  component: PegProvider,
  args: { onGameChange: fn() },
  render: (args) => (
    <PegProvider {...args}>
      <Layout />
    </PegProvider>
  ),
} satisfies Meta<typeof PegProvider>;

export default meta;
type Story = StoryObj<typeof meta>;

/** The parts find each other wherever they are, so a jumped peg still flies to the cup. */
export const OwnLayout: Story = {
  play: steps(
    tap('a3', 'a1'),
    check(({ canvas }) => expect(canvas.getByRole('img')).toHaveAttribute('data-count', '1')),
  ),
};

export const English: Story = { args: { defaultGame: createGame({ board: 'english' }) } };

/** `usePegStore` gives your own components the game's state and actions. */
export const OwnComponent: Story = {
  render: () => <Scoreboard />,
  play: steps(tap('a3', 'a1'), see('Pegs left: 13')),
};

/** With `game`, the host keeps the state. This one moves through the jumps with a slider. */
export const Controlled: Story = {
  render: () => <JumpSlider />,
  play: steps(
    slideTo(6),
    check(({ canvasElement }) => expect(holesThatAre(canvasElement, 'filled')).toHaveLength(8)),
  ),
};
