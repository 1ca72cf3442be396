import type { Meta, StoryObj } from '@storybook/react-vite';
import { wonGame } from '../../test/games.js';
import { gameWithSolversLine } from '../../test/lines.js';
import { press, see, slideTo, steps } from '../../test/storySteps.js';
import { PegReplay } from './PegReplay.js';

/** A solution for an article. It needs no provider, and renders on the server. */
const meta = {
  title: 'PegReplay',
  component: PegReplay,
  args: { game: wonGame() },
} satisfies Meta<typeof PegReplay>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Solution: Story = { play: steps(see('0 of 13')) };

export const Playing: Story = {
  tags: ['moving'],
  args: { speed: 4 },
  play: steps(press('Play'), see('13 of 13')),
};

export const OnAPhone: Story = {
  args: { showHoleNames: true },
  parameters: { pageWidth: 360 },
  play: steps(slideTo(6), see('6 of 13')),
};

export const WithASideLine: Story = {
  args: { game: gameWithSolversLine(), startAt: 4 },
  play: steps(see('4 of 13')),
};
