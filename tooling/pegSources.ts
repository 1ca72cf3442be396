import type { Plugin } from 'vite';
import { bundleWorker } from './bundleWorker.ts';
import { fromRoot } from './paths.ts';

const WORKER_SOURCE = '\0peg-worker-source';

/** Lets Vite run both packages from their source, with no build first. */
export function pegSources(): Plugin {
  return {
    name: 'peg-sources',
    enforce: 'pre',
    config: () => ({
      resolve: {
        dedupe: ['react', 'react-dom'],
        alias: [
          { find: /^@peg\/react\/(\w+\.css)$/, replacement: fromRoot('packages/react/src/$1') },
          {
            find: /^@peg\/react\/(locales\/\w+)$/,
            replacement: fromRoot('packages/react/src/$1.ts'),
          },
          {
            find: /^@peg\/(core|react)(\/\w+|)$/,
            replacement: fromRoot('packages/$1/src$2/index.ts'),
          },
        ],
      },
    }),
    resolveId: (id) => (id === './workerSource.js' ? WORKER_SOURCE : undefined),
    async load(id) {
      if (id !== WORKER_SOURCE) return undefined;
      const { module, inputs } = await bundleWorker();
      for (const input of inputs) this.addWatchFile(input);
      return module;
    },
  };
}
