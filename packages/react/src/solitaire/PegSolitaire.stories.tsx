import { createGame } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { HostKeepsTheCoach } from '../../test/examples/HostKeepsTheCoach.js';
import { OnMount } from '../../test/examples/OnMount.js';
import { polish } from '../../test/examples/polish.js';
import { renderShape } from '../../test/examples/renderShape.js';
import { holesThatAre, midGame, stuckGame, wonGame } from '../../test/games.js';
import { check, press, see, steps, tap } from '../../test/storySteps.js';
import { EVERYTHING, PegSolitaire } from './PegSolitaire.js';

/** The whole game in one component: controls, board, message, cup and coach. */
const meta = {
  title: 'PegSolitaire',
  component: PegSolitaire,
  args: { onGameChange: fn(), onQuit: fn() },
  argTypes: { controls: { control: 'inline-check', options: EVERYTHING } },
} satisfies Meta<typeof PegSolitaire>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Fresh: Story = {};

export const Selected: Story = {
  play: steps(
    tap('a3'),
    check(({ canvasElement }) => expect(holesThatAre(canvasElement, 'target')).toEqual(['a1'])),
  ),
};

export const MidGame: Story = { args: { defaultGame: midGame() } };
export const Won: Story = { args: { defaultGame: wonGame() } };
export const Stuck: Story = { args: { defaultGame: stuckGame(3) } };

export const ChoosingAStart: Story = { play: steps(press('Start'), see('Choose the hole')) };

export const Hinted: Story = {
  play: steps(press('Hint'), see('Try the peg'), press('Hint'), see('Jump from')),
};

/** Solve resets the game and plays a solution. It is paused here, so that it stays in view. */
export const Solving: Story = {
  render: (args) => (
    <PegSolitaire {...args}>
      <OnMount run={({ solve, pause }) => solve().then(pause)} />
    </PegSolitaire>
  ),
  play: steps(press('Step'), see('1 of 13 jumps')),
};

/** On a large triangle, each purge is outlined as it plays. Press Resume to see the rest. */
export const SolvingByPurges: Story = {
  args: { defaultGame: createGame({ board: 'triangle-12' }) },
  render: (args) => (
    <PegSolitaire {...args}>
      <OnMount run={({ solve, pause }) => solve().then(pause)} />
    </PegSolitaire>
  ),
  play: steps(press('Step', { times: 6 }), see('6 of 76 jumps')),
};

export const NoSolution: Story = {
  args: { defaultGame: createGame({ board: 'european', empty: ['d4'] }) },
  play: steps(press('Solve'), see('Try a new game with c1 empty')),
};

export const Closed: Story = { play: steps(press('Quit'), see('New game')) };

/** The coach is off unless you ask for it, since it spoils the puzzle. */
export const CoachOnAtFirst: Story = {
  args: { defaultGame: midGame(), defaultCoach: true },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('switch')).toBeChecked();
    await expect(await canvas.findByText(/You can still win/)).toBeInTheDocument();
  },
};

/** With `coach`, the host keeps the setting. Here its own check box and the switch share it. */
export const ControlledCoach: Story = {
  render: () => <HostKeepsTheCoach />,
  play: steps(
    press('Coach', { role: 'switch' }),
    check(({ canvas }) => expect(canvas.getByRole('checkbox')).toBeChecked()),
    press('I am a beginner', { role: 'checkbox' }),
    check(({ canvas }) => expect(canvas.getByRole('switch')).not.toBeChecked()),
  ),
};

export const English: Story = { args: { defaultGame: createGame({ board: 'english' }) } };
export const MarbleInTheDark: Story = {
  args: { ...English.args, theme: 'marble', colorScheme: 'dark' },
};
export const OnAPhone: Story = { args: { defaultGame: midGame(), style: { maxWidth: 360 } } };

/** Given a height, the game fills it, and arranges itself by both its sides. */
export const OnAPhoneOnItsSide: Story = {
  args: { ...English.args, style: { maxWidth: 740, height: 300 } },
};

/** On a phone the moves open as a sheet, and the board can still be played. */
export const MovesOnAPhone: Story = {
  args: { defaultGame: midGame(), style: { maxWidth: 360, height: 600 } },
  play: steps(press('Moves'), see('d4–b2')),
};

/** Each of the host's sheets gets a button. `note` adds a few words to the message. */
export const OwnSheets: Story = {
  render: (args) => (
    <PegSolitaire
      {...args}
      note="Today's puzzle"
      sheets={[{ title: 'Rules', content: <p>Jump a peg over another, into an empty hole.</p> }]}
    />
  ),
  play: steps(press('Rules'), see('Jump a peg over another')),
};

/** The timer starts with the first jump. */
export const WithATimer: Story = { args: { showTimer: true }, play: steps(see('0:00')) };

export const FewerControls: Story = { args: { controls: ['undo', 'reset', 'hint'] } };
export const ChosenBoards: Story = { args: { boards: ['triangle-5', 'english', 'european'] } };
export const OwnPegs: Story = { args: { defaultGame: midGame(), renderPeg: renderShape } };

/** Any string can be replaced. One that holds a number is a function, so it can form plurals. */
export const Translated: Story = {
  args: {
    defaultGame: stuckGame(5),
    controls: ['undo', 'redo', 'reset'],
    messages: polish,
  },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Zostało 5 pionków.')).toBeInTheDocument();
  },
};
