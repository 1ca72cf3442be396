import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { fromRoot } from '../../tooling/paths.ts';
import { HostApp, run } from './hostApp.ts';

export const root = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
export const NPM_ADD = 'npm install --no-audit --no-fund --prefer-offline';

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its pattern. */
export const test = base.extend({
  /** The paths of the two tarballs, which are packed once for all tests. */
  packs: [
    async ({}, provide) => {
      const folder = mkdtempSync(join(tmpdir(), 'peg-packs-'));
      run(`npm run pack:packages -- --pack-destination ${folder}`, fromRoot('.'));
      const tarball = (name) => `${folder}/peg-${name}-${root.version}.tgz`;
      await provide({ core: tarball('core'), react: tarball('react') });
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 10 * 60_000 },
  ],

  app: async ({}, provide) => {
    const app = new HostApp();
    await provide(app);
    await app.remove();
  },

  /** Any error or warning on the page fails the test. */
  page: async ({ page }, provide) => {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (line) => /error|warning/.test(line.type()) && problems.push(line.text()));
    await provide(page);
    expect(problems).toEqual([]);
  },
});
