import { createGame, solve } from '../../packages/core/src/index.ts';
import {
  button,
  copied,
  expect,
  expectFinishedGames,
  heading,
  message,
  pegs,
  playJumps,
  playOut,
  test,
  visit,
} from './site.ts';

async function solutionOf(setup) {
  const { start, direction } = createGame(setup);
  const { jumps } = await solve(start, { direction });
  return jumps.map(({ from, to }) => `${from}-${to}`);
}

async function expectRules(page, words) {
  await button(page, 'Rules').click();
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText(words);
  await button(page, 'Got it').click();
}

test('a diagonal game is found, explained, kept and won @phone', async ({ page }) => {
  const jumps = await solutionOf({ board: 'english-diagonal' });
  await page.goto('./#/board/english');
  await playJumps(page, ['d2-d4']);
  await visit(page, 'Boards');
  await page.getByRole('checkbox', { name: 'Diagonal jumps' }).check();
  await expect(page.getByRole('link', { name: 'Triangle' })).toHaveCount(0);
  await page.getByRole('link', { name: 'English, diagonal' }).click();
  await expect(page).toHaveURL(/#\/board\/english-diagonal$/);
  await expect(page.getByText('like this or diagonally')).toBeInViewport({ ratio: 0.95 });
  await expectRules(page, 'A jump can be diagonal');

  await playJumps(page, jumps.slice(0, 5));
  await page.reload();
  await playJumps(page, jumps.slice(5));
  await expect(message(page)).toContainText('One peg left');
  await expectFinishedGames(page, 1);
  await expect(page.getByRole('link', { name: 'English, diagonal' })).toContainText('Won in');
  await page.goto('./#/board/english');
  await expect(pegs(page)).toHaveCount(31);
});

test('a reverse game is found, explained, lost, won and shared @phone', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await button(page, 'Boards').click();
  await page.getByRole('switch', { name: 'Reverse play' }).click();
  await expect(page).toHaveURL(/#\/board\/triangle-5\/reverse$/);
  await button(page, 'Close Boards').click();
  await expect(page.getByText('Jump over an empty hole to fill it')).toBeVisible();
  await expectRules(page, 'Fill every hole but one');

  await playOut(page);
  await visit(page, 'Results');
  const card = page.getByRole('link', { name: 'Triangle, in reverse' });
  await expect(card).toContainText(/\d holes left empty/);
  await visit(page, 'Play');
  await button(page, 'Reset').click();
  await playJumps(page, await solutionOf({ direction: 'reverse' }));
  await expect(message(page)).toContainText('Every hole filled but one');
  const link = await copied(page, 'Copy link');
  await expectFinishedGames(page, 2);
  await expect(card).toContainText('Won in');

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(message(friend)).toContainText('Every hole filled but one');
  await button(friend, 'Undo').click();
  await expect(pegs(friend)).toHaveCount(13);
  await friend.close();
});

test('sizes of a family leave one step for Back', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Boards').click();
  await button(page, 'Hexagon').click();
  await button(page, 'Larger').click();
  await expect(heading(page)).toHaveText('Hexagon 61');
  await page.goBack();
  await expect(heading(page)).toHaveText('Triangle');
});

test('the editor hands a reverse game on @phone', async ({ page }) => {
  await page.goto('./#/editor');
  await button(page, 'Play').waitFor();
  if (await button(page, 'Boards').isVisible()) await button(page, 'Boards').click();
  await page.getByRole('switch', { name: 'Reverse play' }).click();
  await page.reload();
  await expect(page.getByText('Solvable in 31 jumps')).toBeVisible();
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/#\/game\//);
  await playJumps(page, ['d4-d2']);
  await expect(pegs(page)).toHaveCount(2);
});

test('the developers’ page gives the code for both games', async ({ page }) => {
  await page.goto('./#/developers');
  for (const name of ['Diagonal jumps', 'Reverse play', 'families']) {
    await page.getByRole('checkbox', { name, exact: true }).check();
  }
  await expect(pegs(page)).toHaveCount(1);
  const code = await copied(page, 'Copy code');
  expect(code).toContain("createGame({ board: 'english-diagonal', direction: 'reverse' })");
  expect(code).toContain("variants={['families']}");
});

test('the move count and the timer keep clear of three buttons', async ({ page }) => {
  await page.goto('./#/board/english');
  await button(page, 'Settings').click();
  await page.getByRole('checkbox', { name: 'Show a timer' }).check();
  await button(page, 'Close Settings').click();
  const count = await page.getByText('0 jumps · 0 moves').boundingBox();
  const timer = await page.getByRole('timer').boundingBox();
  const boards = await button(page, 'Boards').boundingBox();
  expect(count.height).toBeLessThan(1.5 * timer.height);
  expect(boards.x - timer.x - timer.width).toBeGreaterThan(8);
});
