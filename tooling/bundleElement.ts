import { build } from 'vite';
import { fromRoot } from './paths.ts';
import { pegSources } from './pegSources.ts';

/** Preact does React's job in a sixth of the weight. */
const PREACT = [
  { find: /^react(-dom)?$/, replacement: 'preact/compat' },
  { find: 'react-dom/client', replacement: 'preact/compat/client' },
  { find: 'react/jsx-runtime', replacement: 'preact/compat/jsx-runtime' },
];

/**
 * Bundles the custom elements into `outDir`, with everything that they need. `element.js` only
 * imports the rest, so that a page may add a query to its address and still load each file once.
 */
export async function bundleElement(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: fromRoot('.'),
    logLevel: 'warn',
    plugins: [pegSources()],
    resolve: { alias: PREACT },
    oxc: { jsx: { development: false } },
    build: {
      outDir,
      emptyOutDir: false,
      modulePreload: false,
      license: { fileName: 'LICENSES.md' },
      rolldownOptions: {
        input: fromRoot('packages/react/src/element/index.ts'),
        preserveEntrySignatures: 'strict',
        checks: { moduleLevelDirective: false },
        output: {
          entryFileNames: 'element.js',
          chunkFileNames: 'peg-[name]-[hash].js',
          codeSplitting: { groups: [{ name: 'elements', tags: ['$initial'] }] },
        },
      },
    },
  });
}
