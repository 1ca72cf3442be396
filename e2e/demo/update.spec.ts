// A new version is deployed while the site is open. These tests serve the site from memory, so that
// they can replace it, and take the server away.
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, relative } from 'node:path';
import { fromRoot } from '../../tooling/paths.ts';
import { test as base, button, expect, heading, visit } from './site.ts';

const PORT = Number(process.env.PEG_PORT ?? 5330) + 1;
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** The files of the built site, with every asset renamed as a new build would rename it. */
function siteVersion(folder, version) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
  const assets = paths.filter((path) => path.startsWith('assets/')).map((path) => path.slice(7));
  const rename = (text) =>
    assets
      .reduce((text, name) => text.replaceAll(name, `v${version}-${name}`), text)
      .replace(/revision: ?"/g, `$&v${version}`);
  return new Map(
    paths.map((path) => {
      const bytes = readFileSync(join(folder, path));
      return [`/${rename(path)}`, extname(path) in TYPES ? rename(String(bytes)) : bytes];
    }),
  );
}

const test = base.extend({
  async server({ context }, provide, testInfo) {
    // Where serve.ts built the site for the other tests.
    const { port } = new URL(testInfo.project.use.baseURL);
    const folder = fromRoot(`node_modules/.cache/demo-${port}`);
    let files = siteVersion(folder, 1);
    let online = true;
    const server = createServer((request, response) => {
      if (!online) return request.destroy();
      const path = request.url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
      const headers = { 'Content-Type': TYPES[extname(path)] ?? '', 'Cache-Control': 'no-store' };
      response.writeHead(files.has(path) ? 200 : 404, headers).end(files.get(path));
    }).listen(PORT, 'localhost');
    await provide({
      deploy: (version) => (files = siteVersion(folder, version)),
      setOnline: (value) => (online = value),
    });
    for (const page of context.pages()) await page.close();
    server.closeAllConnections();
    await new Promise((closed) => server.close(closed));
  },
});

test.use({ serviceWorkers: 'allow', baseURL: `http://localhost:${PORT}/` });

async function openTab(context) {
  const page = await context.newPage();
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  return page;
}

async function acceptUpdate(page, version) {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(page, 'Update').click();
  await expect(page.locator(`script[src*="/v${version}-"]`)).toBeAttached();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

const storedVersions = (page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(stores.map((store) => store.keys()))).flat();
    return [
      ...new Set(requests.flatMap(({ url }) => url.match(/assets\/(v\d)/)?.[1] ?? [])),
    ].sort();
  });

test('a tab goes on working after another accepts two updates', async ({ context, server }) => {
  const [old, updated] = [await openTab(context), await openTab(context)];
  for (const version of [2, 3]) {
    server.deploy(version);
    await acceptUpdate(updated, version);
  }
  await expect(old.locator('script[src*="/v1-"]')).toBeAttached();
  await old.getByRole('link', { name: 'Settings and themes' }).click();
  await expect(heading(old)).toHaveText('Settings');
  await old.goto('./#/board/english');
  await button(old, 'Hint').click();
  await expect(old.getByText('Try the peg')).toBeVisible();

  await button(old, 'Update').click();
  await expect(old.locator('script[src*="/v3-"]')).toBeAttached();
});

test('an update with no other tab open leaves no old files', async ({ context, server }) => {
  const [old, updated] = [await openTab(context), await openTab(context)];
  server.deploy(2);
  await acceptUpdate(updated, 2);
  await expect.poll(() => storedVersions(updated)).toEqual(['v1', 'v2']);
  await old.close();
  server.deploy(3);
  await acceptUpdate(updated, 3);
  await expect.poll(() => storedVersions(updated)).toEqual(['v3']);
});

test('the chosen language, and no other, works offline, after an update too', async ({
  context,
  server,
}) => {
  const page = await openTab(context);
  const storedLanguages = () =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = (await Promise.all(stores.map((store) => store.keys()))).flat();
      return requests.flatMap(({ url }) => url.match(/v\d-languages\/\w+/) ?? []);
    });
  await page.goto('./#/settings');
  await page.getByLabel('Language').selectOption('de');
  await expect.poll(storedLanguages).toEqual(['v1-languages/de']);
  server.setOnline(false);
  await page.reload();
  await expect(heading(page)).toHaveText('Optionen');

  server.setOnline(true);
  server.deploy(2);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(page, 'Aktualisieren').waitFor();
  server.setOnline(false);
  await button(page, 'Aktualisieren').click();
  await expect(page.locator('script[src*="/v2-"]')).toBeAttached();
  await expect(heading(page)).toHaveText('Optionen');
  await expect.poll(storedLanguages).toEqual(['v2-languages/de']);
});

test('offline, the Storybook link explains, and leads on or back', async ({ context, server }) => {
  const page = await openTab(context);
  server.setOnline(false);
  await visit(page, 'Developers');
  await page.getByRole('link', { name: 'Open Storybook' }).click();
  await expect(heading(page)).toHaveText('Storybook needs a connection');
  await page.getByRole('link', { name: 'go back to the site' }).click();
  await page.getByRole('link', { name: 'Open Storybook' }).click();
  await expect(heading(page)).toHaveText('Storybook needs a connection');
  server.setOnline(true);
  await page.getByRole('link', { name: 'Try again' }).click();
  await expect(page).toHaveTitle('Storybook');
});
