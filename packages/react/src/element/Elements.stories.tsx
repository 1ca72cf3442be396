import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import './index.js';

/**
 * The game as custom elements, for any page. In plain HTML, write the same tags after one
 * `<script type="module" src="element.js">`.
 */
const meta = { title: 'Custom elements' } satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

/** Expects the story's element to show this many of something. */
const shows =
  (count: number, selector: string): Story['play'] =>
  async ({ canvasElement }) => {
    const element = canvasElement.querySelector('peg-solitaire, peg-board, peg-replay');
    await waitFor(() =>
      expect(element?.shadowRoot?.querySelectorAll(selector)).toHaveLength(count),
    );
  };

export const WholeGame: Story = {
  render: () => <peg-solitaire board="english" goal="d4" />,
  play: shows(32, '[data-filled]'),
};

export const BoardFromADiagram: Story = {
  render: () => (
    <peg-board
      theme="marble"
      diagram={`
          .
         x x
        x x x
       . x x .`}
      marks='[{ "kind": "arrow", "from": "a3", "to": "a1" }]'
    />
  ),
  play: shows(1, '[data-kind="arrow"]'),
};

export const BoardFromASavedGame: Story = {
  render: () => <peg-board game="v1-triangle-5-k7o876ua0cn6kuq" />,
  play: shows(12, '[data-filled]'),
};

export const Replay: Story = {
  render: () => <peg-replay board="english" jumps="d2-d4, f3-d3, e1-e3, e4-e2, c1-e1-e3" />,
  play: shows(6, '[aria-label^="Move "]'),
};
