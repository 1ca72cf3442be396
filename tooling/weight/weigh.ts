// `npm run size`: weighs the first load of a small host of the built packages in each bundler, file
// by file and gzipped, and fails if one is over its limit. The bundles stay in dist-size/.
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PACKAGES } from '../entryPoints.ts';
import { fromRoot } from '../paths.ts';
import { withEsbuild, withImports, withVite, withWebpack } from './bundlers.ts';

const BUNDLERS = { Vite: withVite, esbuild: withEsbuild, webpack: withWebpack };

const HOSTS = [
  {
    component: 'PegBoard',
    styleSheet: 'board.css',
    limitsKb: { Vite: 16, esbuild: 20, webpack: 20 },
  },
  {
    component: 'PegSolitaire',
    styleSheet: 'styles.css',
    limitsKb: { Vite: 32, esbuild: 36, webpack: 36 },
  },
];

const ELEMENT_LIMIT_KB = 60;

function check(name: string, files: string[], limitKb: number): void {
  const bytes = files.map((file) => gzipSync(readFileSync(file), { level: 9 }).length);
  const kb = bytes.reduce((sum, size) => sum + size) / 1000;
  const isOver = kb > limitKb;
  console.log(`${name.padEnd(30)} ${kb.toFixed(2)} kB, ${isOver ? 'OVER' : 'within'} ${limitKb}`);
  if (isOver) process.exitCode = 1;
}

const folder = fromRoot('dist-size');
rmSync(folder, { recursive: true, force: true });
mkdirSync(`${folder}/node_modules/@peg`, { recursive: true });
for (const name of PACKAGES) {
  symlinkSync(fromRoot(`packages/${name}`), `${folder}/node_modules/@peg/${name}`, 'junction');
}

for (const { component, styleSheet, limitsKb } of HOSTS) {
  const entry = `${folder}/${component}.js`;
  writeFileSync(
    entry,
    `import { createGame } from '@peg/core';
     import { ${component} } from '@peg/react';
     import '@peg/react/${styleSheet}';
     globalThis.used = [createGame, ${component}];`,
  );
  for (const name of Object.keys(BUNDLERS) as (keyof typeof BUNDLERS)[]) {
    const files = await BUNDLERS[name](entry, `${folder}/${component}/${name}`);
    check(`<${component}> with ${name}`, files, limitsKb[name]);
  }
}

const elementFiles = withImports(fromRoot('packages/react/dist/element/element.js'), (file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:import|from)\s*"(\.\/[^"]+)"/g)].map(([, name]) =>
    join(dirname(file), name),
  ),
);
check('element.js', elementFiles, ELEMENT_LIMIT_KB);
