import { withAuthor } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { BesideBoard } from '../../test/examples/BesideBoard.js';
import { midGame, wonGame } from '../../test/games.js';
import { gameWithSideLines, gameWithSolversLine } from '../../test/lines.js';
import { see, steps } from '../../test/storySteps.js';
import { PegBoard, PegProvider } from '../index.js';
import { MoveList } from './MoveList.js';

/** The game's moves and side lines. It goes inside a `<PegProvider>`. */
const meta = { title: 'MoveList', component: MoveList } satisfies Meta<typeof MoveList>;

export default meta;
type Story = StoryObj<typeof meta>;

/** With `keepLines`, go back and play another jump: the old line stays. */
export const KeepsLines: Story = {
  render: (args) => (
    <PegProvider defaultGame={midGame()} keepLines>
      <PegBoard style={{ width: 340 }} />
      <MoveList {...args} />
    </PegProvider>
  ),
  play: steps(see('d4–b2')),
};

export const NestedLines: Story = {
  render: (args) => (
    <BesideBoard game={gameWithSideLines()}>
      <MoveList {...args} />
    </BesideBoard>
  ),
  play: steps(see('3 pegs left')),
};

export const TheSolversLine: Story = {
  render: (args) => (
    <BesideBoard game={gameWithSolversLine()}>
      <MoveList {...args} />
    </BesideBoard>
  ),
  play: steps(see('Solver')),
};

/** No line can be deleted. */
export const ReadOnly: Story = {
  args: { readOnly: true },
  render: (args) => (
    <BesideBoard game={withAuthor(wonGame(), 'link')}>
      <MoveList {...args} />
    </BesideBoard>
  ),
  play: steps(see('Link')),
};
