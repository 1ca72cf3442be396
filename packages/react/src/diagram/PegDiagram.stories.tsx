import { createGame, pointOf, positionOf } from '@peg/core';
import { diagramSvg } from '@peg/react/svg';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { midGame } from '../../test/games.js';
import { PegDiagram } from './PegDiagram.js';

/**
 * A picture of a position. Import it from `@peg/react/diagram` in a server component or an Astro
 * page, and the reader downloads no JavaScript for it.
 */
const meta = {
  title: 'PegDiagram',
  component: PegDiagram,
  args: { position: createGame({ board: 'english' }).start },
  parameters: { pageWidth: 360 },
} satisfies Meta<typeof PegDiagram>;

export default meta;
type Story = StoryObj<typeof meta>;

export const APosition: Story = {};

export const WithMarks: Story = {
  args: {
    marks: [
      { kind: 'region', holes: ['c1', 'd1', 'e1'], description: 'the first block to clear' },
      { kind: 'arrow', from: 'd2', to: 'd4' },
      { kind: 'label', hole: 'd2', text: '1' },
    ],
  },
};

export const WithAGoalAndNames: Story = {
  args: { position: positionOf(midGame()), goal: ['a2'], showHoleNames: true },
};

export const ForPrint: Story = { args: { theme: 'plain', colorScheme: 'light' } };

/** Children are SVG in the coordinates of `pointOf`, where neighbouring holes are 1 apart. */
export const OwnSvg: Story = {
  render: (args) => (
    <PegDiagram {...args}>
      <path d={`M${pointOf('english', 'd1').x} -0.6v7.2`} stroke="#222" strokeWidth="0.05" />
    </PegDiagram>
  ),
};

/** `diagramSvg` gives the same picture as the text of a file. */
export const AsAFile: Story = {
  render: () => (
    <img
      alt="The English board, as a file"
      width="300"
      src={`data:image/svg+xml,${encodeURIComponent(diagramSvg({ position: createGame({ board: 'english' }).start }))}`}
    />
  ),
};
