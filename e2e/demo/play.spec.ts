import { createGame, solve } from '../../packages/core/src/index.ts';
import {
  button,
  expect,
  expectFinishedGames,
  heading,
  hole,
  message,
  pegs,
  playJumps,
  playOut,
  solveQuickly,
  test,
  TRIANGLE_WIN,
  visit,
} from './site.ts';

test('opens on the whole triangle, with its buttons @phone', async ({ page }) => {
  await page.goto('./');
  await expect(pegs(page)).toHaveCount(14);
  await expect(hole(page, 'a1')).not.toHaveAttribute('data-filled');
  await expect(page.locator('[data-part="board"]')).toBeInViewport({ ratio: 1 });
  for (const name of ['Reset', 'Quit', 'Start', 'Undo', 'Redo', 'Solve', 'Hint']) {
    await expect(page.getByRole('button', { name })).toHaveCount(1);
  }
});

for (const [board, name] of [
  ['triangle-5', 'Triangle'],
  ['english', 'English'],
  ['european', 'European'],
]) {
  test(`wins on the ${name} board by clicks, then by Solve @phone`, async ({ page }) => {
    const { jumps } = await solve(createGame({ board }).start);
    await page.goto('./#/boards');
    await page.getByRole('link', { name: new RegExp(`^${name} \\d+ holes`) }).click();
    await expect(heading(page)).toHaveText(name);
    await expect(page.locator('[data-part="board"]')).toBeInViewport({ ratio: 1 });
    await playJumps(
      page,
      jumps.map(({ from, to }) => `${from}-${to}`),
    );
    await expect(message(page)).toContainText('One peg left');
    await solveQuickly(page);
    await expect(message(page)).toContainText('One peg left');
    await expectFinishedGames(page, 1);
    await expect(page.getByRole('link', { name })).toContainText(/Won in \d+ moves/);
  });
}

test('what a button opens is on the screen @phone', async ({ page }) => {
  await page.goto('./');
  await playOut(page);
  await expect(button(page, 'Review game')).toBeInViewport({ ratio: 1 });
  await page.goto('./#/board/english');
  await button(page, 'Solve').click();
  await expect(button(page, 'Pause')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('Quit ends the game and leads to the boards @phone', async ({ page }) => {
  await page.goto('./');
  await playJumps(page, TRIANGLE_WIN.slice(0, 2));
  await button(page, 'Quit').click();
  await expect(heading(page)).toHaveText('Choose a board');
  await page.getByRole('link', { name: 'Triangle 15 holes' }).click();
  await expect(pegs(page)).toHaveCount(14);
});

test('each board keeps its game, and Back and Forward move between them', async ({ page }) => {
  await page.goto('./');
  await playJumps(page, TRIANGLE_WIN.slice(0, 2));
  await button(page, 'Boards').click();
  await button(page, 'English').click();
  await playJumps(page, ['d2-d4']);
  await visit(page, 'Boards');
  await expect(page.getByRole('link', { name: 'English' })).toContainText('Continue with 31 pegs');
  await page.goBack();
  await expect(pegs(page)).toHaveCount(31);
  await page.goBack();
  await expect(pegs(page)).toHaveCount(12);
  await page.goForward();
  await expect(pegs(page)).toHaveCount(31);
  await page.goto('./');
  await expect(heading(page)).toHaveText('English');
  await button(page, 'Undo').click();
  await expect(pegs(page)).toHaveCount(32);
});

test('the solver’s game is no result, after undo, redo and a reload', async ({ page }) => {
  await page.goto('./');
  await solveQuickly(page);
  await button(page, 'Undo').click();
  await button(page, 'Redo').click();
  await button(page, 'Undo').click();
  await page.reload();
  await page.locator('[data-movable]').first().click();
  await page.locator('[data-target]').click();
  await expect(pegs(page)).toHaveCount(1);
  await expect(page.getByText('not among your results')).toBeVisible();
  await expectFinishedGames(page, 0);
});

test('a chosen start offers its goals again after a reload, and a tap picks one', async ({
  page,
}) => {
  await page.goto('./');
  await button(page, 'Start').click();
  await hole(page, 'b3').click();
  await button(page, 'c5').waitFor();
  await page.reload();
  await button(page, 'c5').waitFor();
  await hole(page, 'c5').click();
  await expect(hole(page, 'c5')).toHaveAccessibleName(/goal/);
});
