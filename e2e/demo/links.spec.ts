import { createGame, play, serializeGame } from '../../packages/core/src/index.ts';
import {
  button,
  copied,
  expect,
  expectFinishedGames,
  heading,
  pegs,
  playJumps,
  test,
  TRIANGLE_WIN,
} from './site.ts';

const won = TRIANGLE_WIN.map((jump) => jump.split('-')).reduce(
  (game, [from, to]) => play(game, { from, to }),
  createGame(),
);

test('a link opens its game, keeps progress, and spares the game in progress @phone', async ({
  page,
}) => {
  await page.goto('./');
  await playJumps(page, TRIANGLE_WIN.slice(0, 1));
  const link = await copied(page, 'Copy link');
  await playJumps(page, TRIANGLE_WIN.slice(1, 5));

  await page.goto(link);
  await expect(pegs(page)).toHaveCount(13);
  await playJumps(page, TRIANGLE_WIN.slice(1, 2));
  await page.reload();
  await expect(pegs(page)).toHaveCount(12);
  await button(page, 'Show as it was sent').click();
  await expect(pegs(page)).toHaveCount(13);

  await button(page, 'This game').click();
  await page.getByRole('link', { name: 'Back to your game' }).click();
  await expect(pegs(page)).toHaveCount(9);
});

test('a finished game that came by link is no result', async ({ page }) => {
  await page.goto(`./#/game/${serializeGame(won)}`);
  await expect(pegs(page)).toHaveCount(1);
  await button(page, 'Undo').click();
  await playJumps(page, TRIANGLE_WIN.slice(-1));
  await expect(pegs(page)).toHaveCount(1);
  await expectFinishedGames(page, 0);
});

test('a bad link says what is wrong, and its text stays text', async ({ page }) => {
  const markup = '<img/src=x>';
  for (const [route, title] of [
    [`game/${serializeGame(won).slice(0, -3)}`, 'This link is damaged'],
    ['game/v9-english-0000000', 'This link needs a newer version'],
    ['game/%E0%A4%A', 'This link is damaged'],
    [`game/${markup}`, 'This link is damaged'],
    ['daily/2026-02-30', 'This link is damaged'],
    ['daily/2999-01-01', 'Not yet'],
    ['board/triangle-9999', 'There is no such board'],
    [`patterns/${markup}`, 'There is no such pattern'],
    [`lessons/${markup}`, 'There is no such lesson'],
    [markup, 'There is no such page'],
  ]) {
    await page.goto(`./#/${route}`);
    await expect(page.getByRole('alert')).toContainText(title);
    await expect(page.locator('img')).toHaveCount(0);
  }
  await page.getByRole('link', { name: 'Back to your game' }).click();
  await expect(heading(page)).toHaveText('Triangle');
});

test('where the clipboard is refused, the link is shown to copy', async ({ page }) => {
  await page.addInitScript(
    () => void Object.defineProperty(navigator, 'clipboard', { value: undefined }),
  );
  await page.goto('./');
  await button(page, 'Copy link').click();
  await expect(page.getByLabel('Text to copy')).toHaveValue(/\/games\/pegs\/#\/game\/v1-/);
});
