import { build, type Plugin } from 'esbuild';
import { fromRoot } from './paths.ts';

/** The text of `worker/workerSource.js`: the worker's program and the searches, as one string. */
export async function bundleWorker(): Promise<{ module: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: fromRoot('.'),
    entryPoints: ['packages/core/src/worker/program.ts'],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    metafile: true,
    write: false,
  });
  return {
    module: `export const workerSource = ${JSON.stringify(outputFiles[0].text)};\n`,
    inputs: Object.keys(metafile.inputs).map(fromRoot),
  };
}

/** A host can tell `PegError` and the catalogue's boards from copies, so those stay imports. */
const shareErrorsAndBoards: Plugin = {
  name: 'share-errors-and-boards',
  setup({ onResolve }) {
    onResolve({ filter: /\/errors\.js$/ }, () => ({ path: '../model/errors.js', external: true }));
    onResolve({ filter: /\/catalogue\.js$/ }, () => ({
      path: '../board/catalogue.js',
      external: true,
    }));
  },
};

/**
 * The text of `worker/tasks.js`, which loads only where there is no worker. It holds the searches
 * itself, because esbuild puts any file that both it and core's index import in a host's first load.
 */
export async function bundleTasks(): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: fromRoot('packages/core/src'),
    entryPoints: ['worker/tasks.ts'],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    plugins: [shareErrorsAndBoards],
    write: false,
  });
  return outputFiles[0].text;
}
