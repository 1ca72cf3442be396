import { dragJump, expectPegsAtRest, fingersOn, holeCentre } from './geometry.ts';
import { button, expect, hole, openWithExtras, part, pegs, test } from './helpers.ts';

const variants = ['families', 'diagonal', 'reverse'];

test('the keyboard plays a diagonal jump', async ({ page }) => {
  const setup = { board: 'square-3-diagonal', pegs: ['a1', 'b2'] };
  await openWithExtras(page, 'board', { setup });
  await hole(page, 'a1').focus();
  for (const key of 'Enter ArrowRight ArrowRight ArrowDown ArrowDown Enter'.split(' ')) {
    await page.keyboard.press(key);
  }
  expect(await pegs(page)).toEqual(['c3']);
});

test('in reverse, a dragged peg brings another from the cup, and Undo returns it', async ({
  page,
}) => {
  await openWithExtras(page, 'game', { setup: { direction: 'reverse' } });
  await expect(part(page, 'cup')).toHaveAttribute('data-count', '13');
  await dragJump(page, 'a1-a3');
  await expect.poll(() => pegs(page)).toEqual(['a2', 'a3']);
  await expect(part(part(page, 'cup'), 'peg')).toHaveCount(12);
  await expectPegsAtRest(page);
  await button(page, 'Undo').click();
  await expect(part(part(page, 'cup'), 'peg')).toHaveCount(13);
  await expectPegsAtRest(page);
});

test.describe('on a small phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 553 } });

  test('a finger drags a peg in each of eight directions', async ({ page }) => {
    const setup = { board: 'square-7-diagonal', pegs: 'c3 d3 e3 c4 d4 e4 c5 d5 e5'.split(' ') };
    await openWithExtras(page, 'screen', { setup, jumpRuns: true });
    const fingers = await fingersOn(page);
    for (const to of 'b2 d2 f2 b4 f4 b6 d6 f6'.split(' ')) {
      await fingers.slide(await holeCentre(page, 'd4'), await holeCentre(page, to));
      await fingers.lift();
      const played = () => page.evaluate(() => store.getState().game.jumps);
      await expect.poll(played).toMatchObject([{ from: 'd4', to }]);
      await page.evaluate(() => store.getState().undo());
    }
  });

  test('the sheet sets a family, its size and both rules without scrolling', async ({ page }) => {
    await openWithExtras(page, 'screen', { variants });
    await button(page, 'Boards').tap();
    await button(page, 'Rectangle').tap();
    await button(page.getByRole('group', { name: 'Width' }), 'Larger').tap();
    for (const name of ['Diagonal jumps', 'Reverse play']) {
      await page.getByRole('switch', { name }).tap();
    }
    const content = page.getByRole('dialog').locator('.peg-sheet-content');
    expect(await content.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    expect(await page.evaluate(() => store.getState().game)).toMatchObject({
      start: { board: { id: 'rectangle-7x4-diagonal' } },
      direction: 'reverse',
    });
    await button(page, 'English').tap();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByText('Reverse play: jump over empty holes')).toBeVisible();
  });
});
