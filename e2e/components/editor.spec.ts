import { createGame } from '@peg/core';
import type { Page } from '@playwright/test';
import { boxOf, centreOf, distance, holeCentre, type Point } from './geometry.ts';
import { button, expect, hole, open, part, pegs, test } from './helpers.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 780 } });

interface Manner {
  /** Rests on the first point until its hole changes, as a finger must before it paints downwards. */
  hold?: boolean;
  end?: 'touchEnd' | 'touchCancel';
}

/** One touch through these points, with no move reported between them. */
async function stroke(
  page: Page,
  [first, ...rest]: Point[],
  { hold, end = 'touchEnd' }: Manner = {},
) {
  const session = await page.context().newCDPSession(page);
  const drawn = () => part(page, 'board').locator('[data-filled], .peg-hole-socket').count();
  const before = await drawn();
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first] });
  if (hold) await expect.poll(drawn).not.toBe(before);
  for (const point of rest) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  }
  await session.send('Input.dispatchTouchEvent', { type: end, touchPoints: [] });
}

/** Touches that are stamped 40 ms apart, however busy the machine is. `null` lifts the finger. */
async function quickly(page: Page, points: (Point | null)[]) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, point] of points.entries()) {
    await session.send('Input.dispatchTouchEvent', {
      type: point ? (points[index - 1] ? 'touchMove' : 'touchStart') : 'touchEnd',
      touchPoints: point ? [point] : [],
      timestamp: start + 0.04 * index,
    });
  }
}

const swipe = (page: Page, { x, y }: Point, right: number, down: number) =>
  quickly(page, [
    ...[0, 0.3, 0.6, 1].map((share) => ({ x: x + share * right, y: y + share * down })),
    null,
  ]);

const doubleTap = (page: Page, point: Point) => quickly(page, [point, null, point, null]);

/** Waits for the sheet to rise. Playwright scrolls the page when it retries a moving target. */
async function openSheet(page: Page, name: string) {
  await button(page, name).tap();
  await page
    .getByRole('dialog', { name })
    .evaluate((sheet) => Promise.all(sheet.getAnimations().map(({ finished }) => finished)));
}

async function chooseBoard(page: Page, name: string) {
  await openSheet(page, 'Boards');
  await button(page, name).tap();
}

const through = (page: Page, holes: string) =>
  Promise.all(holes.split(' ').map((id) => holeCentre(page, id)));

test('seven touches copy a real board and show its next jump, with no scrolling', async ({
  page,
}) => {
  await open(page, 'editor');
  await chooseBoard(page, 'English');
  await button(page, 'Clear').tap();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await stroke(page, await through(page, 'c1 c4 e4 e1 d1 d3'), { hold: true });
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
  await chooseBoard(page, 'English');
  await openSheet(page, 'Paste or copy text');
  const [d4, e4] = await through(page, 'd4 e4');
  expect(distance(d4, e4)).toBeGreaterThan(38);
  for (const control of await page.locator('button:visible').all()) {
    const { width, height } = await boxOf(control);
    expect(Math.min(width, height)).toBeGreaterThan(42);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await button(page, 'Close Paste or copy text').tap();
  await page.touchscreen.tap(d4.x + 0.45 * distance(d4, e4), d4.y + 0.45 * distance(d4, e4));
  await expect(hole(page, 'd4')).toHaveAttribute('data-filled');
});

test('a drag is one edit, and a cancelled one is none', async ({ page }) => {
  await open(page, 'editor');
  await stroke(page, await through(page, 'a5 e5'), { end: 'touchCancel' });
  await expect(button(page, 'Undo')).toBeDisabled();
  await stroke(page, await through(page, 'a5 d5'));
  await expect.poll(() => pegs(page)).toHaveLength(10);
  await button(page, 'Undo').tap();
  await expect.poll(() => pegs(page)).toHaveLength(14);
});

test('a swipe over the board scrolls the page, and changes nothing', async ({ page }) => {
  await open(page, 'editor');
  for (const [tool, right] of [
    ['Pegs', 0],
    ['Holes', 60],
    ['Goal', -60],
  ] as const) {
    await button(page, tool).click();
    await swipe(page, await holeCentre(page, 'c5'), right, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(button(page, 'Undo')).toBeDisabled();
    await open(page, 'editor');
  }
});

test('the grid stays still while holes are added, removed and undone', async ({ page }) => {
  await open(page, 'editor');
  await button(page, 'Holes').tap();
  const cells = () =>
    page.locator('.peg-hole-focus').evaluateAll((all) =>
      all
        .map((cell) => cell.getBoundingClientRect())
        .map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`)
        .sort(),
    );
  const before = await cells();
  const corners = await Promise.all(
    [page.locator('[data-space]').first(), page.locator('[data-space]').last()].map(centreOf),
  );
  for (const [step, { x, y }] of [...corners, ...corners].entries()) {
    await page.touchscreen.tap(x, y);
    await expect(page.locator('[data-hole]')).toHaveCount([16, 17, 16, 15][step]);
    expect(await cells()).toEqual(before);
  }
  await button(page, 'Undo').tap();
  await expect(page.locator('[data-hole]')).toHaveCount(16);
  expect(await cells()).toEqual(before);
  await button(page, 'More room').tap();
  await expect.poll(async () => (await cells()).length).toBeGreaterThan(before.length);
});

test('the second half of a double tap presses nothing new', async ({ page }) => {
  await open(page, 'editor');
  await expect(button(page, 'Show next jump')).toBeEnabled();
  await doubleTap(page, await centreOf(button(page, 'Show next jump')));
  await expect(part(page, 'message')).toContainText('Jump 1 of 13');
  await expect(button(page, 'Undo')).toBeDisabled();

  // Clear takes the place of Done.
  await doubleTap(page, await centreOf(button(page, 'Done')));
  await expect(button(page, 'Clear')).toBeEnabled();

  // The board lies under this part of the sheet.
  await openSheet(page, 'Boards');
  await doubleTap(page, await centreOf(button(page, 'English')));
  await expect(part(page, 'message')).toContainText('Solvable in 31 jumps');
  await button(page, 'Undo').tap();
  await expect(button(page, 'Undo')).toBeDisabled();
});

for (const [width, height, least] of [
  [360, 640, 320],
  [375, 553, 280],
  [740, 340, 270],
  [1280, 720, 480],
]) {
  test(`at ${width} by ${height}, the editor is on one screen and nothing moves`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, 'editor', { defaultGame: createGame({ board: 'english' }) });
    // Under a site's bar.
    await page.addStyleTag({
      content: 'body { margin: 44px 0 0 } .peg-editor { height: calc(100svh - 44px) }',
    });
    const [left, right] = await through(page, 'a4 g4');
    // The wood reaches three quarters of a pitch past the outer holes.
    expect((distance(left, right) * 7.5) / 6).toBeGreaterThanOrEqual(least);

    await expect(page.getByRole('textbox')).toBeHidden();
    await expect(button(page, width > 1000 ? 'European' : 'Boards')).toBeInViewport();

    const fixed = [
      part(page, 'board'),
      part(page, 'message'),
      button(page, 'Undo'),
      button(page, 'Play'),
    ];
    const before = await Promise.all(fixed.map(boxOf));
    for (const name of [
      'Holes',
      'Goal',
      'Pegs',
      'Show next jump',
      'Make this jump',
      'Done',
      'Clear',
    ]) {
      await expect(button(page, name)).toBeEnabled();
      for (const seen of [button(page, name), ...fixed])
        await expect(seen).toBeInViewport({ ratio: 0.99 });
      await button(page, name).tap();
      expect(await Promise.all(fixed.map(boxOf)), name).toEqual(before);
      // Tapped again at once, the same place would count as a double tap.
      if (name === 'Done') await hole(page, 'd4').tap();
    }
  });
}

test('on a short phone, a family’s sizes come into view and move no button', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await open(page, 'editor');
  await openSheet(page, 'Boards');
  const reverse = page.getByRole('switch', { name: 'Reverse play' });
  const boxes = () => Promise.all([reverse, button(page, 'English')].map(boxOf));
  const before = await boxes();
  await button(page, 'Uneven cross').tap();
  await expect(page.getByRole('group', { name: 'Left arm' })).toBeInViewport({ ratio: 0.99 });
  expect(await boxes()).toEqual(before);
  await reverse.tap();
  await expect.poll(() => pegs(page)).toHaveLength(1);
});

test('a solution prints alone, dark on white, from a dark page that clips', async ({ page }) => {
  await open(page, 'editor', { theme: 'marble', colorScheme: 'dark' });
  await page.addStyleTag({
    content:
      ':root { --peg-peg: #eee; color-scheme: dark } body { height: 100vh; overflow: hidden; color: #fff; background: #000 }',
  });
  await page.evaluate(() => (window.print = () => {}));
  await expect(button(page, 'Show next jump')).toBeEnabled();
  await button(page, 'Show next jump').tap();
  await button(page, 'Print').tap();
  const sheet = part(page, 'solution-sheet');
  await expect(sheet).toBeHidden();
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(part(page, 'editor')).toBeHidden();
  await expect(sheet.getByRole('img')).toHaveCount(15);
  await expect(sheet.getByRole('heading')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(sheet.locator('.peg-body').first()).toHaveCSS('fill', 'rgb(119, 119, 119)');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('body')).toHaveCSS('overflow', 'visible');
});

test('a drag along the edge grows the board, and the wood follows', async ({ page }) => {
  await open(page, 'editor');
  await button(page, 'Holes').tap();
  const space = (name: string) => centreOf(button(page, `No hole, ${name}`));
  await stroke(page, [await space('column 0, row 0'), await space('column 0, row 5')], {
    hold: true,
  });
  await expect(page.locator('[data-hole]')).toHaveCount(21);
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
  await openSheet(page, 'Paste or copy text');
  await page.getByRole('textbox').fill('1. 4-1\n2. 6-4');
  await button(page, 'Read text').tap();
  await button(page, 'Play').tap();
  await button(page, 'Redo').tap();
  await button(page, 'Redo').tap();
  await expect.poll(() => pegs(page)).toHaveLength(12);
});
