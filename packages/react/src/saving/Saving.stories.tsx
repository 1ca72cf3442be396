import { serializeGame } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { holesThatAre, midGame } from '../../test/games.js';
import { gameControls, noControl } from '../../test/storyControls.js';
import { PegSolitaire } from '../solitaire/PegSolitaire.js';

/** `storageKey` keeps the game in localStorage, and restores it on the next visit. */
const meta = {
  title: 'Saving',
  component: PegSolitaire,
  args: { onStorageProblem: fn() },
  argTypes: {
    storageKey: gameControls.storageKey,
    onStorageProblem: gameControls.onStorageProblem,
  },
} satisfies Meta<typeof PegSolitaire>;

export default meta;
type Story = StoryObj<typeof meta>;

/** A story that finds this text already stored, and leaves nothing behind. */
const finding = (storageKey: string, text: string, words?: RegExp): Story => ({
  args: { storageKey },
  argTypes: { storageKey: noControl },
  beforeEach() {
    localStorage.setItem(storageKey, text);
    return () => {
      for (const key of [storageKey, `${storageKey}:set-aside:1`]) localStorage.removeItem(key);
    };
  },
  play: async ({ canvas, canvasElement }) => {
    if (words) await expect(await canvas.findByText(words)).toBeInTheDocument();
    else await waitFor(() => expect(holesThatAre(canvasElement, 'filled')).toHaveLength(9));
  },
});

/** Play a few jumps, then reload the page. */
export const AcrossReloads: Story = { args: { storageKey: 'another-game' } };

export const Restored = finding('story-restored', serializeGame(midGame()));
export const Damaged = finding('story-damaged', 'v1-english-cut', /could not be read/);
export const Newer = finding('story-newer', 'v2-something-new', /newer version/);
