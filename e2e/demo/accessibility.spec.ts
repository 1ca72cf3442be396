import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { fromRoot } from '../../tooling/paths.ts';
import { brokenWords, expect, heading, test, visit } from './site.ts';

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
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    expect.soft(found, route).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, route).toBeLessThanOrEqual(viewport!.width);
    expect.soft(await brokenWords(page), route).toEqual([]);
  }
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
