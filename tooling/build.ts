// Builds a package and those it depends on: `core`, `react`, or by default the repository's root,
// which is what npm installs from a git URL.
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { bundleElement } from './bundleElement.ts';
import { bundleTasks, bundleWorker } from './bundleWorker.ts';
import { PACKAGES } from './entryPoints.ts';
import { fromRoot } from './paths.ts';
import { shareOneChunk, writeBundlersIndex } from './shapeForBundlers.ts';

const STYLE_SHEETS = ['styles.css', 'board.css'];

function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    pattern.test(name),
  );
}

/** Compiles a package's source, and gives its `dist` folder. */
function compile(name: string): string {
  const folder = fromRoot(`packages/${name}`);
  rmSync(join(folder, 'dist'), { recursive: true, force: true });
  const tsc = fromRoot('node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', folder], { stdio: 'inherit' });
  return join(folder, 'dist');
}

/**
 * Copies the modules to `cjs/` as CommonJS, for Jest. Node and bundlers never load that copy, even
 * by `require`: the conditions `module-sync` and `module` in `exports` send them to the first.
 */
async function addCommonJs(dist: string): Promise<void> {
  const outdir = join(dist, 'cjs');
  const types = filesIn(dist, /\.d\.ts$/);
  await build({
    entryPoints: filesIn(dist, /\.js$/).map((name) => join(dist, name)),
    outbase: dist,
    outdir,
    format: 'cjs',
    supported: { 'dynamic-import': false },
  });
  for (const name of types) cpSync(join(dist, name), join(outdir, name));
  writeFileSync(join(outdir, 'package.json'), '{ "type": "commonjs" }\n');
}

/** Sends imports of `useExtras.js` through `imports` in package.json, which gives browsers their own. */
function chooseExtrasByCondition(scripts: string[]): void {
  for (const file of scripts) {
    const specifier = `'#extras/${basename(dirname(file))}'`;
    writeFileSync(file, readFileSync(file, 'utf8').replace("'./useExtras.js'", specifier));
  }
}

async function buildCore(): Promise<void> {
  const dist = compile('core');
  writeFileSync(join(dist, 'worker/workerSource.js'), (await bundleWorker()).module);
  writeFileSync(join(dist, 'worker/tasks.js'), await bundleTasks());
  await addCommonJs(dist);
  writeBundlersIndex(dist);
}

async function buildReact(): Promise<void> {
  const dist = compile('react');
  const entryPoints = STYLE_SHEETS.map((name) => fromRoot(`packages/react/src/${name}`));
  await build({ entryPoints, outdir: dist, bundle: true, minify: true });
  // TypeScript checks that even an import for its side effects resolves, and Jest cannot load CSS.
  for (const name of ['stylesheet.d.ts', 'stylesheet.js']) {
    writeFileSync(join(dist, name), 'export {};\n');
  }
  // The elements ship only as their bundle, which has no CommonJS copy.
  const element = join(dist, 'element');
  for (const name of filesIn(element, /\.js$/)) rmSync(join(element, name));
  await addCommonJs(dist);
  const scripts = filesIn(dist, /\.js$/).map((name) => join(dist, name));
  chooseExtrasByCondition(scripts);
  shareOneChunk(scripts, [join(dist, 'board/BoardView.js'), join(dist, 'provider/PegProvider.js')]);
  writeBundlersIndex(dist);
  await bundleElement(element);
}

/** Puts both packages under the root's dist/, with React's imports aimed at that copy of core. */
function assembleRoot(): void {
  rmSync(fromRoot('dist'), { recursive: true, force: true });
  for (const name of PACKAGES) {
    cpSync(fromRoot(`packages/${name}/dist`), fromRoot(`dist/${name}`), { recursive: true });
  }
  for (const name of filesIn(fromRoot('dist/react'), /\.[jt]s$/)) {
    const file = fromRoot(`dist/react/${name}`);
    const coreFolder = fromRoot(/^cjs\b/.test(name) ? 'dist/core/cjs' : 'dist/core');
    const core = relative(dirname(file), coreFolder).replaceAll('\\', '/');
    const text = readFileSync(file, 'utf8');
    writeFileSync(file, text.replace(/(['"])@peg\/core(\/\w+)?\1/g, `'${core}$2/index.js'`));
  }
}

const [target = 'root'] = process.argv.slice(2);
await buildCore();
if (target !== 'core') await buildReact();
if (target === 'root') assembleRoot();
