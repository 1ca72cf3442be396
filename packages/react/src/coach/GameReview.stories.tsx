import type { Meta, StoryObj } from '@storybook/react-vite';
import { carelessGame, lostGame } from '../../test/coach/games.js';
import { BesideBoard } from '../../test/examples/BesideBoard.js';
import { wonGame } from '../../test/games.js';
import { press, see, steps, tap } from '../../test/storySteps.js';
import { GameReview } from './GameReview.js';

/** Goes inside a `<PegProvider>`. It is empty until a game ends, and then offers its review. */
const meta = {
  title: 'GameReview',
  component: GameReview,
  render: (args) => (
    <BesideBoard game={lostGame()}>
      <GameReview {...args} />
    </BesideBoard>
  ),
} satisfies Meta<typeof GameReview>;

export default meta;
type Story = StoryObj<typeof meta>;

const review = press('Review game');
const retry = press('Try again from here');

export const Offered: Story = { play: steps(see('Review game')) };

export const Lost: Story = { play: steps(review, see('Jump 5, c4–a4, lost the game')) };

export const English: Story = {
  tags: ['moving'],
  render: (args) => (
    <BesideBoard game={carelessGame({ board: 'english' })}>
      <GameReview {...args} />
    </BesideBoard>
  ),
  play: steps(review, see('lost the game')),
};

export const Won: Story = {
  render: (args) => (
    <BesideBoard game={wonGame()}>
      <GameReview {...args} />
    </BesideBoard>
  ),
  play: steps(review, see('Every jump kept the win')),
};

export const NeverWinnable: Story = {
  render: (args) => (
    <BesideBoard game={carelessGame({ board: 'triangle-4', empty: ['a1'] })}>
      <GameReview {...args} />
    </BesideBoard>
  ),
  play: steps(review, see('No jump is to blame')),
};

export const Retrying: Story = { play: steps(review, retry, see('Find a jump')) };

export const RetriedWell: Story = {
  play: steps(review, retry, tap('d4', 'b2'), see('keeps the win. Play on')),
};

export const RetriedBadly: Story = {
  play: steps(review, retry, tap('c4', 'a4'), see('loses the game')),
};

export const Searching: Story = {
  // This search would slow every other story on the docs page.
  tags: ['moving', '!autodocs'],
  render: (args) => (
    <BesideBoard game={carelessGame({ board: 'triangle-14' })}>
      <GameReview {...args} />
    </BesideBoard>
  ),
  play: steps(review, see('tried')),
};

/** A long search shows its progress and can be cancelled. Press “Search again” to watch one. */
export const Cancelled: Story = {
  // What is shown depends on how far the search had got.
  tags: ['moving'],
  render: (args) => (
    <BesideBoard game={carelessGame({ board: 'triangle-14' })}>
      <GameReview {...args} />
    </BesideBoard>
  ),
  play: steps(review, press('Cancel'), see('Search again')),
};
