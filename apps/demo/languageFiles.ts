import type { Plugin, Rolldown } from 'vite';

const codeOf = ({ facadeModuleId }: Rolldown.PreRenderedChunk): string | undefined =>
  facadeModuleId?.match(/\/src\/languages\/(\w+)\.ts$/)?.[1];

/**
 * Puts the languages in a folder that is not stored for offline use, and lists them in
 * languages.json, so that the service worker can store only those that the visitor uses.
 */
export function languageFiles(): Plugin {
  const chunkFileNames = (chunk: Rolldown.PreRenderedChunk): string =>
    `assets/${codeOf(chunk) ? 'languages/' : ''}[name]-[hash].js`;
  return {
    name: 'language-files',
    config: () => ({ build: { rolldownOptions: { output: { chunkFileNames } } } }),
    generateBundle(_, bundle) {
      const files = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' && codeOf(file) ? [[codeOf(file), file.fileName]] : [],
      );
      const source = JSON.stringify(Object.fromEntries(files));
      this.emitFile({ type: 'asset', fileName: 'languages.json', source });
    },
  };
}
