import {
  createPatternGame,
  generatePuzzle,
  solve,
  type Game,
} from '../../packages/core/src/index.ts';
import {
  button,
  copied,
  expect,
  expectFinishedGames,
  heading,
  hole,
  message,
  pegs,
  playJumps,
  playOut,
  test,
  TRIANGLE_WIN,
  visit,
} from './site.ts';

async function solutionOf({ start, goal }: Game) {
  const { jumps } = await solve(start, { goal });
  return jumps.map(({ from, to }) => `${from}-${to}`);
}

test.describe('the daily puzzle', () => {
  test.beforeEach(({ page }) => page.clock.setFixedTime('2026-12-21T12:00Z'));
  const monday = () => generatePuzzle({ board: 'english', difficulty: 'easy', seed: 20261221 });

  test('keeps its progress, and gives a result that spoils nothing @phone', async ({
    page,
    baseURL,
  }) => {
    const jumps = await solutionOf(await monday());
    await page.goto('./');
    await playJumps(page, TRIANGLE_WIN.slice(0, 2));
    await visit(page, 'Daily');
    await expect(heading(page)).toHaveText('Daily puzzle');
    await playJumps(page, jumps.slice(0, 2));
    await page.reload();
    await playJumps(page, jumps.slice(2));
    expect((await copied(page, 'Share result')).split('\n')).toEqual([
      'Peg solitaire, 21 December 2026 (easy)',
      '★',
      'Solved on try 1, with no hints',
      `${baseURL}#/daily/2026-12-21`,
    ]);
    await button(page, 'This game').click();
    await expect(page.getByText('1 puzzle in a row')).toBeVisible();
    await visit(page, 'Play');
    await expect(pegs(page)).toHaveCount(12);
  });

  test('shows a lost try at once, and owns up to its review', async ({ page }) => {
    const result = page.getByRole('region', { name: 'Your result' });
    await page.goto('./#/daily');
    await playOut(page);
    await expect(result).toContainText(/Down to .* with no hints/);
    await expect(result).toBeInViewport({ ratio: 1 });
    await button(page, 'Review game').click();
    await button(page, 'Try again from here').waitFor();
    await button(page, 'Reset').click();
    // Tries are ordered by the time at which they end.
    await page.clock.setFixedTime('2026-12-21T12:05Z');
    await playJumps(page, await solutionOf(await monday()));
    await expect(result).toContainText('Solved on try 2, with help');
  });

  test('owns up to the coach’s marks before the first jump', async ({ page }) => {
    await page.goto('./#/daily');
    const coach = page.getByRole('switch', { name: 'Coach' });
    await coach.click();
    await page.locator('[data-movable]').first().click();
    await coach.click();
    await page.keyboard.press('Escape');
    await playJumps(page, await solutionOf(await monday()));
    await expect(page.getByRole('region', { name: 'Your result' })).toContainText('with help');
  });

  test('owns up to a hint, even after Quit', async ({ page }) => {
    await page.goto('./#/daily');
    await button(page, 'Hint').click();
    await expect(message(page)).toContainText('Try the peg');
    await button(page, 'Quit').click();
    await page.goBack();
    await expect(heading(page)).toHaveText('Daily puzzle');
    await playJumps(page, await solutionOf(await monday()));
    await expect(page.getByRole('region', { name: 'Your result' })).toContainText('with help');
  });
});

test('a pattern keeps its progress and its best result @phone', async ({ page }) => {
  const jumps = await solutionOf(createPatternGame('cross'));
  await page.goto('./#/patterns');
  await page.getByRole('link', { name: 'Cross' }).click();
  await expect(heading(page)).toHaveText('Cross');
  await playJumps(page, jumps.slice(0, 2));
  await page.reload();
  await playJumps(page, jumps.slice(2));
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Cross' })).toContainText('Won in');
  await expectFinishedGames(page, 1);
});

test('the lessons lead from one to the next', async ({ page }) => {
  await page.goto('./#/lessons');
  for (const name of ['3-purge', '6-purge', 'Trapezoid']) {
    await page.getByRole('link', { name: `Next: ${name}` }).click();
    await expect(page.getByRole('group', { name })).toBeVisible();
  }
  await page.getByRole('link', { name: 'large triangle' }).click();
  await expect(pegs(page)).toHaveCount(54);
});

test('the editor keeps its draft, and hands it on to play or solve @phone', async ({ page }) => {
  await page.goto('./#/board/english');
  await playJumps(page, ['d2-d4']);
  await visit(page, 'Editor');
  await button(page, 'Clear').click();
  for (const id of ['d2', 'd3', 'e4']) await hole(page, id).click();
  await page.reload();
  await expect(page.getByText('Solvable in 2 jumps')).toBeVisible();

  await button(page, 'Play').click();
  await expect(page).toHaveURL(/#\/game\//);
  await playJumps(page, ['d2-d4']);
  await expect(pegs(page)).toHaveCount(2);
  await page.goBack();
  await expect(heading(page)).toHaveText('Editor');
  await button(page, 'Solve').click();
  await expect(message(page)).toContainText('One peg left');

  await visit(page, 'Play');
  await expect(pegs(page)).toHaveCount(31);
  await expectFinishedGames(page, 0);
});

test('the developers’ options change both the preview and the code', async ({ page }) => {
  await page.goto('./#/developers');
  await page.getByRole('radio', { name: 'PegBoard' }).check();
  await page.getByRole('combobox', { name: 'Board' }).selectOption('european');
  await page.getByRole('radio', { name: 'Marble' }).check();
  await expect(pegs(page)).toHaveCount(36);
  await expect(page.locator('[data-part="board"]')).toHaveAttribute('data-peg-theme', 'marble');
  expect(await copied(page, 'Copy code')).toMatch(
    /<PegBoard\s+defaultGame={createGame\({ board: 'european' }\)}\s+theme="marble"\s+\/>/,
  );
});
