import type { Meta, StoryObj } from '@storybook/react-vite';
import { BesideBoard } from '../../test/examples/BesideBoard.js';
import { gameAfter, midGame, wonGame } from '../../test/games.js';
import { see, steps } from '../../test/storySteps.js';
import { MoveCount } from './MoveCount.js';

/** Counts jumps, and moves: runs of jumps by one peg. It goes inside a `<PegProvider>`. */
const meta = {
  title: 'MoveCount',
  component: MoveCount,
} satisfies Meta<typeof MoveCount>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playing: Story = {
  render: (args) => (
    <BesideBoard game={midGame()}>
      <MoveCount {...args} />
    </BesideBoard>
  ),
  play: steps(see('5 jumps')),
};

export const WonInMoreMoves: Story = {
  render: (args) => (
    <BesideBoard game={wonGame()}>
      <MoveCount {...args} />
    </BesideBoard>
  ),
  play: steps(see('The fewest possible is 10 moves')),
};

export const WonInTheFewestMoves: Story = {
  render: (args) => (
    <BesideBoard game={gameAfter('a1-a3 a3-c3', { pegs: ['a1', 'a2', 'b3'] })}>
      <MoveCount {...args} />
    </BesideBoard>
  ),
  play: steps(see('That is the fewest')),
};
