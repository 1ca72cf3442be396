// The custom elements' own bundle, which runs on Preact, in a page with nothing else.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Page } from '@playwright/test';
import { bundleElement } from '../../tooling/bundleElement.ts';
import { button, clickJumps, expect, hole, part, pegs, test, WINNING_LINE } from './helpers.ts';

let folder: string;
test.beforeAll(() => bundleElement((folder = mkdtempSync(join(tmpdir(), 'peg-element-')))));
test.afterAll(() => rmSync(folder, { recursive: true }));

const SCRIPT = '<script type="module" src="/peg/element.js?v=1"></script>';
/** The default game after a3-a1 and c5-a3. */
const SAVED = 'v1-triangle-5-k7o876ua0cn6kuq';

async function openPage(page: Page, body: string, headers = {}) {
  await page.route('**/peg/*', (route) =>
    route.fulfill({ path: join(folder, basename(new URL(route.request().url()).pathname)) }),
  );
  await page.route('**/plain.html', (route) =>
    route.fulfill({
      contentType: 'text/html; charset=utf-8',
      headers,
      body: `<!doctype html>${SCRIPT}${body}`,
    }),
  );
  await page.goto('/plain.html');
}

test('the whole game plays, hints and solves, and says so in events', async ({ page }) => {
  await openPage(page, '<peg-solitaire board="triangle-5" goal="a1"></peg-solitaire>');
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener('gamechange', ({ detail, target }) =>
      heard.push([target.localName, detail.cause, detail.game.cursor, target.game.cursor]),
    );
  });
  await expect(part(page, 'board')).toHaveCSS('position', 'relative');
  await clickJumps(page, 'a3-a1');
  await expect(part(page, 'cup')).toHaveAttribute('data-count', '1');
  await button(page, 'Undo').click();
  expect(await page.evaluate(() => heard)).toEqual([
    ['peg-solitaire', 'play', 1, 1],
    ['peg-solitaire', 'undo', 0, 0],
  ]);

  await button(page, 'Hint').click();
  await expect(part(page, 'message')).toContainText('Try the peg in');
  await page.locator('peg-solitaire').evaluate(({ store }) => store.getState().setSpeed(64));
  await button(page, 'Solve').click();
  await expect.poll(() => pegs(page)).toEqual(['a1']);
  expect(page.workers()).toHaveLength(1);
});

test('lang fetches a language, under any messages of the page’s own', async ({ page }) => {
  await openPage(page, '<div dir="rtl"><peg-solitaire lang="de-AT"></peg-solitaire></div>');
  const element = page.locator('peg-solitaire');
  await element.evaluate((game) => (game.messages = { hint: 'Hilfe' }));
  await expect(button(page, 'Hilfe')).toBeVisible();
  await expect(button(page, 'Zurück').locator('svg')).toHaveCSS('scale', '1');
  await element.evaluate((game) => (game.lang = 'he'));
  await expect(button(page, 'Undo').locator('svg')).toHaveCSS('scale', '-1 1');
});

test('the coach loads on demand, and its switch sets the attribute', async ({ page }) => {
  await openPage(page, '<peg-solitaire></peg-solitaire>');
  await page.getByRole('switch', { name: 'Coach' }).click();
  await expect(page.locator('peg-solitaire')).toHaveAttribute('coach', '');
  await expect(page.getByText('You can still win.').first()).toBeVisible();
});

test('a replay opens at its start, and follows its scrubber, list and play button', async ({
  page,
}) => {
  await openPage(page, `<peg-replay speed="20" jumps="${WINNING_LINE.join(' ')}"></peg-replay>`);
  await expect.poll(() => pegs(page)).toHaveLength(14);
  await page.getByRole('slider').fill('4');
  await expect.poll(() => pegs(page)).toHaveLength(10);
  await button(page, 'Move 2, c5–a3').click();
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Move 3, a5–c5')).toBeFocused();
  await button(page, 'Play').click();
  await expect.poll(() => pegs(page)).toEqual(['a1']);
  expect(await page.locator('peg-replay').evaluate(({ game }) => game.cursor)).toBe(13);
});

test('a board takes keys and drags, and every peg ends on its hole', async ({ page }) => {
  await openPage(page, '<peg-board style="width: 400px"></peg-board>');
  await expect(hole(page, 'a1')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(page.locator('[data-hole]:focus')).toHaveCount(1);
  await hole(page, 'a3').focus();
  await page.keyboard.press('Enter');
  await hole(page, 'a1').focus();
  await page.keyboard.press('Enter');
  await expect(hole(page, 'a1')).toHaveAttribute('data-filled');
  for (const jump of WINNING_LINE.slice(1)) {
    const [from, to] = jump.split('-');
    await hole(page, from).dragTo(hole(page, to), { steps: 3 });
  }
  expect(await pegs(page)).toEqual(['a1']);
  await expect(part(page, 'peg')).toHaveCount(1);
});

test('attributes give the game as an id, holes, a diagram, jumps or a save', async ({ page }) => {
  await openPage(
    page,
    `<peg-board id="named" board=" English "></peg-board>
     <peg-board id="holes" board="english" pegs="D2, d3" goal="d4"></peg-board>
     <peg-board id="jumps" jumps="a3-a1 c5-a3"></peg-board>
     <peg-board id="diagram" diagram="
           .
          x x
         x . x"></peg-board>
     <peg-board id="saved" game="${SAVED}"></peg-board>`,
  );
  await expect(page.locator('#named [data-filled]')).toHaveCount(32);
  expect(await pegs(page.locator('#holes'))).toEqual(['d2', 'd3']);
  expect(await page.locator('#holes').evaluate(({ game }) => game.goal)).toEqual(['d4']);
  await expect(part(page, 'board')).toHaveCount(5);
  expect(await pegs(page.locator('#diagram'))).toEqual(['a2', 'b2', 'a3', 'c3']);
  expect(await pegs(page.locator('#jumps'))).toHaveLength(12);
  expect(await pegs(page.locator('#saved'))).toEqual(await pegs(page.locator('#jumps')));
});

test('the code that reads jumps loads on demand, and a script can wait for it', async ({
  page,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await openPage(page, '<peg-board></peg-board>');
  await expect(part(page, 'board')).toBeVisible();
  expect(requests.join()).not.toContain('readers');
  const seen = await page.locator('peg-board').evaluate(async (board) => {
    board.setAttribute('jumps', '4-1, 6-4');
    const early = await new Promise((resolve) => resolve(board.game)).catch(({ code }) => code);
    await board.ready;
    return [early, board.game.cursor];
  });
  expect(seen).toEqual(['not-ready', 2]);
  expect(requests.join()).toContain('readers');
  await expect(page.locator('[data-filled]')).toHaveCount(12);
});

test('a bad attribute is named in place, until it is mended', async ({ page, problems }) => {
  const faults = {
    'board="<b>englsh</b>"': /"board" cannot be read. Unknown board "<b>englsh<\/b>"/,
    'game="rubbish"': /"game" cannot be read/,
    'diagram=""': /"diagram" cannot be read/,
    'goal="z9"': /"goal" cannot be read. There is no hole "z9"/,
    'jumps="a3-a1 a3-a1"': /"jumps" cannot be read/,
    'empty="a1" pegs="a2"': /"empty" and "pegs" clash/,
    'marks="[{"': /"marks" cannot be read/,
    [`marks='[{ "kind": "ring", "hole": "z9" }]'`]: /There is no hole "z9"/,
    'theme="tin"': /"theme" cannot take "tin"/,
  };
  const elements = Object.keys(faults).map((fault) => `<peg-board ${fault}></peg-board>`);
  await openPage(page, elements.join(''));
  await expect(page.locator('p[role="alert"]')).toHaveText(Object.values(faults));
  await expect.poll(() => problems).toHaveLength(elements.length);
  problems.length = 0;

  await page.locator('peg-board').evaluateAll((boards) => {
    for (const board of boards) board.getAttributeNames().forEach(board.removeAttribute, board);
  });
  await expect(part(page, 'board')).toHaveCount(elements.length);
});

test('a game outlasts a new theme, a move and a removal, but not a new board', async ({ page }) => {
  await openPage(page, '<peg-board></peg-board><aside></aside>');
  await clickJumps(page, 'a3-a1');
  await page.locator('peg-board').evaluate(async (board) => {
    board.setAttribute('theme', 'marble');
    board.remove();
    await new Promise(requestAnimationFrame);
    document.querySelector('aside').append(board);
  });
  await expect(part(page, 'board')).toHaveAttribute('data-peg-theme', 'marble');
  expect(await pegs(page)).toHaveLength(13);
  await page.locator('peg-board').evaluate((board) => {
    board.setAttribute('goal', 'g4');
    board.setAttribute('board', 'english');
  });
  await expect.poll(() => pegs(page)).toHaveLength(32);
});

test('properties that were set before the script ran are taken up', async ({ page }) => {
  await openPage(
    page,
    `<peg-solitaire></peg-solitaire>
     <script>
       Object.assign(document.querySelector('peg-solitaire'), {
         game: '${SAVED}',
         messages: { undo: 'Zurück' },
       });
     </script>`,
  );
  await button(page, 'Zurück').click();
  await expect.poll(() => pegs(page)).toHaveLength(13);
});

test('storage-key keeps the game across a reload', async ({ page }) => {
  await openPage(page, '<peg-board board="english" storage-key="game"></peg-board>');
  await clickJumps(page, 'd2-d4');
  await page.waitForFunction(() => localStorage.getItem('game'));
  await page.reload();
  await expect.poll(() => pegs(page)).toHaveLength(31);
});

test('a strict security policy lets the styles and the solver through', async ({ page }) => {
  const policy = "default-src 'self'; worker-src 'self' blob:";
  await openPage(page, '<peg-solitaire></peg-solitaire>', { 'Content-Security-Policy': policy });
  await expect(part(page, 'board')).toHaveCSS('position', 'relative');
  await button(page, 'Hint').click();
  await expect(part(page, 'message')).toContainText('Try the peg in');
});

test('attributes set up a reverse game on a diagonal board, and offer both rules', async ({
  page,
}) => {
  await openPage(
    page,
    `<peg-solitaire board="english-diagonal" direction="reverse" pegs="c3" jumps="c3-e5"
      variants="diagonal reverse"></peg-solitaire>`,
  );
  await expect.poll(() => pegs(page)).toEqual(['d4', 'e5']);
  await page.getByRole('switch', { name: 'Reverse play' }).click();
  await expect.poll(() => pegs(page)).toHaveLength(32);
});
