import { createGame, defineBoard } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { expect, fn } from 'storybook/test';
import { NoJumpsFromTheLeftEdge } from '../../test/examples/NoJumpsFromTheLeftEdge.js';
import { OnMount } from '../../test/examples/OnMount.js';
import { renderShape } from '../../test/examples/renderShape.js';
import { TakeBack } from '../../test/examples/TakeBack.js';
import { holesThatAre, midGame } from '../../test/games.js';
import { check, press, steps, tap } from '../../test/storySteps.js';
import { PegProvider } from '../index.js';
import { PegBoard } from './PegBoard.js';

/**
 * A playable board. Click, drag, or use the arrow keys and Enter. Alone it keeps a game of its
 * own, and inside a `<PegProvider>` it shows that provider's game.
 */
const meta = {
  title: 'PegBoard',
  component: PegBoard,
  parameters: { pageWidth: 420 },
} satisfies Meta<typeof PegBoard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Fresh: Story = {
  args: { onGameChange: fn() },
  play: async ({ canvasElement }) => {
    await expect(holesThatAre(canvasElement, 'movable')).toEqual(['a3', 'c3']);
  },
};

/** The selected peg changes colour, and so does each hole where it can land. */
export const Selected: Story = {
  args: { defaultGame: midGame() },
  play: steps(
    tap('c5'),
    check(({ canvasElement }) =>
      expect(holesThatAre(canvasElement, 'target')).toEqual(['a3', 'c3']),
    ),
  ),
};

export const MidGame: Story = { args: { defaultGame: midGame() } };

/** After the store's `chooseStart()`, the board fills and a click picks the empty hole. */
export const ChoosingAStart: Story = {
  // Inside a provider, the game belongs to the provider.
  argTypes: { defaultGame: { control: false } },
  render: (args) => (
    <PegProvider>
      <OnMount run={({ chooseStart }) => chooseStart()} />
      <PegBoard {...args} />
    </PegProvider>
  ),
};

/** A diamond marks each hole of the goal. */
export const WithAGoal: Story = {
  args: { defaultGame: createGame({ board: 'english', goal: ['d4'] }) },
};

/** A diagram: no input and no tab stop, and a touch scrolls the page. */
export const ReadOnly: Story = { args: { game: midGame(), readOnly: true } };

export const HoleNames: Story = { args: { defaultGame: midGame(), showHoleNames: true } };

/** `renderPeg` returns SVG, centred on (0, 0), with neighbouring holes 100 apart. */
export const OwnPegs: Story = { args: { renderPeg: renderShape } };

/** With `game`, the board moves only when the host agrees. This host refuses the left edge. */
export const Controlled: Story = {
  render: () => <NoJumpsFromTheLeftEdge />,
  play: steps(
    tap('a3', 'a1', 'c3', 'a1'),
    check(({ canvasElement }) =>
      expect(holesThatAre(canvasElement, 'filled')).toEqual(
        expect.arrayContaining(['a1', 'a2', 'a3']),
      ),
    ),
  ),
};

/** A store from `createPegStore` can be driven from anywhere. */
export const HostOwnedStore: Story = {
  render: () => <TakeBack />,
  play: steps(
    press('Take back'),
    check(({ canvasElement }) => expect(holesThatAre(canvasElement, 'filled')).toHaveLength(10)),
  ),
};

/** Play a jump and reload the page: the game is still there. */
export const Saved: Story = { args: { storageKey: 'my-game' } };

export const WoodDark: Story = {
  args: { defaultGame: midGame(), theme: 'wood', colorScheme: 'dark' },
};
export const MarbleLight: Story = {
  args: { defaultGame: midGame(), theme: 'marble', colorScheme: 'light' },
};
export const MarbleDark: Story = {
  args: { defaultGame: midGame(), theme: 'marble', colorScheme: 'dark' },
};
export const PlainLight: Story = {
  args: { defaultGame: midGame(), theme: 'plain', colorScheme: 'light' },
};
export const PlainDark: Story = {
  args: { defaultGame: midGame(), theme: 'plain', colorScheme: 'dark' },
};

/** Set `--peg-*` variables on the board or on any ancestor. */
export const OwnColours: Story = {
  args: {
    defaultGame: midGame(),
    style: { '--peg-board': '#9db4a0', '--peg-peg': '#3a2a6b' } as CSSProperties,
  },
};

export const English: Story = { args: { defaultGame: createGame({ board: 'english' }) } };
export const European: Story = { args: { defaultGame: createGame({ board: 'european' }) } };
export const Wiegleb: Story = { args: { defaultGame: createGame({ board: 'wiegleb' }) } };
export const Diamond: Story = { args: { defaultGame: createGame({ board: 'diamond-41' }) } };
export const Asymmetric: Story = { args: { defaultGame: createGame({ board: 'asymmetric' }) } };
export const Square: Story = { args: { defaultGame: createGame({ board: 'square-6' }) } };
export const Hexagon: Story = { args: { defaultGame: createGame({ board: 'hexagon-37' }) } };
export const LargeTriangle: Story = { args: { defaultGame: createGame({ board: 'triangle-12' }) } };

const HEART = 'b1 c1 e1 f1 a2 b2 c2 d2 e2 f2 g2 a3 b3 c3 d3 e3 f3 g3 b4 c4 d4 e4 f4 c5 d5 e5 d6';

/** `defineBoard` takes any set of holes, and the wood is cut to fit. */
export const CustomShape: Story = {
  args: {
    defaultGame: createGame({ board: defineBoard({ lattice: 'square', holes: HEART.split(' ') }) }),
  },
};
