import { createGame } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, fn } from 'storybook/test';
import { JumpSlider } from '../../test/examples/JumpSlider.js';
import jumpSliderCode from '../../test/examples/JumpSlider.tsx?raw';
import { Layout } from '../../test/examples/Layout.js';
import { Scoreboard } from '../../test/examples/Scoreboard.js';
import scoreboardCode from '../../test/examples/Scoreboard.tsx?raw';
import { holeIn, holesThatAre } from '../../test/games.js';
import { providerControls } from '../../test/storyControls.js';
import { example } from '../../test/storyParts.js';
import { PegProvider } from './PegProvider.js';

/**
 * Gives one game to the parts inside it, and draws nothing itself. Use it to lay out the board, the
 * cup, the controls and the coach your own way. Give at most one of `defaultGame`, `game` and `store`.
 */
const meta = {
  title: 'PegProvider',
  component: PegProvider,
  args: { onGameChange: fn() },
  argTypes: providerControls,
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
  play: async ({ args, canvas, canvasElement, userEvent }) => {
    for (const hole of ['a3', 'a1']) await userEvent.click(holeIn(canvasElement, hole));
    await expect(canvas.getByRole('img')).toHaveAttribute('data-count', '1');
    await expect(args.onGameChange).toHaveBeenCalledOnce();
  },
};

export const English: Story = { args: { defaultGame: createGame({ board: 'english' }) } };

/** `usePegStore` gives your own components the game's state and actions. */
export const OwnComponent: Story = {
  ...example(Scoreboard, scoreboardCode),
  play: async ({ canvas, canvasElement, userEvent }) => {
    for (const hole of ['a3', 'a1']) await userEvent.click(holeIn(canvasElement, hole));
    await expect(canvas.getByText(/Pegs left: 13/)).toBeVisible();
  },
};

/** With `game`, the host keeps the state. This one moves through the jumps with a slider. */
export const Controlled: Story = {
  ...example(JumpSlider, jumpSliderCode),
  play: async ({ canvas, canvasElement }) => {
    await fireEvent.change(canvas.getByRole('slider'), { target: { value: 6 } });
    await expect(holesThatAre(canvasElement, 'filled')).toHaveLength(8);
  },
};
