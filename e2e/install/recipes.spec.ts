// Each folder of recipes/, copied out of the checkout and given the tarballs.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { fromRoot } from '../../tooling/paths.ts';
import { button, clickJumps, part, WINNING_LINE } from '../components/helpers.ts';
import { NPM_ADD, test } from './fixtures.ts';

test('an article draws its diagrams with no script, and its replay on sight', async ({
  app,
  page,
  packs,
}) => {
  app.copy('recipes/article');
  app.run(`${NPM_ADD} ${packs.core} ${packs.react}`);
  app.run('npx astro build');
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request));
  await page.goto(await app.serve('npx astro preview --host 127.0.0.1'), {
    waitUntil: 'networkidle',
  });
  await expect(part(page, 'diagram')).toHaveCount(2);
  await expect(page.locator('[data-kind="arrow"]').first()).toBeVisible();
  expect(scripts).toEqual([]);

  await page.getByRole('slider').scrollIntoViewIfNeeded();
  await expect(page.locator('astro-island:not([ssr])')).toHaveCount(1);
  await page.getByRole('slider').press('Home');
  await expect(part(page, 'board').locator('[data-filled]')).toHaveCount(14);
  await page.getByRole('slider').press('End');
  await expect(part(page, 'board').locator('[data-filled]')).toHaveCount(1);
});

test('a game in its own look has hints, sounds and levels', async ({ app, page, packs }) => {
  app.copy('recipes/own-look');
  app.run(`${NPM_ADD} ${packs.core} ${packs.react}`);
  await page.addInitScript(() => {
    window.tones = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function () {
      tones.push(this.frequency.value);
      start.call(this);
    };
  });
  app.run('npx vite build');
  await page.goto(await app.serve('npx vite preview --host 127.0.0.1'));
  await expect(page.locator('[data-part="peg"] ellipse')).toHaveCount(3);
  await button(page, 'Show me').click();
  await expect(page.locator('[data-kind="arrow"]')).toBeVisible();
  await clickJumps(page, 'a1-a3', 'a3-c3');
  expect(await page.evaluate(() => tones)).toEqual([440, 880]);
  await button(page, 'Next pond').click();
  await expect(page.getByRole('heading')).toHaveText('Pond 2');
  await expect(page.locator('[data-filled]')).toHaveCount(9);
});

test('a server accepts a solution, and names the jump that fails', async ({ app, packs }) => {
  app.copy('recipes/solution-checker');
  app.run(`${NPM_ADD} ${packs.core}`);
  const url = await app.serve('node server.mjs');
  const post = (body) => fetch(url, { method: 'POST', body });
  const verdictOn = async (jumps) => (await post(jumps.join(' '))).json();

  expect(await verdictOn(WINNING_LINE)).toMatchObject({ accepted: true });
  expect(await verdictOn(WINNING_LINE.slice(0, 5))).toMatchObject({ accepted: false });
  expect(await verdictOn(['hello'])).toMatchObject({ accepted: false });
  expect(await verdictOn(WINNING_LINE.with(4, 'c5-a3'))).toMatchObject({
    accepted: false,
    message: expect.stringContaining('Jump 5'),
    failingJump: { number: 5, from: 'c5', to: 'a3', reason: 'no-peg' },
  });
  expect((await post('a'.repeat(10_001))).status).toBe(413);
});

test('a plain page needs only the folder of the elements', async ({ app, page, packs }) => {
  app.copy('recipes/plain-page');
  app.run(`tar -xzf ${packs.react} package/dist/element`);
  cpSync(join(app.folder, 'package/dist/element'), join(app.folder, 'peg'), { recursive: true });
  // Vite's preview only serves the files as they are.
  const server = `${fromRoot('node_modules/.bin/vite')} preview --outDir . --host 127.0.0.1`;
  await page.goto(await app.serve(server));

  const game = page.locator('peg-solitaire');
  await button(game, 'Hint').click();
  await expect(part(game, 'message')).toContainText('Try the peg in');
  await clickJumps(page.locator('peg-board'), 'a1-a3', 'a3-c5');
  await expect(page.locator('#result')).toHaveText('Solved!');
  await page.locator('peg-replay').getByRole('slider').press('End');
  await expect(page.locator('peg-replay [data-filled]')).toHaveCount(1);
});

test("a host's unit test passes under Jest 30 and 29", ({ app, packs }) => {
  app.copy('recipes/unit-test');
  app.run(`${NPM_ADD} ${packs.core} ${packs.react}`);
  const results = () => JSON.parse(app.run('npx jest --json'));
  expect(results()).toMatchObject({ success: true, numPassedTests: 2 });
  app.run(`${NPM_ADD} --save-dev jest@29.7.0 jest-environment-jsdom@29.7.0`);
  expect(app.run('npx jest --version')).toMatch(/^29\./);
  expect(results()).toMatchObject({ success: true, numPassedTests: 2 });
});
