import type { Meta, StoryObj } from '@storybook/react-vite';
import { holeIn } from '../../test/games.js';
import { acting } from '../../test/storyActing.js';
import { lessonControls } from '../../test/storyControls.js';
import { PurgeLesson } from './PurgeLesson.js';
import { waitForWords } from '../../test/coach/storyParts.js';

/** A short lesson that the learner plays. It stands alone, with a game of its own. */
const meta = {
  title: 'PurgeLesson',
  component: PurgeLesson,
  args: { lesson: 'three' },
  argTypes: lessonControls,
} satisfies Meta<typeof PurgeLesson>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Clicks these holes, then the help button, and waits for the words. */
const after = (holes: string[], words: string): Story =>
  acting(async ({ canvas, canvasElement, userEvent }) => {
    for (const hole of holes) await userEvent.click(holeIn(canvasElement, hole));
    await userEvent.click(canvas.getByRole('button', { name: 'Show me a jump' }));
    await waitForWords(canvasElement, words);
  });

export const Catalyst: Story = { args: { lesson: 'catalyst' } };
export const Three: Story = {};
export const Six: Story = { args: { lesson: 'six' } };
export const Trapezoid: Story = { args: { lesson: 'trapezoid' } };
export const WithHelp = after([], 'Jump from a3 to c3');
export const OffTrack = after(['c4', 'a2'], 'cannot be finished');
export const Done = after(['a3', 'c3', 'd5', 'b3', 'c3', 'a3'], 'Done!');
