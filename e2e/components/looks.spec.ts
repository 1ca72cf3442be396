import { boxOf, holeCentre } from './geometry.ts';
import { expect, hole, open, test } from './helpers.ts';

test.use({ viewport: { width: 1280, height: 900 } });
test.beforeEach(({ page }) => open(page, 'looks'));

test("a host's SVG lies where pointOf says, and marks let clicks through", async ({ page }) => {
  const board = page.locator('#marked');
  const [own, e7] = [await boxOf(page.locator('#own')), await boxOf(hole(board, 'e7'))];
  expect(own.x + own.width / 2).toBeCloseTo(e7.x + e7.width / 2, 0);
  expect(own.y + own.height / 2).toBeCloseTo(e7.y + e7.height / 2, 0);
  for (const id of ['b4', 'd4']) await hole(board, id).click();
  await expect(hole(board, 'd4')).toHaveAttribute('data-filled');
});

test('a transparent board leaves no slab', async ({ page }) => {
  await page.addStyleTag({ content: '.peg-surface-lines, .peg-pieces { display: none }' });
  const [transparent, bare] = [page.locator('#transparent'), page.locator('#bare')];
  expect((await transparent.screenshot()).equals(await bare.screenshot())).toBe(true);
});

test('a variable set on one hole or peg, or for the names, takes effect', async ({ page }) => {
  const board = page.locator('#coloured');
  await expect(hole(board, 'a1').locator('.peg-hole-socket')).toHaveCSS('fill', 'rgb(1, 2, 3)');
  await expect(board.locator('[data-at="a5"] .peg-body')).toHaveCSS('fill', 'rgb(4, 5, 6)');
  await expect(page.locator('#bare text').first()).toHaveCSS('fill', 'rgb(0, 0, 255)');
});

test("a host's peg knows that it is dragged, and a bad drop is reported", async ({ page }) => {
  const board = page.locator('#own-pegs');
  const peg = board.locator('[data-at="a3"] circle');
  const [from, to] = [await holeCentre(board, 'a3'), await holeCentre(board, 'c3')];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await expect(peg).toHaveAttribute('fill', 'red');
  await page.mouse.up();
  await expect(peg).toHaveAttribute('fill', 'teal');
  await expect(page).toHaveTitle('a3 c3 landing-filled');
});
