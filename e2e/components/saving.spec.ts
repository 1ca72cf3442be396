import type { Page } from '@playwright/test';
import { clickJumps, expect, open, part, pegs, test } from './helpers.ts';

const SAVING_CODE = '**/keepSaved*.js';
const props = { storageKey: 'game' };
const stored = (page: Page, key = 'game') => page.evaluate((key) => localStorage.getItem(key), key);

async function saveTwoJumps(page: Page) {
  await open(page, 'game', props);
  await clickJumps(page, 'a3-a1', 'c3-a3');
  await expect.poll(() => stored(page)).toMatch(/^v1-triangle-5-/);
}

/** Holds back the saving code until the result is called. */
async function delaySaving(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(SAVING_CODE, (route) => released.then(() => route.continue()));
  return release;
}

test('a server-rendered page hydrates cleanly, then restores the game', async ({ page }) => {
  await saveTwoJumps(page);
  await open(page, 'game', props, { server: true, policy: "default-src 'self'" });
  await expect.poll(() => pegs(page)).toHaveLength(12);
});

test('the default game is not painted before the saved one', async ({ page }) => {
  await saveTwoJumps(page);
  await page.addInitScript(() => {
    // Stops the clock of animations, so that a slow machine cannot outlast the wait.
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...options) {
      const animation = animate.apply(this, options);
      animation.pause();
      return animation;
    };
  });
  const release = await delaySaving(page);
  await open(page, 'game', props);
  await expect(part(page, 'board')).toHaveCSS('opacity', '0');
  release();
  await expect(part(page, 'board')).toHaveCSS('opacity', '1');
  expect(await pegs(page)).toHaveLength(12);
});

test('on a slow connection the board plays, and the save survives it', async ({ page }) => {
  await saveTwoJumps(page);
  const before = await stored(page);
  const release = await delaySaving(page);
  await open(page, 'game', props);
  await expect(part(page, 'board')).toHaveCSS('opacity', '1');
  await clickJumps(page, 'c3-a1');
  release();
  await expect(part(page, 'message')).toContainText('Your saved game is back.');
  expect(await stored(page)).toBe(before);
});

test('the last jump on a large board outlives the page', async ({ page }) => {
  const large = { ...props, setup: { board: 'triangle-30' } };
  await open(page, 'game', large);
  await page.evaluate(() => store.getState().play({ from: 'a3', to: 'a1' }));
  await expect.poll(() => stored(page)).not.toBeNull();
  await Promise.all([
    page.waitForEvent('load'),
    page.evaluate(() => {
      store.getState().play({ from: 'c3', to: 'a3' });
      location.reload();
    }),
  ]);
  await expect.poll(() => pegs(page)).toHaveLength(462);
});

test('storage that is really full keeps a newer save, and play goes on', async ({ page }) => {
  await open(page, 'game');
  const newer = `v9-${'x'.repeat(200)}`;
  await page.evaluate((newer) => {
    localStorage.setItem('game', newer);
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler-${size}`, 'x'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  }, newer);
  await open(page, 'game', props);
  await expect(part(page, 'message')).toContainText('newer version');
  await clickJumps(page, 'a3-a1');
  expect([(await pegs(page)).length, await stored(page)]).toEqual([13, newer]);
});
