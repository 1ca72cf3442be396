import type { Meta, StoryObj } from '@storybook/react-vite';
import { press, see, steps, tap } from '../../test/storySteps.js';
import { PegLesson } from './PegLesson.js';

/** One lesson of any course. It judges each jump, and explains a wrong one at once. */
const meta = {
  title: 'PegLesson',
  component: PegLesson,
  args: { lesson: 'three-removal' },
} satisfies Meta<typeof PegLesson>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ThreeRemoval: Story = {};
export const SixRemoval: Story = { args: { lesson: 'six-removal' } };
export const LRemoval: Story = { args: { lesson: 'l-removal' } };
export const CentralGameInBlocks: Story = { args: { lesson: 'central-blocks' } };
export const OutlinesOnly: Story = { args: { lesson: 'central-outlines' } };
export const FromMemory: Story = { args: { lesson: 'central-memory' } };
export const Triangle: Story = { args: { lesson: 'triangle-blocks' } };
export const ImpossibleStart: Story = { args: { lesson: 'impossible-start' } };

export const StrandedPeg: Story = {
  args: { lesson: 'l-removal' },
  play: steps(tap('d5', 'b5', 'c7', 'c5', 'b5', 'd5'), see('stranded a peg in c4')),
};

export const TooManyMoves: Story = {
  args: { lesson: 'prepared-move' },
  play: steps(tap('d3', 'b3'), see('too many moves')),
};

export const HelpBringsAnOutlineBack: Story = {
  args: { lesson: 'central-numbers' },
  play: steps(press('Show me a jump'), see('Jump from b4 to d4')),
};
