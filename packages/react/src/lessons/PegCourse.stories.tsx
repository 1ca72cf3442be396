import type { Meta, StoryObj } from '@storybook/react-vite';
import { choose, press, see, steps, tap } from '../../test/storySteps.js';
import { PegCourse } from './PegCourse.js';

/** A row of lessons, with a list to choose from. Give it a `storageKey` to remember progress. */
const meta = {
  title: 'PegCourse',
  component: PegCourse,
} satisfies Meta<typeof PegCourse>;

export default meta;
type Story = StoryObj<typeof meta>;

export const English: Story = {};
export const Triangle: Story = { args: { course: 'triangle' } };

export const HalfDone: Story = {
  args: { done: ['two-removal', 'three-removal', 'six-removal', 'l-removal'] },
};

export const ChosenFromTheList: Story = {
  args: { course: 'ideas' },
  play: steps(choose('long-move'), see('A move is a run of jumps')),
};

export const OnToTheNext: Story = {
  play: steps(
    tap('c4', 'e4', 'f4', 'd4', 'd5', 'd3', 'd2', 'd4'),
    press('Next lesson'),
    see('Three pegs in a line'),
  ),
};
