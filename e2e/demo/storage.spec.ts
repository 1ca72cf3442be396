import {
  button,
  expect,
  expectFinishedGames,
  message,
  pegs,
  playJumps,
  playOut,
  test,
  TRIANGLE_WIN,
  visit,
} from './site.ts';

test('the theme and dark mode survive a reload @phone', async ({ page }) => {
  await page.goto('./#/settings');
  await page.getByRole('radio', { name: 'Marble' }).check();
  await button(page, 'Dark mode').click();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
  await expect(page.locator('html')).toHaveAttribute('data-peg-theme', 'marble');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(20, 23, 27)');
});

test('two tabs follow each other, and share their results', async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto('./');
  await other.goto('./');
  await playJumps(page, TRIANGLE_WIN);
  await expect(pegs(other)).toHaveCount(1);
  await button(other, 'Undo').click();
  await expect(pegs(page)).toHaveCount(2);
  await button(other, 'Reset').click();
  await playOut(other);
  await expectFinishedGames(page, 2);
  await expectFinishedGames(other, 2);
});

test('an exported file brings a game back, and a bad file changes nothing', async ({ page }) => {
  await page.goto('./');
  await playJumps(page, TRIANGLE_WIN.slice(0, 3));
  await page.goto('./#/settings');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export to a file').click(),
  ]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  const input = page.locator('input[type="file"]');
  await input.setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('{}') });
  await expect(page.getByRole('alert')).toContainText('Nothing was changed');
  await input.setInputFiles(await file.path());
  await expect(page.getByText('Imported 1 game')).toBeVisible();
  await visit(page, 'Play');
  await expect(pegs(page)).toHaveCount(11);
});

test('damaged and newer data is set aside with a message, and kept', async ({ page }) => {
  const newer = '{"version":2}';
  await page.goto('./#/boards');
  // If it were still loading, this page would find the damage before the next one could.
  await page.getByText('Choose a board').waitFor();
  await page.evaluate((text) => {
    localStorage.setItem('peg-demo:game:board/triangle-5', '<b>torn');
    localStorage.setItem('peg-demo:settings', text);
  }, newer);
  await page.goto('./');
  await expect(page.getByRole('alert')).toHaveText([/newer version/, /damage in a saved game/]);
  await button(page, 'Dismiss').first().click();
  await button(page, 'Dismiss').click();
  await playJumps(page, TRIANGLE_WIN.slice(0, 1));
  await button(page, 'Dark mode').click();
  await page.reload();
  await expect(pegs(page)).toHaveCount(13);
  expect(await page.evaluate(() => localStorage.getItem('peg-demo:settings'))).toBe(newer);
  await page.goto('./#/settings');
  await page.getByText('game:board/triangle-5').click();
  await expect(page.getByText('<b>torn')).toBeVisible();
});

const FAILURES = {
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  },
  full: () => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler-${size}`, 'x'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  },
};

for (const [name, fail] of Object.entries(FAILURES)) {
  test(`${name} storage does not stop play`, async ({ page }) => {
    await page.addInitScript(fail);
    await page.goto('./');
    await playJumps(page, TRIANGLE_WIN.slice(0, 3));
    await expect(page.getByRole('alert')).toContainText('full or blocked');
    await visit(page, 'Patterns');
    await visit(page, 'Play');
    await playJumps(page, TRIANGLE_WIN.slice(3));
    await expect(message(page)).toContainText('One peg left');
    await expectFinishedGames(page, 1);
  });
}
