import { createGame } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { beforeTheMistake } from '../../test/coach/games.js';
import { BesideBoard } from '../../test/examples/BesideBoard.js';
import {
  Outcome,
  OwnHint,
  OwnOpening,
  SafeJumps,
  SolutionCount,
} from '../../test/examples/ownPanels.js';
import { press, see, steps } from '../../test/storySteps.js';
import { PegProvider } from '../index.js';

/** Build panels of your own from the data that ours use. */
const meta = { title: 'Hooks' } satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

/** `useAnalysis` gives the coach's verdicts, and `useMarks` draws on the board. */
export const ACoachOfYourOwn: Story = {
  render: () => (
    <BesideBoard game={beforeTheMistake()}>
      <SafeJumps />
    </BesideBoard>
  ),
  play: steps(see('The game is winnable. Safe jumps: 4')),
};

/** `useSearch` runs any search on any input. Here it follows `usePosition`. */
export const AnySearch: Story = {
  render: () => (
    <BesideBoard>
      <SolutionCount />
    </BesideBoard>
  ),
  play: steps(see('29760 ways to win')),
};

export const AHintOfYourOwn: Story = {
  render: () => (
    <BesideBoard>
      <OwnHint />
    </BesideBoard>
  ),
  play: steps(press('Help me'), see(/Take \w+ to a1/)),
};

export const ALineOfYourOwn: Story = {
  tags: ['moving'],
  render: () => (
    <BesideBoard>
      <OwnOpening />
    </BesideBoard>
  ),
  play: steps(press('Show my opening'), see('Jumps played: 2')),
};

/** With `searchLimits`, a hard search ends when you say. */
export const LimitedSearch: Story = {
  render: () => (
    <PegProvider
      defaultGame={createGame({ board: 'wiegleb', empty: ['e1'], goal: ['e1'] })}
      searchLimits={{ timeLimitMs: 50 }}
    >
      <Outcome />
    </PegProvider>
  ),
  play: steps(press('Search'), see('Outcome: unknown')),
};
