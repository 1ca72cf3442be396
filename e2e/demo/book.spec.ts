import { problems } from '../../packages/core/src/problems/index.ts';
import { button, expect, heading, message, pegs, playJumps, test } from './site.ts';

const [first, second] = problems;
const jumpsOf = ({ solution }) => solution.map(({ from, to }) => `${from}-${to}`);
const stars = (page, count) => page.getByRole('img', { name: `${count} of 3 stars` });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const parLine = (page) => page.getByRole('dialog', { name: 'Par line' });

test('a win at par earns three stars, and leads to the next problem @phone', async ({ page }) => {
  await page.goto('./#/book');
  await page.getByRole('link', { name: 'First steps' }).click();
  await link(page, 'Problem 1 0 of 3 stars').click();
  await expect(page.getByText(`No. 1 · Par ${first.par}`)).toBeVisible();
  await playJumps(page, jumpsOf(first));
  await expect(stars(page, 3)).toBeInViewport({ ratio: 1 });
  await expect(link(page, 'Next problem')).toBeInViewport({ ratio: 1 });
  await link(page, 'Next problem').click();
  await expect(page).toHaveURL(new RegExp(`#/book/${second.id}$`));

  await button(page, 'Quit').click();
  await page.reload();
  await expect(heading(page)).toHaveText('First steps');
  await expect(link(page, 'Problem 1 3 of 3 stars')).toBeVisible();
  await expect(page.getByText(/^1 of \d+ solved$/)).toBeVisible();
});

test('help earns one star, and a fresh start can earn all three', async ({ page }) => {
  await page.goto(`./#/book/${first.id}`);
  await button(page, 'Hint').click();
  await expect(page.getByText('With help, a win earns one star.')).toBeVisible();
  await playJumps(page, jumpsOf(first));
  await expect(stars(page, 1)).toBeVisible();
  await button(page, 'Reset').click();
  await button(page, 'Start afresh').click();
  await playJumps(page, jumpsOf(first));
  await expect(stars(page, 3)).toBeVisible();
});

test('a win by the solver earns no star', async ({ page }) => {
  await page.goto(`./#/book/${first.id}`);
  await button(page, 'Solve').click();
  await expect(message(page)).toContainText('One peg left');
  await button(page, 'Quit').click();
  await expect(link(page, 'Problem 1 0 of 3 stars')).toBeVisible();
});

test('the par line leaves the game and its stars as they were @phone', async ({ page }) => {
  await page.goto(`./#/book/${first.id}`);
  await playJumps(page, jumpsOf(first));
  await button(page, 'Par line').click();
  await expect(parLine(page)).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Control+z');
  await parLine(page).getByRole('button', { name: 'Play' }).click();
  await expect(parLine(page).getByRole('slider')).toHaveValue(String(first.solution.length));
  await page.keyboard.press('Escape');
  await expect(parLine(page)).toHaveCount(0);
  await expect(pegs(page)).toHaveCount(1);
  await expect(stars(page, 3)).toBeVisible();
});

test('a board fetches the book only when its par is asked for', async ({ page }) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  const hasBook = async () => (await Promise.all(scripts)).some((text) => text.includes(first.id));
  await page.goto('./#/board/triangle-5');
  await playJumps(page, ['c3-a1']);
  expect(await hasBook()).toBe(false);

  await button(page, 'This game').click();
  await expect(page.getByText('Par is 10 moves.')).toBeVisible();
  await expect(page.getByText('Solutions: 29,760')).toBeVisible();
  expect(await hasBook()).toBe(true);
  await button(page, 'Par line').click();
  await parLine(page).getByRole('button', { name: 'Close' }).click();
  await expect(pegs(page)).toHaveCount(13);
});

test('a pattern has its par and its number of solutions', async ({ page }) => {
  await page.goto('./#/patterns/plus');
  await button(page, 'This game').click();
  await expect(page.getByText('Par is 6 moves.')).toBeVisible();
  await expect(page.getByText('Solutions: 16')).toBeVisible();
});

test('an unknown problem is explained', async ({ page }) => {
  await page.goto('./#/book/nothing');
  await expect(heading(page)).toHaveText('There is no such problem');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('the book works offline without having been opened', async ({ page, context }) => {
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.goto(`./?offline#/book/${first.id}`);
    await playJumps(page, jumpsOf(first));
    await expect(stars(page, 3)).toBeVisible();
  });
});
