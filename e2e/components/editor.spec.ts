import type { Page } from '@playwright/test';
import { boxOf, centreOf, distance, holeCentre, type Point } from './geometry.ts';
import { button, expect, hole, open, part, pegs, test } from './helpers.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 780 } });

/** One touch through these points, with no move reported between them. */
async function stroke(page: Page, points: Point[], end: 'touchEnd' | 'touchCancel' = 'touchEnd') {
  const session = await page.context().newCDPSession(page);
  for (const [index, point] of points.entries()) {
    const type = index === 0 ? 'touchStart' : 'touchMove';
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
  }
  await session.send('Input.dispatchTouchEvent', { type: end, touchPoints: [] });
}

const through = (page: Page, holes: string) =>
  Promise.all(holes.split(' ').map((id) => holeCentre(page, id)));

test('six touches copy a real board and show its next jump, with no scrolling', async ({
  page,
}) => {
  await open(page, 'editor');
  await button(page, 'English').tap();
  await button(page, 'Clear').tap();
  await stroke(page, await through(page, 'c1 c4 e4 e1 d1 d3'));
  await hole(page, 'd3').tap();
  await hole(page, 'd4').tap();
  await expect.poll(() => pegs(page)).toEqual('c1 d1 e1 c2 d2 e2 c3 e3 c4 e4'.split(' '));
  await expect(button(page, 'Show next jump')).toBeInViewport({ ratio: 1 });
  // Tapping sooner would make Playwright retry, and it scrolls the page when it does.
  await expect(button(page, 'Show next jump')).toBeEnabled();
  await button(page, 'Show next jump').tap();
  await expect(part(page, 'message')).toContainText(/Jump from \w\d to \w\d/);
  await expect(part(page, 'board').locator('.peg-mark').last()).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('targets are big, and nothing is wider than the phone', async ({ page }) => {
  await open(page, 'editor');
  await button(page, 'English').tap();
  await page.getByText('Paste or copy text').tap();
  const [d4, e4] = await through(page, 'd4 e4');
  expect(distance(d4, e4)).toBeGreaterThan(38);
  for (const control of await page.locator('button').all()) {
    const { width, height } = await boxOf(control);
    expect(Math.min(width, height)).toBeGreaterThan(42);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.touchscreen.tap(d4.x + 0.45 * distance(d4, e4), d4.y + 0.45 * distance(d4, e4));
  await expect(hole(page, 'd4')).toHaveAttribute('data-filled');
});

test('a drag is one edit, and a cancelled one is none', async ({ page }) => {
  await open(page, 'editor');
  await stroke(page, await through(page, 'a5 e5'), 'touchCancel');
  await expect(button(page, 'Undo')).toBeDisabled();
  await stroke(page, await through(page, 'a5 a2'));
  await expect.poll(() => pegs(page)).toHaveLength(10);
  await button(page, 'Undo').tap();
  await expect.poll(() => pegs(page)).toHaveLength(14);
});

test('a drag along the edge grows the board, and the wood follows', async ({ page }) => {
  await open(page, 'editor');
  await button(page, 'Holes').tap();
  const space = (name: string) => centreOf(button(page, `No hole, ${name}`));
  await stroke(page, [await space('column 0, row 0'), await space('column 0, row 5')]);
  await expect(page.getByRole('spinbutton')).toHaveValue('6');
  const wood = await boxOf(part(page, 'board').locator('.peg-surface-lines'));
  const [top, left] = await through(page, 'a1 a6');
  expect(distance(wood, { x: left.x, y: top.y })).toBeLessThan(2);
});

test('hydrates under a strict policy, and replays a pasted solution', async ({ page }) => {
  await open(
    page,
    'editor',
    {},
    { server: true, policy: "default-src 'self'; worker-src 'self' blob:" },
  );
  await page.getByText('Paste or copy text').tap();
  await page.getByRole('textbox').fill('1. 4-1\n2. 6-4');
  await button(page, 'Read text').tap();
  await button(page, 'Play').tap();
  await button(page, 'Redo').tap();
  await button(page, 'Redo').tap();
  await expect.poll(() => pegs(page)).toHaveLength(12);
});
