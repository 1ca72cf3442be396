// esbuild splits code by whole files: a file goes in a page's first load if any chain of imports
// leads to it, used or not, and each set of lazy parts that shares a file gets a chunk of its own.
// These two steps on the compiled files make its result as light as other bundlers'.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative } from 'node:path';

const RE_EXPORT = /^export (\*|\{.*\}) from '(.+)';$/gm;

/** The lists of names that an index exports, each with its file, followed through inner indexes. */
function exportsOf(dist: string, index: string): { names: string; file: string }[] {
  const statements = [...readFileSync(join(dist, index), 'utf8').matchAll(RE_EXPORT)];
  return statements.flatMap(([, names, path]) => {
    const file = posix.join(posix.dirname(index), path);
    return names === '*' && file.endsWith('/index.js') ? exportsOf(dist, file) : { names, file };
  });
}

/**
 * Writes `for-bundlers/index.js`, which exports the same things as the index, wholly by `export *`.
 * esbuild sees through that form, so a host that imports one name is not led to all the others.
 */
export function writeBundlersIndex(dist: string): void {
  const folder = join(dist, 'for-bundlers');
  mkdirSync(folder);
  const lines = exportsOf(dist, 'index.js').map(({ names, file }, count) => {
    const name = `${count}-${posix.basename(file)}`;
    writeFileSync(join(folder, name), `export ${names} from '../${file}';\n`);
    return `export * from './${name}';\n`;
  });
  writeFileSync(join(folder, 'index.js'), lines.join(''));
}

/**
 * Makes each lazily loaded file import the `common` ones, for no name. They then all share the same files,
 * which esbuild keeps in one chunk. A dozen small ones would weigh 3 kB more.
 */
export function shareOneChunk(files: string[], common: string[]): void {
  const lazyFiles = files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/\bimport\('(\..+?)'\)/g)].map(([, path]) =>
      join(dirname(file), path),
    ),
  );
  for (const file of new Set(lazyFiles)) {
    const paths = common.map((path) => relative(dirname(file), path).replaceAll('\\', '/'));
    appendFileSync(file, paths.map((path) => `export {} from './${path}';\n`).join(''));
  }
}
