import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { renderShape } from '../../test/examples/renderShape.js';
import { midGame, wonGame } from '../../test/games.js';
import { PegProvider } from '../index.js';
import { PegCup } from './PegCup.js';

/** The cup that jumped pegs fly into. It goes inside a `<PegProvider>`, anywhere on the page. */
const meta = {
  title: 'PegCup',
  component: PegCup,
  render: (args) => (
    <PegProvider>
      <PegCup {...args} />
    </PegProvider>
  ),
} satisfies Meta<typeof PegCup>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const PartFull: Story = {
  render: (args) => (
    <PegProvider defaultGame={midGame()}>
      <PegCup {...args} />
    </PegProvider>
  ),
};

export const Full: Story = {
  render: (args) => (
    <PegProvider defaultGame={wonGame()}>
      <PegCup {...args} />
    </PegProvider>
  ),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('img')).toHaveAttribute('data-count', '13');
  },
};

export const OwnPegs: Story = { ...Full, args: { renderPeg: renderShape } };
