import { createGame, defineBoard } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { fn } from 'storybook/test';
import { midGame, wonGame } from '../../test/games.js';
import { paste, press, see, steps, type Step } from '../../test/storySteps.js';
import { PegEditor } from './PegEditor.js';
import type { Verdict } from './useVerdict.js';
import { VerdictCard } from './VerdictCard.js';

/** Sets up any position on any board, by hand or from text, and says whether it can be solved. */
const meta = {
  title: 'PegEditor',
  component: PegEditor,
  args: { onChange: fn(), onPlay: fn(), onSolve: fn() },
} satisfies Meta<typeof PegEditor>;

export default meta;
type Story = StoryObj<typeof meta>;

const reading = (text: string): Step[] => [
  press('Paste or copy text'),
  paste(text),
  press('Read text'),
];

/** The verdict alone, in a state that takes a slow search or a fault to reach. */
const Held = ({ verdict }: { verdict: Verdict }): ReactElement => (
  <div className="peg-part">
    <VerdictCard judge={{ verdict, searchAgain: fn() }} game={createGame()} />
  </div>
);

export const Solvable: Story = { play: steps(see('Solvable in 13 jumps')) };

export const NextJump: Story = {
  play: steps(see('Solvable'), press('Show next jump'), see('Jump from')),
};

/** The solution goes on a jump at a time. Print puts all of it on paper. */
export const FollowingASolution: Story = {
  args: { defaultGame: createGame({ board: 'english' }) },
  play: steps(
    see('Solvable'),
    press('Show next jump'),
    press('Make this jump'),
    see('Jump 2 of 31'),
  ),
};

export const HoleNames: Story = { args: { showHoleNames: true }, play: steps(see('Solvable')) };

/** With no goal, the next jump leads to the best finish. */
export const NotSolvable: Story = {
  args: { defaultGame: createGame({ pegs: ['a2', 'a3', 'e5'] }) },
  play: steps(see('The best finish leaves 2 pegs')),
};

export const Empty: Story = {
  args: { defaultGame: createGame({ pegs: [] }) },
  play: steps(see('Add some pegs')),
};

export const AlreadyWon: Story = {
  args: { defaultGame: wonGame() },
  play: steps(see('already won')),
};

export const LongSearch: Story = {
  tags: ['held'],
  render: () => <Held verdict={{ status: 'checking', positions: 2_400_000 }} />,
  play: steps(see('positions tried')),
};

/** With a time limit of 0, the search gives up at once. */
export const SearchAtItsLimit: Story = {
  args: { defaultGame: createGame({ board: 'wiegleb' }), searchLimits: { timeLimitMs: 0 } },
  play: steps(see('Search longer')),
};

export const SolverFailed: Story = {
  tags: ['held'],
  render: () => <Held verdict={{ status: 'failed' }} />,
  play: steps(see('Try again')),
};

export const SettingAGoal: Story = {
  args: { defaultGame: createGame({ board: 'english' }) },
  play: steps(press('Goal'), press('d4, empty'), see('goal d4')),
};

/** A board grows in any direction. Its holes are renamed so that it begins at row 1, column a. */
export const ShapingTheBoard: Story = {
  play: steps(press('Holes'), press('No hole, column 1, row 0'), see('in 16 holes')),
};

export const CustomBoard: Story = {
  args: {
    defaultGame: createGame({
      board: defineBoard({ lattice: 'square', holes: 'a1 b1 c1 d1 a2 b2 c2 d2 b3 c3'.split(' ') }),
    }),
  },
};

/** These two pegs can meet only along a diagonal. The switch keeps them where they are. */
export const DiagonalJumps: Story = {
  args: { defaultGame: createGame({ board: 'english', pegs: ['c3', 'd4'] }) },
  play: steps(
    see('Not solvable'),
    press('Diagonal jumps', { role: 'switch' }),
    see('Solvable in 1 jump'),
  ),
};

/** In reverse play the goal is a figure to build, and each step says where the new peg goes. */
export const BuildingAFigure: Story = {
  args: {
    defaultGame: createGame({
      board: 'english',
      direction: 'reverse',
      goal: ['d2', 'c3', 'd3', 'e3', 'd4', 'd5'],
    }),
  },
  play: steps(see('Solvable in 5 jumps'), press('Show next jump'), see('Then put a peg')),
};

export const ReverseBestFinish: Story = {
  args: { defaultGame: createGame({ direction: 'reverse', empty: ['a2', 'a3', 'e5'] }) },
  play: steps(see('leaves 2 holes empty')),
};

export const StarBoard: Story = {
  args: { defaultGame: createGame({ board: 'star-37' }) },
  play: steps(see('Solvable')),
};

export const PastedDiagram: Story = {
  play: steps(...reading('.\nx x\nx . x\nx x x x\nx x . x x'), see('Read the position')),
};

export const PastedJumps: Story = {
  play: steps(...reading('4 to 1, 6 to 4, 1 to 6'), see('3 jumps to replay')),
};

export const AmbiguousText: Story = {
  play: steps(...reading('a\na a\nb a b\na b a a\na a b b a'), see('Choose how to read')),
};

/** The diagram is offered, and the solution that could not be read is quoted. */
export const TextPassedOver: Story = {
  play: steps(
    ...reading('.\nx x\nx x x\nx x x x\nx x x x x\nSolution: go round the edge'),
    see('Passed over'),
  ),
};

export const BadText: Story = {
  play: steps(...reading('a3-a1, a5-a1'), see('cannot be played')),
};

/** With no `onPlay` or `onSolve`, the game takes the editor's place. */
export const PlayedInPlace: Story = {
  args: { onPlay: undefined, onSolve: undefined },
  play: steps(press('Play'), see('Back to the editor')),
};

export const SolvedInPlace: Story = {
  tags: ['moving'],
  args: PlayedInPlace.args,
  play: steps(press('Solve'), see('of 13 jumps'), press('Pause'), see('Resume')),
};

export const OnAPhone: Story = { args: { defaultGame: midGame(), style: { maxWidth: 360 } } };
export const MarbleInTheDark: Story = {
  ...Solvable,
  args: { theme: 'marble', colorScheme: 'dark' },
};
