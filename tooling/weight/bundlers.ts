// Each bundler with its production defaults and React left out, as far as the files of a first load.
// None may read the repository's tsconfig.json, which sends the packages' names to their source.
import * as esbuild from 'esbuild';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import * as vite from 'vite';
import webpack from 'webpack';

/** Bundles `entry` into `outDir`, and gives the paths of what a page fetches before it paints. */
export type Bundler = (entry: string, outDir: string) => Promise<string[]>;

const REACT = /^react(-dom)?($|\/)/;

/** A file, and all that it imports without `import()`. */
export function withImports(first: string, importsOf: (file: string) => string[]): string[] {
  const files = new Set([first]);
  for (const file of files) for (const imported of importsOf(file)) files.add(imported);
  return [...files];
}

export const withVite: Bundler = async (entry, outDir) => {
  const { output } = (await vite.build({
    configFile: false,
    logLevel: 'warn',
    build: {
      outDir,
      rolldownOptions: { input: entry, external: REACT, checks: { moduleLevelDirective: false } },
    },
  })) as vite.Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === 'chunk');
  const scripts = withImports(output[0].fileName, (name) =>
    chunks.find(({ fileName }) => fileName === name)!.imports.filter((path) => !REACT.test(path)),
  );
  const styles = output.map(({ fileName }) => fileName).filter((name) => name.endsWith('.css'));
  return [...scripts, ...styles].map((name) => join(outDir, name));
};

export const withEsbuild: Bundler = async (entry, outdir) => {
  const { metafile } = await esbuild.build({
    entryPoints: { main: entry },
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    external: ['react', 'react-dom'],
    metafile: true,
    tsconfigRaw: {},
  });
  const main = relative('.', join(outdir, 'main')).replaceAll('\\', '/');
  const scripts = withImports(`${main}.js`, (name) =>
    metafile.outputs[name].imports
      .filter(({ kind, external }) => kind === 'import-statement' && !external)
      .map(({ path }) => path),
  );
  return [...scripts, `${main}.css`];
};

export const withWebpack: Bundler = async (entry, path) => {
  const compiler = webpack({
    mode: 'production',
    entry,
    output: { path, module: true },
    externals: REACT,
    resolve: { tsconfig: false },
    experiments: { css: true },
  });
  const stats = (await promisify(compiler.run.bind(compiler))())!;
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  const files = stats.compilation.entrypoints.get('main')!.getFiles();
  return files.map((name) => join(path, name));
};
