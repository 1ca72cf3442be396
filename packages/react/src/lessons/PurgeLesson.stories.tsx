import type { Meta, StoryObj } from '@storybook/react-vite';
import { press, see, steps, tap } from '../../test/storySteps.js';
import { PurgeLesson } from './PurgeLesson.js';

/** A short lesson that the learner plays. It stands alone, with a game of its own. */
const meta = {
  title: 'PurgeLesson',
  component: PurgeLesson,
  args: { lesson: 'three' },
} satisfies Meta<typeof PurgeLesson>;

export default meta;
type Story = StoryObj<typeof meta>;

const help = press('Show me a jump');

export const Catalyst: Story = { args: { lesson: 'catalyst' } };
export const Three: Story = {};
export const Six: Story = { args: { lesson: 'six' } };
export const Trapezoid: Story = { args: { lesson: 'trapezoid' } };
export const WithHelp: Story = { play: steps(help, see('Jump from a3 to c3')) };

export const OffTrack: Story = { play: steps(tap('c4', 'a2'), see('outside the block')) };

export const Done: Story = {
  play: steps(tap('a3', 'c3', 'd5', 'b3', 'c3', 'a3'), help, see('Done!')),
};
