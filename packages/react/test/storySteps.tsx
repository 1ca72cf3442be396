// A story that reaches its state by input lists the steps: `play: steps(press('Hint'), see('a3'))`.
// The one list is played in the tests, acted out on docs pages, and printed above the story's code.
import type { StoryContext } from '@storybook/react-vite';
import { useEffect } from 'react';
import { expect, fireEvent, waitFor, within } from 'storybook/test';
import { holeIn } from './games.js';

/** The part of `userEvent` that can also be done without the focus. */
interface User {
  click(element: Element): Promise<unknown>;
  hover(element: Element): Promise<unknown>;
  paste(text: string): Promise<unknown>;
  keyboard(key: '{Enter}'): Promise<unknown>;
  selectOptions(element: Element, value: string): Promise<unknown>;
}

type Stage = Pick<StoryContext, 'canvas' | 'canvasElement'> & { userEvent: User };

export interface Step {
  /** What the reader must do, if the step is input. */
  instruction?: string;
  run(stage: Stage): unknown;
}

/** A story's `play`. */
export function steps(...list: Step[]) {
  async function play(stage: Stage): Promise<void> {
    for (const step of list) await step.run(stage);
  }
  return Object.assign(play, { steps: list });
}

/** Waits for some words to appear. */
export const see = (words: string | RegExp): Step => ({
  run: ({ canvasElement }) => waitFor(() => expect(canvasElement).toHaveTextContent(words)),
});

/** Waits for an assertion to pass. It must change nothing. */
export const check = (assertion: (stage: Omit<Stage, 'userEvent'>) => unknown): Step => ({
  run: (stage) => waitFor(() => assertion(stage)),
});

/** Presses a button, or a control with another role, once or several times. */
export const press = (name: string, { role = 'button', times = 1 } = {}): Step => ({
  instruction: `Press “${name}”${times > 1 ? ` ${times} times` : ''}.`,
  async run({ canvas, userEvent }) {
    for (let done = 0; done < times; done++) {
      await userEvent.click(await canvas.findByRole(role, { name }));
    }
  },
});

export const tap = (...holes: string[]): Step => ({
  instruction: `Tap ${holes.join(', then ')}.`,
  async run({ canvasElement, userEvent }) {
    for (const hole of holes) await userEvent.click(holeIn(canvasElement, hole));
  },
});

export const pointAt = (hole: string): Step => ({
  instruction: `Point at ${hole}.`,
  run: ({ canvasElement, userEvent }) => userEvent.hover(holeIn(canvasElement, hole)),
});

/** Adds text to the field with this label, or else to the only text box. */
export const paste = (text: string, label?: string): Step => ({
  instruction: `Paste this into ${label ? `“${label}”` : 'the box'}:\n${text}`,
  async run({ canvas, userEvent }) {
    await userEvent.click(
      await (label ? canvas.findByLabelText(label) : canvas.findByRole('textbox')),
    );
    await userEvent.paste(text);
  },
});

export const pressEnter: Step = {
  instruction: 'Press the Enter key.',
  run: ({ userEvent }) => userEvent.keyboard('{Enter}'),
};

/** Chooses from the only drop-down list. */
export const choose = (value: string): Step => ({
  instruction: `Choose “${value}” from the list.`,
  run: async ({ canvas, userEvent }) =>
    userEvent.selectOptions(await canvas.findByRole('combobox'), value),
});

/** Moves the only slider. */
export const slideTo = (value: number): Step => ({
  instruction: `Move the slider to ${value}.`,
  run: ({ canvas }) => fireEvent.change(canvas.getByRole('slider'), { target: { value } }),
});

function userWithoutFocus(): User {
  let clicked: Element;
  return {
    click: async (element) => fireEvent.click((clicked = element)),
    hover: async (element) => fireEvent.pointerOver(element),
    async paste(text) {
      const value = (clicked as HTMLInputElement).value + text;
      return fireEvent.input(clicked, { target: { value } });
    },
    keyboard: async (key) => fireEvent.keyDown(clicked, { key: key.slice(1, -1) }),
    selectOptions: async (element, value) => fireEvent.change(element, { target: { value } }),
  };
}

/** Takes the steps with bare events, so that the focus stays where it is and nothing scrolls. */
export async function actOut(list: Step[], canvasElement: HTMLElement): Promise<void> {
  // Nothing inert can take the focus, which a panel asks for as it opens.
  canvasElement.inert = true;
  try {
    // React cannot render the result of a click until it has finished mounting.
    await Promise.resolve();
    const canvas = within(canvasElement);
    await steps(...list)({ canvas, canvasElement, userEvent: userWithoutFocus() });
  } finally {
    canvasElement.inert = false;
  }
}

/** A docs page runs no `play`, and Storybook's autoplay would move the reader's focus. */
export function Actor({ steps, canvasElement }: { steps: Step[]; canvasElement: HTMLElement }) {
  useEffect(() => {
    if (!steps.some(({ instruction }) => instruction)) return;
    actOut(steps, canvasElement).catch((error) => {
      // The reader may have left for another page halfway through.
      if (canvasElement.isConnected) console.error(error);
    });
  }, [steps, canvasElement]);
  return null;
}
