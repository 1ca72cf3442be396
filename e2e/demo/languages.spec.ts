import { readdirSync } from 'node:fs';
import { fromRoot } from '../../tooling/paths.ts';
import {
  brokenWords,
  button,
  expect,
  faultsOfScreen,
  heading,
  hole,
  playJumps,
  playOut,
  test,
} from './site.ts';

const CODES = readdirSync(fromRoot('apps/demo/src/languages')).map((name) => name.slice(0, -3));
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const languagesFetched = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => name.match(/languages\/(\w+)/)?.[1] ?? []),
  );

test.describe('with a browser in Austrian German', () => {
  test.use({ locale: 'de-AT' });

  test('the site is German from its first paint, and fetches no other language', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      new MutationObserver(() => {
        window.firstText ||= document.querySelector('header')?.textContent;
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto('./#/board/english');
    await expect(page).toHaveTitle('Englisch · Solitär');
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    expect(await page.evaluate(() => firstText)).toContain('Bretter');
    expect(await languagesFetched(page)).toEqual(['de']);
  });

  test('a switch in mid-game keeps the game, and is remembered', async ({ page }) => {
    await page.goto('./#/board/english');
    await playJumps(page, ['d2-d4']);
    await button(page, 'Optionen').click();
    await page.getByLabel('Sprache').selectOption({ label: 'العربية' });
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await page.getByLabel('اللغة').selectOption({ label: 'English' });
    await expect(page.getByText('1 jump · 1 move')).toBeAttached();
    await page.reload();
    await expect(heading(page)).toHaveText('English');
    await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');
    await button(page, 'Settings').click();
    await page.getByLabel('Language').selectOption({ label: 'Same as the browser' });
    await expect(heading(page)).toHaveText('Englisch');
  });

  test('a language that fails to load leaves the English, and says so', async ({ page }) => {
    await page.route('**/languages/*', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'throw new Error()' }),
    );
    await page.goto('./#/boards');
    await expect(heading(page)).toHaveText('Choose a board');
    await expect(page.getByRole('alert')).toContainText('The language could not be loaded');
  });
});

test.describe('in Arabic', () => {
  test.use({ locale: 'ar-EG', ...PHONE });

  test('the buttons mirror, and the board and its keys do not', async ({ page }) => {
    await page.goto('./#/board/english');
    const x = async (locator) => (await locator.boundingBox()).x;
    const [undo, redo] = [button(page, 'تراجع'), button(page, 'إعادة')];
    expect(await x(undo)).toBeGreaterThan(await x(redo));
    for (const arrow of [undo, redo]) await expect(arrow.locator('svg')).toHaveCSS('scale', '-1 1');
    expect(await x(hole(page, 'a4'))).toBeLessThan(await x(hole(page, 'g4')));
    await hole(page, 'd4').focus();
    await page.keyboard.press('ArrowRight');
    await expect(hole(page, 'e4')).toBeFocused();
  });

  test('the review’s graph runs the way of its list, and no English is left', async ({ page }) => {
    await page.goto('./#/board/triangle-5');
    await playOut(page);
    await button(page, 'تحليل اللعبة').click();
    await page.locator('.peg-graph').waitFor();
    const entries = page.locator('.peg-review .peg-entry');
    const dot = page.locator('.peg-graph path').last();
    const places = [];
    for (const entry of [entries.nth(1), entries.nth(2)]) {
      await entry.click();
      await expect(entry).toHaveAttribute('aria-current');
      places.push({ entry: (await entry.boundingBox()).x, dot: (await dot.boundingBox()).x });
    }
    expect(places[1].entry).toBeGreaterThan(places[0].entry);
    expect(places[1].dot).toBeGreaterThan(places[0].dot);
    const text = await page.locator('body').ariaSnapshot();
    expect(text.match(/"[^"\n]*\b[A-Z][a-z]{3,}[^"\n]*"/g)).toBeNull();
  });
});

for (const code of CODES) {
  test.describe(() => {
    test.use({ locale: code, ...PHONE });

    test(`${code} fits a phone, and the desktop’s bar`, async ({ page }) => {
      const open = async (route, selector) => {
        await page.goto(`./#/${route}`);
        await expect(page.locator(selector).first()).toBeVisible();
      };
      const fits = async (where) => {
        await expect.poll(() => page.evaluate(faultsOfScreen), { message: where }).toEqual([]);
        expect(await brokenWords(page), where).toEqual([]);
        const rows = await page
          .locator('.peg-bar:visible')
          .evaluateAll((bars) =>
            bars.map((bar) => new Set([...bar.children].map((it) => it.offsetTop)).size),
          );
        expect(
          rows.filter((count) => count > 1),
          `${where}: a row of buttons wraps`,
        ).toEqual([]);
      };
      for (const [route, selector] of [
        ['board/english', '.peg-solitaire'],
        ['editor', '.peg-editor'],
        ['lessons/six', '.peg-lesson'],
        ['course/two-removal', '.peg-lesson'],
        ['patterns/fireplace', '.peg-solitaire'],
      ]) {
        await open(route, selector);
        await fits(route);
      }
      await page.setViewportSize({ width: 960, height: 640 });
      await fits('a small desktop');
      // The narrowest window whose bar shows the links.
      await page.setViewportSize({ width: 1216, height: 640 });
      await fits('the bar');
    });
  });
}
