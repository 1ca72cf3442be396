// To add a scenario, write scenarios/<name>.tsx with a component as its default export. Then, in a
// *.spec.ts that takes `test` and `expect` from here, call `open(page, '<name>', props)`. Props
// travel as JSON. The page runs under StrictMode with styles.css, and any console error or warning
// fails the test. Run one file with:
//   PEG_PORT=5341 npx playwright test -c e2e/components <file>
import type { PegStore } from '@peg/react';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

/** A page, or one game among several. */
export type Scope = Page | Locator;

/** A test that provokes errors takes `problems`, checks them, and empties the list. */
export const test = base.extend<{ problems: string[] }>({
  problems: [
    async ({ page }, use) => {
      const problems: string[] = [];
      page.on('pageerror', (error) => problems.push(error.message));
      page.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) problems.push(message.text());
      });
      await use(problems);
      expect(problems, 'errors and warnings in the console').toEqual([]);
    },
    { auto: true },
  ],
});

interface Serving {
  /** Renders on the server, then hydrates. */
  server?: boolean;
  /** A Content-Security-Policy header. */
  policy?: string;
}

export function addressOf(scenario: string, props: object = {}, serving: Serving = {}) {
  const query = new URLSearchParams({ props: JSON.stringify(props) });
  if (serving.server) query.set('server', '');
  if (serving.policy) query.set('policy', serving.policy);
  return `/${scenario}?${query}`;
}

/** Opens a scenario, and waits until React has mounted it. */
export async function open(page: Page, ...address: Parameters<typeof addressOf>) {
  await page.goto(addressOf(...address));
  await expect(page.locator('body')).toHaveAttribute('data-ready');
}

/** Also waits for the board's dragging and motion, which load together with its grain. */
export async function openWithExtras(page: Page, ...address: Parameters<typeof addressOf>) {
  await open(page, ...address);
  await expect(page.locator('.peg-board .peg-surface-grain').first()).toBeAttached();
}

export const part = (scope: Scope, name: string) => scope.locator(`[data-part="${name}"]`);
export const hole = (scope: Scope, id: string) => scope.locator(`[data-hole="${id}"]`);
export const button = (scope: Scope, name: string) =>
  scope.getByRole('button', { name, exact: true });

/** Plays jumps such as 'a3-a1' by clicking. */
export async function clickJumps(scope: Scope, ...jumps: string[]) {
  for (const id of jumps.flatMap((jump) => jump.split('-'))) await hole(scope, id).click();
}

/** The holes that are in a state, in reading order. */
export function holesThatAre(scope: Scope, state: 'filled' | 'movable' | 'selected' | 'target') {
  return scope
    .locator(`[data-hole][data-${state}]`)
    .evaluateAll((holes) => holes.map((element) => element.getAttribute('data-hole')!));
}

/** The holes that hold a peg. To wait for them, use `expect.poll(() => pegs(page))`. */
export const pegs = (scope: Scope) => holesThatAre(scope, 'filled');

/** A win on the default board, the 15-hole triangle with a1 empty. */
export const WINNING_LINE =
  'a3-a1 c5-a3 a5-c5 d5-b5 a4-a2 b2-b4 a1-a3 a3-c5 b5-d5 e5-c5 d4-b2 c5-c3 c3-a1'.split(' ');

declare global {
  /** The store of a scenario that offers one, for use inside `page.evaluate`. */
  const store: PegStore;
}
