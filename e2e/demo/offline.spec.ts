import { expect, heading, message, solveQuickly, test, visit } from './site.ts';

test.use({ serviceWorkers: 'allow' });

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
});

test('after one visit, the solver and every page work offline', async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  await session.send('Network.clearBrowserCache');
  await context.setOffline(true);
  const response = await page.goto('./?from=mail#/board/english');
  expect(response?.fromServiceWorker()).toBe(true);
  await solveQuickly(page);
  await expect(message(page)).toContainText('One peg left');
  for (const [link, title] of Object.entries({
    Boards: 'Choose a board',
    Daily: 'Daily puzzle',
    Puzzles: 'Puzzles',
    Patterns: 'Patterns',
    Lessons: 'Lessons',
    Editor: 'Editor',
    Results: 'Your best results',
    Developers: 'Put it in your own page',
  })) {
    await visit(page, link);
    await expect(heading(page)).toHaveText(title);
  }
});

test('puzzles are made offline', async ({ page, context }) => {
  await context.setOffline(true);
  await page.goto('./?from=mail#/puzzles/streak');
  await expect(page.getByText('Leave one peg, anywhere.')).toBeVisible();
});

test('the manifest makes an app of the base path', async ({ page, context, baseURL }) => {
  const session = await context.newCDPSession(page);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: baseURL, scope: baseURL, display: 'kStandalone' });
  for (const size of [192, 512]) {
    const icon = manifest.icons?.find(({ sizes }) => sizes === `${size}x${size}`);
    const png = await (await page.request.get(icon!.url)).body();
    expect(png.readUInt32BE(16)).toBe(size);
  }
});

test('the service worker leaves Storybook alone', async ({ page }) => {
  await visit(page, 'Developers');
  await page.getByRole('link', { name: 'Open Storybook' }).click();
  await expect(page).toHaveTitle('Storybook');
  await page.goto('./storybook/index.html?path=/story/any');
  await expect(page).toHaveTitle('Storybook');
});
