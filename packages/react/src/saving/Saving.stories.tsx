import { serializeGame } from '@peg/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fn } from 'storybook/test';
import { holesThatAre, midGame } from '../../test/games.js';
import { check, see, steps } from '../../test/storySteps.js';
import { PegSolitaire } from '../solitaire/PegSolitaire.js';

/** `storageKey` keeps the game in localStorage, and restores it on the next visit. */
const meta = {
  title: 'Saving',
  component: PegSolitaire,
  args: { onStorageProblem: fn() },
  parameters: { controls: { include: ['storageKey', 'onStorageProblem'] } },
  beforeEach: () => () => {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith('story-')) localStorage.removeItem(key);
    }
  },
} satisfies Meta<typeof PegSolitaire>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Stands in for an earlier visit, by storing some text before the game mounts. */
function Stored(props: { name: string; text: string; children: ReactNode }): ReactNode {
  useState(() => localStorage.setItem(props.name, props.text));
  return props.children;
}

/** Play a few jumps, then reload the page. */
export const AcrossReloads: Story = { args: { storageKey: 'another-game' } };

export const Restored: Story = {
  render: (args) => (
    <Stored name="story-restored" text={serializeGame(midGame())}>
      <PegSolitaire storageKey="story-restored" {...args} />
    </Stored>
  ),
  play: steps(
    check(({ canvasElement }) => expect(holesThatAre(canvasElement, 'filled')).toHaveLength(9)),
  ),
};

export const Damaged: Story = {
  render: (args) => (
    <Stored name="story-damaged" text="v1-english-cut">
      <PegSolitaire storageKey="story-damaged" {...args} />
    </Stored>
  ),
  play: steps(see('could not be read')),
};

export const Newer: Story = {
  render: (args) => (
    <Stored name="story-newer" text="v99-something-new">
      <PegSolitaire storageKey="story-newer" {...args} />
    </Stored>
  ),
  play: steps(see('newer version')),
};
