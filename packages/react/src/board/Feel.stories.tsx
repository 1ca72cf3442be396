import { createGame } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { holesThatAre } from '../../test/games.js';
import { check, press, steps, tap } from '../../test/storySteps.js';
import { PegBoard } from './PegBoard.js';

/** How a board feels to play. Sound, vibration and runs of jumps are off until you ask for them. */
const meta = {
  title: 'Feel and large boards',
  component: PegBoard,
  parameters: { pageWidth: 420 },
} satisfies Meta<typeof PegBoard>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Play a jump to hear it. */
export const Sound: Story = { args: { sound: true } };

/** On a device that can, each jump gives a short pulse. */
export const Vibration: Story = { args: { vibration: true } };

/** The peg stays in hand while it can jump again. Tap the next hole, or drag through them all. */
export const RunsOfJumps: Story = {
  args: {
    defaultGame: createGame({ board: 'english', pegs: ['c5', 'c4', 'd3', 'e4', 'f5'] }),
    jumpRuns: true,
  },
};

/** A large board zooms by its buttons, a pinch, or Ctrl and the wheel. */
export const Zoomed: Story = {
  args: { defaultGame: createGame({ board: 'triangle-20' }) },
  play: steps(
    press('Zoom in'),
    tap('a3'),
    check(({ canvas, canvasElement }) => {
      expect(canvas.getByRole('button', { name: 'Zoom out' })).not.toHaveAttribute('aria-disabled');
      expect(holesThatAre(canvasElement, 'target')).toEqual(['a1']);
    }),
  ),
};
