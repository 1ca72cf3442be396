import { readFileSync } from 'node:fs';
import { fromRoot } from './paths.ts';

export const PACKAGES = ['core', 'react'] as const;

/** A script that a package exports. */
export interface EntryPoint {
  /** What a host imports, such as `@peg/core/worker`. */
  readonly specifier: string;
  readonly packageName: (typeof PACKAGES)[number];
  /** The folder under `src/` and `dist/` whose index it is. Empty for the package's main entry. */
  readonly folder: string;
}

/**
 * Read from the packages' `exports`, so that the build, the aliases and the checks all follow them.
 * The languages are left out: each exports one `Messages`, which the main report describes.
 */
export const entryPoints: EntryPoint[] = PACKAGES.flatMap((packageName) => {
  const manifest = readFileSync(fromRoot(`packages/${packageName}/package.json`), 'utf8');
  return Object.keys(JSON.parse(manifest).exports)
    .filter((path) => !/(\.css|\.json|\*)$/.test(path))
    .map((path) => ({
      specifier: `@peg/${packageName}${path.slice(1)}`,
      packageName,
      folder: path.slice(2),
    }));
});
