import { test as base, expect, type Page } from '@playwright/test';

export { expect };

export const TRIANGLE_WIN =
  'c3-a1 c5-c3 e5-c5 b5-d5 d4-b2 a2-c4 a1-c3 c3-c5 d5-b5 a5-c5 a4-a2 c5-a3 a3-a1'.split(' ');

/** Every test also checks that no page throws, logs an error, or asks for anything off the site. */
export const test = base.extend({
  async context({ context, baseURL }, run) {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(baseURL!) && !/^(blob|data):/.test(url)) faults.push(url);
    });
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await run(context);
    expect(faults).toEqual([]);
  },
});

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const heading = (page: Page) => page.getByRole('heading', { level: 1 });
export const hole = (page: Page, id: string) => page.locator(`[data-hole="${id}"]`);
export const pegs = (page: Page) => page.locator('[data-part="hole"][data-filled]');
export const message = (page: Page) => page.locator('[data-part="message"]');

export async function visit(page: Page, name: string) {
  await heading(page).waitFor();
  if (await button(page, 'Menu').isVisible()) await button(page, 'Menu').click();
  await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name }).click();
}

/** Real clicks. Holes never move, so there is no need to wait for one to hold still. */
export async function playJumps(page: Page, jumps: string[]) {
  for (const id of jumps.flatMap((jump) => jump.split('-')))
    await hole(page, id).click({ force: true });
}

/** Plays the first jump on offer until none is left. */
export async function playOut(page: Page) {
  const movable = page.locator('[data-movable]');
  await movable.first().waitFor();
  while (await movable.count()) {
    await movable.first().click();
    await page.locator('[data-target]').first().click();
  }
}

/** Presses Solve, and steps through the solution instead of waiting a second a jump. */
export async function solveQuickly(page: Page) {
  await button(page, 'Solve').click();
  await button(page, 'Pause').click();
  while ((await pegs(page).count()) > 1) await button(page, 'Step').dispatchEvent('click');
}

export async function copied(page: Page, label: string) {
  await button(page, label).first().click();
  await expect(page.getByText('Copied')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function expectFinishedGames(page: Page, count: number) {
  await visit(page, 'Results');
  await expect(page.locator('dt:text-is("Finished") + dd')).toHaveText(String(count));
}

/** Runs in the page. Lists what is out of sight or covered. */
export function faultsOfScreen() {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push('scrolls');
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const controls = document.querySelectorAll('button, a:not(.skip), [data-hole]');
  for (const control of [...controls].filter(isShown)) {
    // A sheet scrolls within itself.
    if (control.closest('.peg-sheet-content')) continue;
    const { x, y, width, height } = control.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    const owner = control.closest('[data-part="board"]') ?? control;
    if (!owner.contains(top)) faults.push(`hidden: ${control.ariaLabel ?? control.textContent}`);
  }
  return faults;
}

/** The words on the page that are split over two lines. Chinese and Japanese may break anywhere. */
export const brokenWords = (page: Page) =>
  page.evaluate(() => {
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (!text.parentElement.checkVisibility() || text.parentElement.clientWidth === 1) continue;
      for (const { 0: word, index } of text.data.matchAll(
        /[^\P{L}\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]{2,}/gu,
      )) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) broken.push(word);
      }
    }
    return broken;
  });
