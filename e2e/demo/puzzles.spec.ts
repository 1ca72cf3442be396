import type { Page } from '@playwright/test';
import { button, copied, expect, heading, pegs, playJumps, test, visit } from './site.ts';

/** The pattern "cross". */
const CROSS = 'v1-english-ik88chq2k4a13g09c9brr';
const WIN = ['d3-f3', 'd5-d3', 'c3-e3', 'f3-d3', 'd2-d4'];

async function openCross(page: Page, mode: string) {
  const open = { [mode]: { id: '0', step: 0, game: CROSS, rating: 800, missed: false } };
  const progress = { version: 1, lessons: [], problems: {}, attempts: {}, streaks: {}, open };
  await page.addInitScript((text) => {
    localStorage['peg-demo:progress'] ??= text;
  }, JSON.stringify(progress));
  await page.goto(`./#/puzzles/${mode}`);
}

const score = (page: Page) => page.locator('.trainer dd');
const filled = (page: Page) =>
  pegs(page).evaluateAll((holes) => holes.map((hole) => hole.dataset.hole).join());

test('a wrong jump is shown with a better one, and counts for good @phone', async ({ page }) => {
  await openCross(page, 'rated');
  const board = page.locator('[data-part="board"]');
  const box = await board.boundingBox();
  await expect(button(page, 'Copy link')).toHaveCount(0);
  await playJumps(page, ['d3-d1']);
  await expect(page.getByText('That jump loses.')).toBeVisible();
  await expect(page.locator('[data-part="mark"][data-kind="arrow"]')).toHaveCount(2);
  await expect(pegs(page)).toHaveCount(6);
  expect(await board.boundingBox()).toEqual(box);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);

  await page.reload();
  await playJumps(page, WIN);
  await expect(page.getByText('Solved!')).toBeVisible();
  await expect(score(page)).toHaveText('680');
  expect(await copied(page, 'Copy link')).toContain(`#/game/${CROSS}`);
  await page.getByRole('link', { name: 'Progress' }).click();
  await expect(page.getByRole('img', { name: 'from 800 to 680 over 1 puzzle' })).toBeVisible();
  await page.getByText('Latest puzzles').click();
  await expect(page.getByRole('cell')).toHaveText(['800', 'Missed', '680']);
});

test('a streak takes no Undo, ends when given up, and keeps its best', async ({ page }) => {
  await openCross(page, 'streak');
  await playJumps(page, WIN.slice(0, 1));
  await page.keyboard.press('Control+z');
  await playJumps(page, WIN.slice(1));
  await expect(score(page)).toHaveText('1');
  await button(page, 'Next puzzle').click();
  await expect(page.getByText('One wrong jump ends the streak.')).toBeVisible();
  await button(page, 'Give up').click();
  await button(page, 'Really give up?').click();
  await button(page, 'New streak').click();
  await expect(score(page)).toHaveText('0');
  await expect(page.getByText('Best streak: 1')).toBeVisible();
});

test('a new puzzle leaves the last one as it was @phone', async ({ page }) => {
  await page.goto('./');
  await visit(page, 'Puzzles');
  await page.getByLabel('A random shape each time').check();
  await button(page, 'New puzzle').click();
  await page.locator('[data-movable]').first().click();
  await page.locator('[data-target]').first().click();
  const [address, left] = [page.url(), await filled(page)];
  await button(page, 'New puzzle').click();
  await page.getByRole('link', { name: 'Previous puzzle' }).click();
  await expect(page).toHaveURL(address);
  await page.reload();
  await expect.poll(() => filled(page)).toBe(left);
});

test('any game leads to a puzzle with its board and rules', async ({ page }) => {
  await page.goto('./#/board/english-diagonal/reverse');
  await button(page, 'This game').click();
  await button(page, 'New puzzle on this board').click();
  await expect(heading(page)).toHaveText('Easy');
  await expect(page.locator('hgroup')).toContainText('English, diagonal');
  expect(await pegs(page).count()).toBeGreaterThan(24);
});
