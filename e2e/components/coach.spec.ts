import type { Page } from '@playwright/test';
import { button, clickJumps, expect, hole, open, part, pegs, test } from './helpers.ts';

const OPENING = 'a3-a1 c3-a3 a1-c3 a4-a2'.split(' ');
const LOSING_END = 'c4-a4 d4-b2 a5-a3 a2-a4 c5-a5 a5-a3 e5-c5'.split(' ');
const WINNING_END = 'd4-b2 b5-b3 c5-c3 a2-c4 b2-d4 e5-c3 c3-c5 d5-b5 a5-c5'.split(' ');

/** Where a part is on the page, however far that has scrolled. */
const placeOf = (page: Page, name: string) =>
  part(page, name).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + scrollX, y: y + scrollY, width, height };
  });

test('a player loses, reviews the game, tries again and wins', async ({ page }) => {
  await open(page, 'game', { defaultCoach: true }, { server: true });
  await clickJumps(page, ...OPENING);
  await hole(page, 'c4').click();
  await expect(hole(page, 'a4')).toHaveAccessibleName(/loses the game/);
  await hole(page, 'a4').click();
  await expect(page.getByText('You can still finish with three pegs.')).toBeVisible();
  await clickJumps(page, ...LOSING_END.slice(1));

  await button(page, 'Review game').click();
  await expect(button(page, 'Jump 5, c4–a4, lost the game')).toHaveAttribute('aria-current');
  await expect(hole(page, 'd4')).toHaveAccessibleName(/better to jump to b2/);
  await button(page, 'Jump 1, a3–a1').click();
  await expect.poll(() => pegs(page)).toHaveLength(14);
  await button(page, 'Jump 5, c4–a4, lost the game').click();

  await button(page, 'Try again from here').click();
  await hole(page, 'd4').click();
  await expect(hole(page, 'b2')).toHaveAccessibleName('b2, empty, land here');
  await expect(page.locator('[data-part="mark"]')).toHaveCount(0);
  await hole(page, 'b2').click();
  await expect(page.getByText('that jump keeps the win')).toBeVisible();
  await clickJumps(page, ...WINNING_END.slice(1));
  await expect(part(page, 'message')).toContainText('perfect game');
  await expect(page.getByText('The fewest possible is 10 moves')).toBeVisible();
});

for (const width of [360, 800, 1280]) {
  test(`at ${width} pixels, no panel moves the board or widens the page`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await open(page, 'game');
    const board = await placeOf(page, 'board');
    const undo = await button(page, 'Undo').boundingBox();
    async function expectSteady() {
      expect(await placeOf(page, 'board')).toEqual(board);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      const cup = await placeOf(page, 'cup');
      expect(cup.x).toBeGreaterThan(board.x + board.width / 2);
      expect(cup.y + cup.height).toBeGreaterThan(board.y + board.height);
      expect(await button(page, 'Undo').boundingBox()).toEqual(undo);
      await expect(button(page, 'Undo')).toBeInViewport({ ratio: 1 });
      await expect(part(page, 'board')).toBeInViewport({ ratio: 1 });
    }

    await page.getByRole('switch', { name: 'Coach' }).click();
    await clickJumps(page, ...OPENING, ...LOSING_END);
    await button(page, 'Review game').click();
    await button(page, 'Try again from here').waitFor();
    await expectSteady();
    await button(page, 'Start').click();
    await hole(page, 'a1').click();
    await button(page, 'c5').waitFor();
    await expectSteady();
  });
}

test('a start and its goal can be picked by keyboard', async ({ page }) => {
  await open(page, 'game');
  await button(page, 'Start').press('Enter');
  await hole(page, 'b3').focus();
  await expect(page.getByText('With b3 empty, the last peg can end in c5.')).toBeVisible();
  await page.keyboard.press('Enter');
  await button(page, 'c5').press('Enter');
  await expect(hole(page, 'c5')).toHaveAccessibleName(/goal/);
  await expect(button(page, 'c5')).toBeFocused();
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test('one tap begins the game, and another picks its goal', async ({ page }) => {
    await open(page, 'game', { setup: { board: 'english' } });
    await button(page, 'Start').tap();
    await hole(page, 'd3').tap();
    await expect(hole(page, 'd3')).not.toHaveAttribute('data-filled');
    await button(page, 'd6').tap();
    await expect(hole(page, 'd6')).toHaveAccessibleName(/goal/);
  });
});

test('a panel that fails to load leaves the game playable', async ({ page, problems }) => {
  await open(page, 'game');
  await page.route('**/assets/Advice-*.js', (route) => route.abort());
  await page.getByRole('switch', { name: 'Coach' }).click();
  await expect(page.getByRole('alert')).toContainText('could not load');
  await clickJumps(page, 'a3-a1');
  await expect.poll(() => pegs(page)).toHaveLength(13);
  expect(problems.splice(0)).toEqual([expect.stringContaining('Failed to load resource')]);
});

test('a lesson renders on the server, and can be played under a strict policy', async ({
  page,
}) => {
  await open(page, 'lesson', { lesson: 'three' }, { server: true, policy: "default-src 'self'" });
  await button(page, 'Show me a jump').click();
  await expect(page.getByRole('status')).toHaveText('Jump from a3 to c3.');
  await clickJumps(page, 'a3-c3', 'd5-b3', 'c3-a3');
  await expect(page.getByRole('status')).toContainText('Done!');
});
