import { createGame } from '@peg/core';
import { ar } from '@peg/react/locales/ar';
import { de } from '@peg/react/locales/de';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { midGame, stuckGame } from '../../test/games.js';
import { press, see, steps } from '../../test/storySteps.js';
import { PegEditor } from '../editor/PegEditor.js';
import { PegSolitaire } from './PegSolitaire.js';

/** Import a language from `@peg/react/locales/<code>`, and pass it as `messages`. */
const meta = {
  title: 'Languages',
  component: PegSolitaire,
  parameters: { pageWidth: 420 },
} satisfies Meta<typeof PegSolitaire>;

export default meta;
type Story = StoryObj<typeof meta>;

export const German: Story = {
  args: { messages: de, defaultGame: midGame() },
  play: steps(see('5 Sprünge')),
};

/** The layout runs from right to left, whatever the page's direction. The board does not mirror. */
export const Arabic: Story = {
  args: { messages: ar, defaultGame: stuckGame(4), showHoleNames: true },
  play: steps(see('بقي 4 أوتاد')),
};

/** Your own words go over a language's. */
export const OwnWords: Story = {
  args: { messages: { ...de, hint: 'Hilfe', chooseStart: 'Welches Loch bleibt frei?' } },
  play: steps(press('Start'), see('Welches Loch bleibt frei?')),
};

export const EditorInGerman: Story = {
  render: () => <PegEditor messages={de} defaultGame={createGame({ board: 'triangle-5' })} />,
  play: steps(see('Lösbar in 13 Sprüngen')),
};

/** Without a language, the parts follow the page's direction, and English keeps its punctuation. */
export const EnglishInARightToLeftPage: Story = {
  render: (args) => (
    <div dir="rtl">
      <PegSolitaire {...args} />
    </div>
  ),
  args: { defaultGame: stuckGame(4) },
  play: steps(see('Another go?')),
};
