import { createGame, withFinish } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { inReverse, midGame, wonGame } from '../../test/games.js';
import { press, see, steps, tap } from '../../test/storySteps.js';
import { ControlPanel, PegBoard, PegDiagram, PegProvider, PegReplay } from '../index.js';
import { PegSolitaire } from './PegSolitaire.js';

/** Diagonal jumps belong to the board, and reverse play to the game. Every part plays both. */
const meta = {
  title: 'Variants',
  component: PegSolitaire,
} satisfies Meta<typeof PegSolitaire>;

export default meta;
type Story = StoryObj<typeof meta>;

export const DiagonalJumps: Story = {
  args: { defaultGame: createGame({ board: 'english-diagonal', empty: ['c3'] }) },
  play: steps(tap('e5', 'c3'), see('31 pegs on the board')),
};

/** A peg jumps over an empty hole, and a peg from the cup fills that hole. */
export const ReversePlay: Story = {
  args: { defaultGame: createGame({ board: 'english', direction: 'reverse' }) },
  play: steps(tap('d4', 'd2'), see('2 pegs on the board')),
};

export const BuildingAFigure: Story = {
  args: {
    defaultGame: createGame({
      board: 'english',
      direction: 'reverse',
      goal: ['d2', 'c3', 'd3', 'e3', 'd4', 'd5'],
    }),
  },
};

export const LeavingOneHoleEmpty: Story = {
  args: { defaultGame: withFinish(inReverse(midGame()), ['c5']) },
};

export const WonInReverse: Story = {
  args: { defaultGame: inReverse(wonGame()) },
  play: steps(see('Every hole filled but one')),
};

/** `variants` lets the player choose a family, its size and the rules. */
export const OfferedToThePlayer: Story = {
  args: { variants: ['families', 'diagonal', 'reverse'] },
  play: steps(press('Boards'), press('Rectangle'), see('Width')),
};

export const InAControlPanel: Story = {
  parameters: { pageWidth: 420 },
  render: () => (
    <PegProvider defaultGame={createGame({ board: 'star-37' })}>
      <PegBoard />
      <ControlPanel controls={['boards', 'size']} variants={['families', 'diagonal', 'reverse']} />
    </PegProvider>
  ),
};

export const Replayed: Story = { render: () => <PegReplay game={inReverse(wonGame())} /> };

export const AsADiagram: Story = {
  parameters: { pageWidth: 360 },
  render: () => (
    <PegDiagram
      position={createGame({ board: 'english-diagonal', pegs: ['c3'] }).start}
      direction="reverse"
      marks={[{ kind: 'arrow', from: 'c3', to: 'e5' }]}
    />
  ),
};
