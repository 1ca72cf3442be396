// Builds a package and those it depends on: `core`, `react`, or by default the repository's root,
// which is what npm installs from a git URL.
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { bundleWorker } from './bundleWorker.ts';
import { fromRoot } from './paths.ts';

const STYLE_SHEETS = ['styles.css', 'board.css'];

function compile(name: string): void {
  const folder = fromRoot(`packages/${name}`);
  rmSync(join(folder, 'dist'), { recursive: true, force: true });
  const tsc = fromRoot('node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', folder], { stdio: 'inherit' });
}

async function buildReactAssets(): Promise<void> {
  const outdir = fromRoot('packages/react/dist');
  const entryPoints = STYLE_SHEETS.map((name) => fromRoot(`packages/react/src/${name}`));
  await build({ entryPoints, outdir, bundle: true, minify: true });
  // TypeScript checks that even an import for its side effects resolves.
  writeFileSync(join(outdir, 'stylesheet.d.ts'), 'export {};\n');
}

/** Puts both packages under the root's dist/, with React's imports aimed at that copy of core. */
function assembleRoot(): void {
  rmSync(fromRoot('dist'), { recursive: true, force: true });
  for (const name of ['core', 'react']) {
    cpSync(fromRoot(`packages/${name}/dist`), fromRoot(`dist/${name}`), { recursive: true });
  }
  for (const name of readdirSync(fromRoot('dist/react'), { recursive: true, encoding: 'utf8' })) {
    if (!/\.[jt]s$/.test(name)) continue;
    const file = fromRoot(`dist/react/${name}`);
    const core = relative(dirname(file), fromRoot('dist/core')).replaceAll('\\', '/');
    const text = readFileSync(file, 'utf8');
    writeFileSync(file, text.replace(/(['"])@peg\/core(\/\w+)?\1/g, `'${core}$2/index.js'`));
  }
}

const [target = 'root'] = process.argv.slice(2);
compile('core');
writeFileSync(fromRoot('packages/core/dist/worker/workerSource.js'), (await bundleWorker()).module);
if (target !== 'core') {
  compile('react');
  await buildReactAssets();
}
if (target === 'root') assembleRoot();
