// Each way to install that the README gives, tried outside the checkout.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { fromRoot } from '../../tooling/paths.ts';
import { NPM_ADD, root, test } from './fixtures.ts';
import { run } from './hostApp.ts';

const pinned = (...names) => names.map((name) => `${name}@${root.devDependencies[name]}`).join(' ');

const PNPM = `npx --yes ${root.packageManager}`;
const ADD = { npm: NPM_ADD, pnpm: `${PNPM} add` };
const REACT = pinned('react', 'react-dom');
const VITE = `${REACT} ${pinned('vite', 'typescript', '@types/react', '@types/react-dom')}`;
const NEXT = `${REACT} next@16.5.3`;
const TSC = 'npx tsc --noEmit --strict --jsx react-jsx --module nodenext --target es2022';

async function solvesInAWorker(page, url) {
  await page.goto(url, { waitUntil: 'networkidle' });
  const pegs = page.locator('.peg-solitaire [data-filled]');
  await expect(pegs).toHaveCount(32);
  await expect(page.locator('[data-part="board"]').first()).toHaveCSS('position', 'relative');
  await page.getByRole('button', { name: 'Solve' }).click();
  await expect(pegs).toHaveCount(1);
  await expect(pegs).toHaveAttribute('data-hole', 'd4');
  expect(page.workers()).toHaveLength(1);
}

/** Tries Node as it is, and then without require() of ES modules, which is how Jest loads them. */
function loadsOneCopy(app) {
  expect(app.run('node oneCopy.cjs')).toBe('one copy\n');
  expect(app.run('node --no-experimental-require-module entryPoints.cjs')).toBe('loaded\n');
}

async function worksUnderVite(app, page) {
  await solvesInAWorker(page, await app.serve('npx vite --host 127.0.0.1'));
  app.run('npx vite build');
  await solvesInAWorker(page, await app.serve('npx vite preview --host 127.0.0.1'));
  await expect(page.locator('peg-board [data-hole]')).toHaveCount(6);
  app.run(`${TSC} main.tsx consumer.tsx`);
}

test('publint and arethetypeswrong accept every entry point', ({ packs }) => {
  const check = (command) => run(`npx ${command}`, fromRoot('.'));
  for (const tarball of Object.values(packs)) {
    expect(check(`publint --strict ${tarball}`)).toContain('All good');
    expect(check(`attw ${tarball} --exclude-entrypoints element`)).toContain('No problems found');
  }
  // It passes over an export that has a wildcard.
  expect(check(`attw ${packs.react} --entrypoints locales/de`)).toContain('No problems found');
  // The elements are for browsers, so they have no CommonJS form.
  expect(check(`attw ${packs.react} --profile esm-only --entrypoints element`)).toMatch(/bundler/);
});

test('@peg/core alone solves in Node, with no React', ({ app, packs }) => {
  app.copy('e2e/install/node');
  app.run(`${ADD.npm} ${packs.core}`);
  expect(existsSync(join(app.folder, 'node_modules/react'))).toBe(false);
  expect(app.run('node solve.mjs')).toBe('d4\n');
});

for (const [manager, add] of Object.entries(ADD)) {
  test(`the tarballs with ${manager}, in a Vite app`, async ({ app, page, packs }) => {
    app.copy('e2e/install/vite', 'e2e/install/node', 'api/consumer');
    app.run(`${add} ${packs.core} ${packs.react} ${VITE}`);
    loadsOneCopy(app);
    await worksUnderVite(app, page);
  });

  test(`the tarballs with ${manager}, in a Next app`, async ({ app, page, packs }) => {
    app.copy('e2e/install/next');
    app.run(`${add} ${packs.core} ${packs.react} ${NEXT}`);
    app.run('npx next build');
    const url = await app.serve('npx next start --hostname 127.0.0.1');
    const html = await (await fetch(url)).text();
    expect(html.match(/data-part="hole"/g)).toHaveLength(33);
    // A client component would be named in the page's payload.
    expect(html).toContain('PegSolitaire');
    const diagram = await (await fetch(`${url}diagram`)).text();
    expect(diagram).toContain('data-kind="arrow"');
    expect(diagram).not.toMatch(/Peg[A-Z]/);
    expect(await (await fetch(`${url}german`)).text()).toContain('Solitärbrett');
    await solvesInAWorker(page, url);

    // A browser fetches the code for marks and dragging late. The server's arrow is there throughout.
    expect(await (await fetch(`${url}marks`)).text()).toContain('data-kind="arrow"');
    await page.goto(`${url}marks`, { waitUntil: 'networkidle' });
    await expect(page.locator('[data-kind="arrow"]')).toHaveCount(1);
    await page.locator('[data-hole="a3"]').dragTo(page.locator('[data-hole="a1"]'));
    await expect(page.locator('[data-filled]')).toHaveCount(13);
  });
}

test('the last commit, from a git URL with plain npm install', async ({ app, page }) => {
  app.copy('e2e/install/vite', 'e2e/install/node', 'api/consumer');
  app.importFrom(root.name);
  app.run(`${ADD.npm} git+${pathToFileURL(fromRoot('.'))} ${VITE}`);
  expect(app.run('node solve.mjs')).toBe('d4\n');
  loadsOneCopy(app);
  await worksUnderVite(app, page);
});
