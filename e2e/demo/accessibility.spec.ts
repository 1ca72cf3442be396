import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { problems } from '../../packages/core/src/problems/index.ts';
import { fromRoot } from '../../tooling/paths.ts';
import { brokenWords, button, expect, heading, playJumps, test, visit } from './site.ts';

const ROUTES = [
  '',
  'boards',
  'daily',
  'puzzles',
  'puzzles/rated',
  'book',
  'book/pictures',
  'patterns',
  'course',
  'course/central-blocks',
  'lessons',
  'editor',
  'results',
  'settings',
  'developers',
  'game/torn',
];
const results = readFileSync(fromRoot('apps/demo/test/fixtures/results-v1.json'), 'utf8');

async function violationsOf(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

test('every page passes axe, fits the width and breaks no word @phone', async ({
  page,
  isMobile,
  viewport,
}) => {
  // One size in each scheme covers both layouts and both sets of colours.
  await page.emulateMedia({ colorScheme: isMobile ? 'dark' : 'light' });
  await page.addInitScript((json) => void Object.assign(localStorage, JSON.parse(json)), results);
  let title = '';
  for (const route of ROUTES) {
    await page.goto(`./#/${route}`);
    await expect(heading(page)).not.toHaveText(title);
    title = await heading(page).innerText();
    await expect(page).toHaveTitle(`${title} · Peg solitaire`);
    expect.soft(await violationsOf(page), route).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, route).toBeLessThanOrEqual(viewport!.width);
    expect.soft(await brokenWords(page), route).toEqual([]);
  }
});

test('a problem that is won passes axe, and so does its par line @phone', async ({ page }) => {
  const [{ id, solution }] = problems;
  await page.goto(`./#/book/${id}`);
  await playJumps(
    page,
    solution.map(({ from, to }) => `${from}-${to}`),
  );
  await button(page, 'Par line').waitFor();
  expect(await violationsOf(page)).toEqual([]);
  await button(page, 'Par line').click();
  expect(await violationsOf(page)).toEqual([]);
});

test('a streak and a free puzzle pass axe @phone', async ({ page }) => {
  await page.goto('./#/puzzles/streak');
  await button(page, 'Give up').waitFor();
  expect(await violationsOf(page)).toEqual([]);
  await page.goto('./#/puzzles');
  await button(page, 'New puzzle').click();
  await button(page, 'Hint').waitFor();
  expect(await violationsOf(page)).toEqual([]);
});

test('the keyboard skips to the game, and follows a link to the new page', async ({ page }) => {
  await page.goto('./');
  await heading(page).waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(heading(page)).toHaveText('Triangle');
  await visit(page, 'Patterns');
  await expect(page.getByRole('main')).toBeFocused();
});
