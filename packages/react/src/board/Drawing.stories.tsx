import { createGame, pointOf } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { renderCoin, renderTile } from '../../test/examples/coinsOnTiles.js';
import { TellsWhyNot } from '../../test/examples/TellsWhyNot.js';
import { midGame } from '../../test/games.js';
import { see, steps, tap } from '../../test/storySteps.js';
import { PegBoard } from './PegBoard.js';

/** Draw on the board with `marks` or your own SVG, and give its pegs and holes a look of your own. */
const meta = {
  title: 'Drawing on the board',
  component: PegBoard,
  parameters: { pageWidth: 420 },
} satisfies Meta<typeof PegBoard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const EveryKindOfMark: Story = {
  args: {
    defaultGame: createGame({ board: 'english' }),
    marks: [
      { kind: 'arrow', from: 'd2', to: 'd4' },
      { kind: 'ring', hole: 'g3' },
      { kind: 'label', hole: 'e1', text: 'A' },
      { kind: 'region', holes: ['a3', 'b3', 'a4', 'b4', 'a5', 'b5'], description: 'left arm' },
      { kind: 'badge', holes: ['c7', 'e7'], sign: 'tick' },
    ],
  },
};

/** `bad` is dashed and `muted` is dotted, so colour is not the only difference. */
export const Tones: Story = {
  args: {
    defaultGame: createGame({ board: 'english' }),
    marks: [
      { kind: 'arrow', from: 'd2', to: 'd4' },
      { kind: 'arrow', from: 'f4', to: 'd4', tone: 'good' },
      { kind: 'arrow', from: 'd6', to: 'd4', tone: 'bad' },
      { kind: 'arrow', from: 'b4', to: 'd4', tone: 'muted' },
    ],
  },
};

/** Children are SVG in the coordinates of `pointOf`, where neighbouring holes are 1 apart. */
export const OwnSvg: Story = {
  render: (args) => (
    <PegBoard {...args}>
      <circle
        cx={pointOf('triangle-5', 'a1').x}
        cy={pointOf('triangle-5', 'a1').y}
        r="0.15"
        fill="gold"
      />
    </PegBoard>
  ),
};

export const OwnPegsAndHoles: Story = {
  args: { defaultGame: midGame(), surface: false, renderPeg: renderCoin, renderHole: renderTile },
};

/** The lines stay. `surface={false}` takes them away too. */
export const TransparentBoard: Story = {
  args: {
    defaultGame: midGame(),
    showHoleNames: true,
    colorScheme: 'light',
    style: { '--peg-board': 'transparent', '--peg-hole-name': '#ffe9a8' } as CSSProperties,
  },
};

export const OneHoleInItsOwnColour: Story = {
  render: (args) => (
    <div className="golden">
      <style>{`.golden [data-hole='a1'] { --peg-hole: gold } .golden [data-at='c5'] { --peg-peg: gold }`}</style>
      <PegBoard {...args} />
    </div>
  ),
};

/** `onHolePress` and `onJumpRefused` tell of input that changes no game. */
export const PressedAndRefused: Story = {
  render: () => <TellsWhyNot />,
  play: steps(tap('a3', 'a5'), see('a3 cannot jump to a5: landing-filled')),
};
