// Runs after each story in the tests. It compiles the code that the story shows, mounts it beside
// the story, follows its instructions, and expects the two to draw the same.
import type { StoryContext } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { expect, vi } from 'vitest';
import { commands } from 'vitest/browser';
import { actOut } from '../packages/react/test/storySteps.tsx';
import { stepsOf, storyCode } from './storyCode.ts';

const storyOfCode = new Map<string, string>();

async function compile(id: string, code: string): Promise<ComponentType> {
  const path = `test-results/story-code/${id}.tsx`;
  await commands.writeFile(path, code);
  return (await import(/* @vite-ignore */ `/${path}?t=${Date.now()}`)).Example;
}

/** Markup, a tag to a line, without generated ids or the tab stop that follows the focus. */
function markupOf(page: Element): string {
  const varying = /_r_\w+?_|(?<=["#])peg\w{6,}(?=-)| tabindex="-?\d"| style=""/g;
  return page.innerHTML.replace(varying, '').split(/(?=<)/).join('\n');
}

export async function checkCode(context: StoryContext): Promise<void> {
  const { id, tags, canvasElement } = context;
  const story = canvasElement.querySelector('.story-page') as HTMLElement;
  if (tags.includes('held')) return;

  const code = await storyCode(context);
  expect(storyOfCode.get(code) ?? id, 'another story shows the same code').toBe(id);
  storyOfCode.set(code, id);

  const Example = await compile(id, code);
  const copy = story.cloneNode() as HTMLElement;
  story.after(copy);
  const root = createRoot(copy);
  // The code's handlers log whole games.
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    flushSync(() => root.render(<Example />));
    await actOut(stepsOf(context), copy);
    // Two copies of a story that moves by itself are never in step. Its `see` steps vouch for it.
    if (tags.includes('moving')) return;
    await vi.waitFor(() => expect(markupOf(copy)).toBe(markupOf(story)), 20_000);
  } finally {
    root.unmount();
    copy.remove();
    log.mockRestore();
  }
}
