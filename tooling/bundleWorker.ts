import { build } from 'esbuild';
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
