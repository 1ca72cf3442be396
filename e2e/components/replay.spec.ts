import { button, expect, open, part, pegs, test, WINNING_LINE } from './helpers.ts';

for (const width of [320, 900]) {
  test(`at ${width} pixels, a replay hydrates, plays and holds still`, async ({ page }) => {
    await page.setViewportSize({ width, height: 640 });
    await open(page, 'replay', { jumps: WINNING_LINE.join(', '), speed: 20 }, { server: true });
    const layout = () =>
      Promise.all([part(page, 'board'), part(page, 'move-list')].map((it) => it.boundingBox()));
    const [board, list] = await layout();
    expect(width > 320 ? list!.x > board!.x + board!.width : list!.y > board!.y).toBe(true);

    await button(page, 'Play').click();
    await expect.poll(() => pegs(page)).toEqual(['a1']);
    await expect(button(page, 'Play')).toBeVisible();
    await expect(page.locator('[aria-current]')).toBeInViewport({ ratio: 0.9 });

    await page.getByRole('slider').press('Home');
    await expect.poll(() => pegs(page)).toHaveLength(14);
    await button(page, 'Move 2, c5–a3').click();
    await page.keyboard.press('ArrowRight');
    await expect(button(page, 'Move 3, a5–c5')).toBeFocused();
    await expect(page.getByRole('slider')).toHaveValue('3');
    expect(await layout()).toEqual([board, list]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
