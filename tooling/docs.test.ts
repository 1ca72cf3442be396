import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { fromRoot } from './paths.ts';
import { typeErrors } from './typeErrors.ts';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const topics = readdirSync(fromRoot('docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => name.replaceAll('\\', '/'));
const pages = [
  'README.md',
  'packages/core/README.md',
  'packages/react/README.md',
  ...topics.map((name) => `docs/${name}`),
];

it('compiles every code sample, each as a module of its own', () => {
  const samples = pages.flatMap((page) =>
    [...read(page).matchAll(/^```tsx?\n([^]*?)^```/gm)].map(([, code], index) => [
      `${page}.sample-${index + 1}.tsx`,
      code,
    ]),
  );
  expect(samples.length).toBeGreaterThan(10);
  expect(typeErrors(samples)).toBe('');
});

it.each(pages)('%s links only to files that exist', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => path);
  expect(targets.filter((path) => !existsSync(fromRoot(`${dirname(page)}/${path}`)))).toEqual([]);
});

it.each(pages)('%s links only to headings that exist', (page) => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)\)/g)].filter(
    ([, path, anchor]) => !anchorsOf(path ? `${dirname(page)}/${path}` : page).includes(anchor),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

it('lists every page in the README', () => {
  expect(topics.filter((name) => !read('README.md').includes(`docs/${name}`))).toEqual([]);
});

it('documents exactly the public CSS variables', () => {
  const variablesIn = (text) => [...new Set(text.match(/--peg-[a-z-]+/g))].sort();
  const styles = readdirSync(fromRoot('packages/react/src'), { recursive: true })
    .filter((name) => name.endsWith('.css'))
    .map((name) => read(`packages/react/src/${name}`));
  expect(variablesIn(read('docs/guides/theming.md'))).toEqual(variablesIn(styles.join()));
});
