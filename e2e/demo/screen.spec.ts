// Each page that is played on fits one screen, on three phones and a desktop.
import { readFile } from 'node:fs/promises';
import {
  brokenWords,
  button,
  expect,
  faultsOfScreen,
  heading,
  hole,
  pegs,
  playJumps,
  playOut,
  solveQuickly,
  test,
  TRIANGLE_WIN,
} from './site.ts';

const SIZES = [
  { width: 360, height: 640, board: 320 },
  { width: 375, height: 553, board: 280 },
  { width: 740, height: 340, board: 270 },
  { width: 1280, height: 720, board: 480 },
];

const part = (page, name) => page.locator(`[data-part="${name}"]`).first();

/** Runs in the page. The width of the board's own wood. */
const boardWidth = () => {
  const surface = document.querySelector('[data-part="board"] .peg-surface');
  const wood = parseFloat(getComputedStyle(surface).strokeWidth);
  return (surface.getBBox().width + wood) * surface.getScreenCTM().a;
};

async function tapJumps(page, jumps) {
  for (const id of jumps.flatMap((jump) => jump.split('-'))) await hole(page, id).tap();
}

for (const { board, ...viewport } of SIZES) {
  test.describe(`at ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: viewport.width < 1000 });

    test('the game, the daily puzzle, a lesson and the editor each fit', async ({ page }) => {
      const fits = async (when) => {
        await expect.poll(() => page.evaluate(faultsOfScreen), { message: when }).toEqual([]);
        expect(await brokenWords(page), when).toEqual([]);
      };
      const expectInView = async (...locators) => {
        for (const locator of locators) await expect(locator).toBeInViewport({ ratio: 0.99 });
      };
      await page.clock.setFixedTime('2026-12-21T12:00Z');

      await page.goto('./#/board/english');
      await expect(part(page, 'mark')).toBeVisible();
      await fits('a first visit');
      expect(await page.evaluate(boardWidth)).toBeGreaterThanOrEqual(board);
      const boxes = () =>
        Promise.all([hole(page, 'd4'), button(page, 'Quit')].map((it) => it.boundingBox()));
      const before = await boxes();
      await page.getByRole('switch', { name: 'Coach' }).tap();
      await tapJumps(page, ['d2-d4']);
      await expect(part(page, 'verdict')).toHaveAttribute('data-verdict', 'winnable');
      await expectInView(part(page, 'verdict'), part(page, 'cup'), button(page, 'Reset'));
      await fits('with the coach');
      expect(await boxes()).toEqual(before);

      await button(page, 'Settings').tap();
      const settings = page.getByRole('dialog', { name: 'Settings' });
      await settings.getByRole('checkbox', { name: 'Show a timer' }).tap();
      await expectInView(settings);
      await button(page, 'Close Settings').tap();
      await expectInView(page.getByRole('timer'));
      await fits('with the timer');

      await page.goto('./#/board/triangle-5');
      await tapJumps(page, TRIANGLE_WIN);
      await expectInView(part(page, 'message'), button(page, 'Review game'));
      await fits('after a win');

      for (const [route, title] of [
        ['daily', 'Daily puzzle'],
        ['lessons/trapezoid', 'Lessons'],
        ['editor', 'Editor'],
      ]) {
        await page.goto(`./#/${route}`);
        await expect(heading(page)).toHaveText(title);
        await expectInView(part(page, 'board'));
        await fits(route);
        if (route === 'lessons/trapezoid') continue;
        expect(await page.evaluate(boardWidth), route).toBeGreaterThanOrEqual(board);
      }

      await page.evaluate(() => localStorage.setItem('peg-demo:game:board/wiegleb', 'torn'));
      await page.goto('./#/board/wiegleb');
      await expectInView(page.getByRole('alert'));
      await fits('with a notice');
    });
  });
}

test('the review of a long game opens with its losing jump in view', async ({ page }) => {
  await page.goto('./#/board/english');
  await playOut(page);
  const review = page.getByRole('group', { name: 'Review', exact: true });
  // The shortest phone has room for the list only below the graph, where it is scrolled to.
  for (const { width, height } of SIZES.filter((size) => size.height !== 553)) {
    await page.setViewportSize({ width, height });
    await button(page, 'Review game').click();
    const losing = review.getByRole('button', { name: /lost the game/ });
    await expect(losing).toBeInViewport({ ratio: 0.9 });
    await button(page, 'Try again from here').click({ trial: true });
    await button(page, 'Close the review').click();
  }
});

test('a short phone shows the whole reason that a win is no result', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto('./');
  await solveQuickly(page);
  await expect(page.getByText('Not all your own jumps')).toBeInViewport({ ratio: 0.95 });
});

test('a first visitor is shown a jump, once, and the rules are a tap away @phone', async ({
  page,
}) => {
  await page.goto('./');
  await expect(part(page, 'mark')).toHaveAttribute('data-kind', 'arrow');
  await expect(page.getByText('Jump a peg over another, like this.')).toBeVisible();
  await playJumps(page, TRIANGLE_WIN.slice(0, 1));
  await button(page, 'Undo').click();
  await expect(part(page, 'mark')).toHaveCount(0);
  await page.goto('./?again#/board/english');
  await expect(pegs(page)).toHaveCount(32);
  await button(page, 'Rules').click();
  const rules = page.getByRole('list', { name: 'Rules' });
  await expect(rules).toBeInViewport({ ratio: 1 });
  await expect(rules.getByRole('listitem')).toHaveCount(3);
  await button(page, 'Got it').click();
  await expect(rules).toBeHidden();
  await expect(part(page, 'mark')).toHaveCount(0);
});

test('the page is dark before the app has loaded', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Dark mode').click();
  await page.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await page.reload();
  await expect(page.locator('#root')).toBeEmpty();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(29, 25, 22)');
});

test('sound, vibration and runs of jumps follow the settings', async ({ page }) => {
  await page.addInitScript(() => {
    window.felt = new Set();
    navigator.vibrate = () => felt.add('vibration');
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      felt.add('sound');
      start.call(this, when);
    };
  });
  await page.goto('./#/settings');
  for (const name of ['sounds', 'Vibrate', 'run of jumps']) await page.getByLabel(name).check();
  await page.goto('./?again#/board/triangle-5');
  await playJumps(page, [...TRIANGLE_WIN.slice(0, 6), 'a1-c3-c5']);
  await expect(pegs(page)).toHaveCount(6);
  expect(await page.evaluate(() => [...felt].sort())).toEqual(['sound', 'vibration']);
});

test('the position downloads as a diagram that stands alone', async ({ page }) => {
  await page.goto('./');
  await playJumps(page, TRIANGLE_WIN.slice(0, 2));
  await button(page, 'This game').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download diagram').click(),
  ]);
  expect(file.suggestedFilename()).toBe('peg-solitaire-12-left.svg');
  const pegsDrawn = await page.evaluate(
    (text) =>
      new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('[data-at]').length,
    await readFile(await file.path(), 'utf8'),
  );
  expect(pegsDrawn).toBe(12);
});
