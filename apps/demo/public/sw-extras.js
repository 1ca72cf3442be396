// Loaded by the service worker that Workbox writes. Workbox stores this version of the site, and
// deletes the last. This file keeps tabs of the last version working, stores the visitor's
// languages, and answers for Storybook.
/* global self, caches */

const SITE = self.registration.scope;
const ASSETS = `${SITE}assets/`;
const EARLIER_ASSETS = `earlier-assets ${SITE}`;

const LANGUAGES = `languages ${SITE}`;

const NO_STORYBOOK = `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <meta name="color-scheme" content="light dark" />
  <title>Storybook needs a connection</title>
  <link rel="icon" href="${SITE}icon.svg" />
  <main style="max-width: 34rem; margin: 15vh auto; padding: 1rem; font: 1rem/1.6 system-ui">
    <h1>Storybook needs a connection</h1>
    <p>It is too large to keep on your device. The rest of the site works offline.</p>
    <p><a href="">Try again</a> or <a href="${SITE}#/developers">go back to the site</a>.</p>
  </main>
</html>`;

/** A tab that is open now may ask for any of these later, when the server has only newer ones. */
async function keepAssets() {
  const earlier = await caches.open(EARLIER_ASSETS);
  for (const name of await caches.keys()) {
    if (name === EARLIER_ASSETS) continue;
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const response = request.url.startsWith(ASSETS) && (await cache.match(request));
      if (response) await earlier.put(request, response);
    }
  }
}

const codeOf = (/** @type {Request} */ { url }) => url.split('/').pop().split('-')[0];

/** Stores the server's present files for these languages. Returns their addresses. */
async function storeLanguages(/** @type {Cache} */ cache, /** @type {string[]} */ codes) {
  const files = await (await fetch(`${SITE}languages.json`, { cache: 'no-cache' })).json();
  const urls = [...new Set(codes)].flatMap((code) => (files[code] ? SITE + files[code] : []));
  await cache.addAll(urls);
  return urls;
}

async function keepLanguage(/** @type {string} */ code) {
  const cache = await caches.open(LANGUAGES);
  if (!(await cache.keys()).map(codeOf).includes(code)) await storeLanguages(cache, [code]);
}

/** A new version may first be opened offline, so it fetches the stored languages as it installs. */
async function renewLanguages() {
  const cache = await caches.open(LANGUAGES);
  const stored = await cache.keys();
  if (stored.length === 0) return;
  const urls = await storeLanguages(cache, stored.map(codeOf));
  for (const request of stored) if (!urls.includes(request.url)) await cache.delete(request);
}

/** A lone tab is the one that asked for the update, and it is about to reload. */
async function dropAssetsUnlessNeeded() {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(SITE)).length <= 1) {
    await caches.delete(EARLIER_ASSETS);
  }
}

/** An asset's name holds a hash of its content, so a copy from any version is right. */
async function asset(/** @type {Request} */ request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

function storybook(/** @type {Request} */ request) {
  const headers = { 'Content-Type': 'text/html' };
  return fetch(request).catch(() => new Response(NO_STORYBOOK, { headers }));
}

self.addEventListener('install', (event) => event.waitUntil(keepAssets().then(renewLanguages)));
self.addEventListener('message', (event) => {
  if (event.data.type === 'KEEP_LANGUAGE') event.waitUntil(keepLanguage(event.data.code));
});
self.addEventListener('activate', (event) => event.waitUntil(dropAssetsUnlessNeeded()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.url.startsWith(ASSETS)) event.respondWith(asset(request));
  else if (request.mode === 'navigate' && request.url.startsWith(`${SITE}storybook`)) {
    event.respondWith(storybook(request));
  }
});
