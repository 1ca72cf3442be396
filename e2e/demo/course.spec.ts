import type { Page } from '@playwright/test';
import { button, expect, heading, playJumps, test, visit } from './site.ts';

const english = (page: Page) => page.getByRole('region', { name: 'The English board' });

test('a newcomer errs, is told why, and comes back to the next lesson @phone', async ({ page }) => {
  await page.goto('./');
  await visit(page, 'Lessons');
  await english(page).getByRole('link', { name: 'Start' }).click();
  await playJumps(page, ['d4-b4']);
  await expect(page.getByRole('status')).toContainText('spent the catalyst');
  await button(page, 'Take it back').click();
  await playJumps(page, ['c4-e4', 'f4-d4', 'd5-d3', 'd2-d4']);
  await button(page, 'Next lesson').click();
  await expect(page.getByRole('group', { name: 'The 3-removal' })).toBeVisible();

  await page.getByRole('link', { name: 'All lessons' }).click();
  await page.reload();
  await expect(english(page)).toContainText('1 of 8 done');
  await english(page).getByRole('link', { name: 'Continue' }).click();
  await expect(page).toHaveURL(/#\/course\/three-removal$/);
});

test('a purge counts at its old address too, and a wrong address is explained', async ({
  page,
}) => {
  await page.goto('./#/lessons/three');
  await playJumps(page, ['a3-c3', 'd5-b3', 'c3-a3']);
  await visit(page, 'Lessons');
  await expect(page.getByRole('region', { name: 'Large triangles' })).toContainText('1 of 4 done');
  await page.goto('./#/course/seven-removal');
  await expect(heading(page)).toHaveText('There is no such lesson');
});

test('every lesson fits a small phone, and its board holds still', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto('./#/course');
  await english(page).waitFor();
  const hrefs = await page.locator('.course li a').evaluateAll((all) => all.map((a) => a.hash));
  expect(hrefs).toHaveLength(20);
  const board = page.locator('[data-part="board"]');
  const overflow = () =>
    page.evaluate(() =>
      [document.documentElement, document.querySelector('.peg-status')].map(
        (box) => box.scrollHeight - box.clientHeight,
      ),
    );
  for (const href of hrefs) {
    await page.goto(`./${href}`);
    await page.locator(`[data-lesson="${href.split('/').pop()}"]`).waitFor();
    const place = await board.boundingBox();
    expect.soft(place.height, href).toBeGreaterThan(260);
    await button(page, 'Show me a jump').click();
    expect.soft(await board.boundingBox(), href).toEqual(place);
    expect.soft(await overflow(), href).toEqual([0, 0]);
  }
});
